"""Everything that a route may use, and what routes need to know of a request."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.requests import HTTPConnection

from app import limits
from app.addresses import is_loopback
from app.catalogue import Catalogue, catalogue_for
from app.errors import Refusal
from app.rooms.admission import Admission
from app.rooms.commands import Command, Say
from app.rooms.live import LiveRoom
from app.rooms.registry import Rooms
from app.settings import Settings
from app.storage.database import connect
from app.storage.store import Store
from app.web.assets import Assets
from games import GAMES
from games.core import AnyGame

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
        self.store = Store(connect(settings))
        self.rooms = Rooms(self.store, games, settings)
        self.rulebooks = self.rooms.rulebooks
        self.admission = Admission(self.rooms)
        self.limiter = limits.RateLimiter(settings.rate_limits)

    def spend_for_address(self, rate: limits.Rate, connection: HTTPConnection) -> None:
        self.limiter.spend(rate, connection.client.host if connection.client else "")

    @asynccontextmanager
    async def room(self, code: str, connection: HTTPConnection) -> AsyncIterator[LiveRoom]:
        """Open a room. The code is looked up first, so wrong ones never block a right one."""
        async with AsyncExitStack() as stack:
            try:
                room = await stack.enter_async_context(self.rooms.open(code))
            except Refusal as refusal:
                if refusal.code == "unknown_room":
                    self.spend_for_address(limits.WRONG_CODES, connection)
                raise
            yield room

    async def command(self, room: LiveRoom, member_id: str, command: Command) -> int:
        try:
            if isinstance(command, Say):
                self.limiter.spend(limits.TALK, member_id)
        except Refusal:
            first = await self.store.version_of_command(room.ledger.id, member_id, str(command.id))
            if first is None:
                raise
            return first
        return await room.command(member_id, command)

    def room_link(self, code: str, connection: HTTPConnection) -> str:
        """A link for other devices. `localhost` would lead them nowhere."""
        url = connection.url
        origin = f"{url.scheme}://{url.netloc[:LONGEST_HOST]}"
        if self.lan_origin and is_loopback(url.hostname or ""):
            origin = self.lan_origin
        return f"{self.settings.public_url or origin}/r/{code}"


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


def catalogue_of(connection: HTTPConnection) -> Catalogue:
    return catalogue_for(connection.headers.get("accept-language", "")[:200])
