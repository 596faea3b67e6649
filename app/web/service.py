"""Everything that a route may use, and what routes need to know of a request."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager

from starlette.requests import HTTPConnection

from app import limits
from app.addresses import is_local
from app.catalogue import Catalogue, catalogue_for
from app.classes.admission import ClassAdmission
from app.classes.commands import (
    CLASS_COMMAND,
    AddTeammate,
    ChangeCode,
    DropTeammate,
    Spin,
    VoidProjector,
)
from app.classes.live import LiveClass
from app.cluster.node import Node
from app.errors import Refusal
from app.live.channel import AnyChannel
from app.live.newcomers import Newcomers
from app.replays.archive import Archive
from app.rooms.admission import Admission
from app.rooms.commands import COMMAND, BaseCommand, Say, parse
from app.rooms.live import LiveRoom
from app.settings import Settings
from app.web.assets import Assets
from app.web.proxies import household
from app.web.slow_jobs import SlowJobs
from games import GAMES
from games.core import AnyGame

Acknowledged = tuple[str | int, int]
"""A command's id, and the version that it made."""

_CLASS_RATES: dict[type[BaseCommand], limits.Rate] = {
    **dict.fromkeys((ChangeCode, VoidProjector), limits.LINKS),
    **dict.fromkeys((Spin, AddTeammate, DropTeammate), limits.TEAM_CHANGES),
}
# No real one is longer, and a QR code holds only so much.
LONGEST_HOST = 260


class Service:
    def __init__(
        self,
        settings: Settings,
        games: Mapping[str, AnyGame] = GAMES,
        lan_origin: str | None = None,
    ) -> None:
        self.settings, self.games, self.lan_origin = settings, games, lan_origin
        self.assets = Assets()
        self.node = Node(settings, games)
        self.store, self.rooms, self.classes = self.node.store, self.node.rooms, self.node.classes
        self.rulebooks = self.rooms.rulebooks
        self.newcomers = Newcomers(self.store)
        self.admission = Admission(self.rooms, self.newcomers)
        self.class_admission = ClassAdmission(self.classes, self.newcomers)
        self.archive = Archive(self.store)
        self.slow_jobs = SlowJobs()
        self.limiter = limits.RateLimiter(settings.rate_limits)

    def spend_for_address(self, rate: limits.Rate, connection: HTTPConnection) -> None:
        self.limiter.spend(rate, address_of(connection))

    @contextmanager
    def making_member(self, connection: HTTPConnection) -> Iterator[None]:
        """Knocking at a locked door makes nobody, so it must not use up a school's allowance."""
        self.spend_for_address(limits.NEW_MEMBERS, connection)
        try:
            yield
        except Refusal:
            self.limiter.refund(limits.NEW_MEMBERS, address_of(connection))
            raise

    @contextmanager
    def metering_wrong_codes(self, connection: HTTPConnection) -> Iterator[None]:
        """A code is tried before it is counted, so wrong ones never block a right one."""
        try:
            yield
        except Refusal as refusal:
            if refusal.code in ("unknown_room", "unknown_class", "bad_card"):
                self.spend_for_address(limits.WRONG_CODES, connection)
            raise

    @asynccontextmanager
    async def room(self, code: str, connection: HTTPConnection) -> AsyncIterator[LiveRoom]:
        with self.metering_wrong_codes(connection):
            async with self.rooms.open(code) as room:
                yield room

    @asynccontextmanager
    async def classroom(self, code: str, connection: HTTPConnection) -> AsyncIterator[LiveClass]:
        with self.metering_wrong_codes(connection):
            async with self.classes.open(code) as live:
                yield live

    async def room_command(self, room: LiveRoom, member_id: str, body: bytes) -> Acknowledged:
        self.limiter.spend(limits.COMMANDS, member_id)
        command = parse(COMMAND, body)
        rate = limits.TALK if isinstance(command, Say) else None
        first = rate and await self._spend_unless_resent(rate, room, member_id, command)
        return command.id, first or await room.command(member_id, command)

    async def class_command(self, live: LiveClass, member_id: str, body: bytes) -> Acknowledged:
        self.limiter.spend(limits.COMMANDS, member_id)
        command = parse(CLASS_COMMAND, body)
        rate = _CLASS_RATES.get(type(command))
        first = rate and await self._spend_unless_resent(rate, live, member_id, command)
        return command.id, first or await live.command(member_id, command)

    async def _spend_unless_resent(
        self, rate: limits.Rate, channel: AnyChannel, member_id: str, command: BaseCommand
    ) -> int | None:
        """An accepted command that is sent again is owed its first version, whatever the rate."""
        try:
            self.limiter.spend(rate, member_id)
        except Refusal:
            if first := await channel.ledger.version_of(member_id, str(command.id)):
                return first
            raise
        return None

    def link(self, path: str, connection: HTTPConnection) -> str:
        """A link for other devices. `localhost` would lead them nowhere."""
        url = connection.url
        origin = f"{url.scheme}://{url.netloc[:LONGEST_HOST]}"
        if self.lan_origin and is_local(url.hostname or ""):
            origin = self.lan_origin
        return f"{self.settings.public_url or origin}{path}"


def address_of(connection: HTTPConnection) -> str:
    return household(connection.client.host) if connection.client else ""


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


def catalogue_of(connection: HTTPConnection) -> Catalogue:
    return catalogue_for(connection.headers.get("accept-language", "")[:200])
