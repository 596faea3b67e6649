"""What the routes of every feature use, and what routes need to know of a request."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    suppress,
)

from starlette.requests import HTTPConnection

from app.base import limits
from app.base.addresses import is_local
from app.base.codes import INVITE_LENGTH, invite_for, read_code
from app.base.errors import Refusal
from app.base.settings import Settings
from app.base.tokens import same_secret
from app.i18n.catalogue import Catalogue, catalogue_for
from app.library.games import Library
from app.storage.store import Store
from app.sync.cache import Cache, LiveT
from app.sync.commands import Command, parse
from app.sync.live import AnyLive
from app.sync.members import Members
from app.web.assets import Assets
from app.web.guesses import Guesses
from app.web.proxies import household
from app.web.slow_jobs import SlowJobs

Acknowledged = tuple[str | int, int]
"""A command's id, and the version that it made."""

# No real one is longer, and a QR code holds only so much.
LONGEST_HOST = 260


class Context:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        library: Library,
        closing: asyncio.Event,
        lan_origin: str | None,
    ) -> None:
        self.settings, self.store, self.library = settings, store, library
        self.closing, self.lan_origin = closing, lan_origin
        self.assets = Assets()
        self.members = Members(store)
        self.slow_jobs = SlowJobs()
        self.limiter = limits.RateLimiter(settings.rate_limits)
        self.guesses = Guesses(self.limiter)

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

    def trying_code(
        self, code: str, connection: HTTPConnection, invite: str = "", token: str = ""
    ) -> AbstractAsyncContextManager[None]:
        """A link's invite, or a token that belongs with the code, skips the queue of guesses."""

        async def is_no_guess() -> bool:
            given = (invite or connection.query_params.get("invite", ""))[:INVITE_LENGTH]
            if same_secret(given, self.invite(code)):
                return True
            with suppress(Refusal):
                member_id = await self.members.identify(token or token_of(connection))
                return await self.store.belongs(member_id, read_code(code) or "")
            return False

        patience = limits.GUESS_PAGE_WAIT_SECONDS if self.is_for_page(connection) else None
        address = address_of(connection)
        return self.guesses.trying(limits.WRONG_CODES, address, is_no_guess, patience)

    def trying_card(
        self, code: str, card: str, connection: HTTPConnection
    ) -> AbstractAsyncContextManager[None]:
        """Every pupil has the class's invite, so only the card's own skips this queue."""

        async def is_no_guess() -> bool:
            return same_secret(connection.query_params.get("invite", ""), self.invite(code, card))

        return self.guesses.trying(limits.WRONG_CARDS, address_of(connection), is_no_guess)

    @asynccontextmanager
    async def open(
        self, cache: Cache[LiveT], code: str, connection: HTTPConnection, token: str
    ) -> AsyncIterator[LiveT]:
        async with self.trying_code(code, connection, token=token):
            live = await cache.find(code)
        with live.held():
            yield live

    async def obey(self, live: AnyLive, member_id: str, body: bytes) -> Acknowledged:
        """Read a command from a request or a frame, count it, and carry it out."""
        self.limiter.spend(limits.COMMANDS, member_id)
        command = parse(live.commands, body)
        rate = command.declared.limit
        if rate and (first := await self._spend_unless_resent(rate, live, member_id, command)):
            return command.id, first
        if not command.has_card:
            return command.id, await live.command(member_id, command)
        # By class, since a pupil can join it again and again.
        async with self.guesses.trying(limits.WRONG_CARDS, str(live.log.id)):
            return command.id, await live.command(member_id, command)

    async def _spend_unless_resent(
        self, rate: limits.Rate, live: AnyLive, member_id: str, command: Command
    ) -> int | None:
        """An accepted command that is sent again is owed its first version, whatever the rate."""
        try:
            self.limiter.spend(rate, member_id)
        except Refusal:
            if first := await live.log.version_of(member_id, str(command.id)):
                return first
            raise
        return None

    def invite(self, code: str, card: str | None = None) -> str:
        return invite_for(self.store.invite_key, read_code(code) or "", card)

    def invited(self, path: str, code: str, card: str | None = None) -> str:
        """The path of a page that has a code in it, as links and QR codes give it."""
        return f"{path}?invite={self.invite(code, card)}"

    def is_for_page(self, connection: HTTPConnection) -> bool:
        path: str = connection.scope["path"].removeprefix(self.settings.base_path)
        return not path.startswith(("/api/", "/readyz", "/metrics"))

    def link(self, path: str, connection: HTTPConnection) -> str:
        """A link for other devices. `localhost` would lead them nowhere."""
        url = connection.url
        origin = f"{url.scheme}://{url.netloc[:LONGEST_HOST]}"
        if self.lan_origin and is_local(url.hostname or ""):
            origin = self.lan_origin
        return f"{self.settings.public_url or origin}{path}"


def address_of(connection: HTTPConnection) -> str:
    return household(connection.client.host) if connection.client else ""


def token_of(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


def catalogue_of(connection: HTTPConnection) -> Catalogue:
    return catalogue_for(connection.headers.get("accept-language", "")[:200])
