"""How people get into rooms: making, joining, and the links that move a seat."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from app.base import clock
from app.base.errors import Refusal
from app.base.names import clean_name
from app.base.tokens import derived_secret, fingerprint, new_secret
from app.rooms.commands import NewMember, NewRoom, Redemption
from app.rooms.live.cache import Rooms
from app.rooms.live.room import LiveRoom
from app.rooms.rules import guide, reissuing, seating, setup
from app.rooms.rules.change import Draft
from app.rooms.rules.create import draft_new_room, founding_rows, membership_row
from app.rooms.schemas import Membership
from app.rooms.state import RoomSettings, RoomState
from app.storage.writer import Write
from app.sync.members import Newcomer, Newcomers

ATTEMPTS = 5


class Admission:
    def __init__(self, rooms: Rooms, newcomers: Newcomers) -> None:
        self._rooms, self._store, self._newcomers = rooms, rooms.store, newcomers

    async def create(self, request: NewRoom) -> Membership:
        rules, name = self._rooms.rulebooks.current(request.game), clean_name(request.name)

        async def draft_for(maker: Newcomer) -> Draft:
            state = RoomState(
                game=rules.id,
                options={},
                settings=RoomSettings(max_seats=max(rules.seats)),
                host=maker.id,
                owner=maker.id,
            )
            draft = draft_new_room(state, rules, clock.now(), maker.id)
            setup.choose_pack(draft, request.pack, self._rooms.rulebooks)
            setup.choose_options(draft, request.options or {})
            if request.settings:
                setup.choose_settings(draft, request.settings)
            _enrol(draft, maker)
            seating.enter(draft, maker.id, name, watch=False)
            if request.guided:
                guide.begin(draft, request)
            return draft

        async with self.founding(request.key, "create", draft_for) as (room, maker):
            return await _membership(room, maker.id, maker.token)

    @asynccontextmanager
    async def founding(
        self, key: str | None, scope: str, draft_for: Callable[[Newcomer], Awaitable[Draft]]
    ) -> AsyncIterator[tuple[LiveRoom, Newcomer]]:
        """A new room and its maker, or those that a request with this key has made before."""
        for _ in range(ATTEMPTS):
            if earlier := await self._newcomers.earlier(key, scope):
                maker, room_id = earlier
                code = await self._store.code_of(room_id) or ""
                break
            maker = Newcomer.of(key, scope)
            draft = await draft_for(maker)
            rows = founding_rows(draft)
            # It is lost if the code is taken, or if the same key is racing us.
            if await self._store.writer.commit(Write(inserts=rows)):
                code = draft.room.code
                self._rooms.adopt(draft.room, first_row=rows[-1].row)
                break
        else:
            raise Refusal("unavailable")
        self._newcomers.remember(maker)
        async with self._rooms.open(code) as room:
            yield room, maker

    async def join(self, room: LiveRoom, request: NewMember) -> Membership:
        room.require_own_door()
        name = clean_name(request.name)
        return await self._admit(
            room,
            "join",
            request.key,
            lambda draft, member_id: seating.enter(draft, member_id, name, request.watch),
        )

    async def recovery_secret(self, room: LiveRoom, member_id: str, token: str) -> str:
        """The secret of a member's own link. The same token always gives the same one."""
        room.require_own_door()
        await room.arrive(member_id)
        secret = derived_secret(token, "recovery")
        await self._newcomers.keep_secret("recovery", secret, member_id)
        return secret

    async def reissue_secret(self, room: LiveRoom, host_id: str, seat: int) -> str:
        room.require_own_door()
        await room.arrive(host_id)
        secret = new_secret()

        def issue(draft: Draft) -> None:
            draft.command["seat"] = seat
            reissuing.issue_link(draft, seat, fingerprint("reissue", secret))

        await room.ledger.change(issue, "issue_link", host_id)
        return secret

    async def redeem(self, room: LiveRoom, request: Redemption) -> Membership:
        """Trade the secret of a recovery link, or of a reissued seat, for a token."""
        room.require_own_door()
        if found := await self._store.find_secret(fingerprint("recovery", request.secret)):
            token = derived_secret(request.secret, "token")
            membership = await _membership(room, found[0], token)
            await self._newcomers.keep_secret("token", token, found[0])
            return membership
        link_hash = fingerprint("reissue", request.secret)
        return await self._admit(
            room,
            "use_link",
            request.key,
            lambda draft, member_id: reissuing.use_link(draft, link_hash, member_id),
        )

    async def _admit(
        self, room: LiveRoom, kind: str, key: str | None, place: Callable[[Draft, str], None]
    ) -> Membership:
        def decide(draft: Draft, newcomer: Newcomer) -> None:
            _enrol(draft, newcomer)
            place(draft, newcomer.id)

        member = await self._newcomers.admit(room, kind, key, decide)
        return await _membership(room, member.id, member.token)


def _enrol(draft: Draft, newcomer: Newcomer) -> None:
    draft.inserts += newcomer.rows(draft.room.id, draft.now)
    draft.inserts.append(membership_row(draft.room, newcomer.id))


async def _membership(room: LiveRoom, member_id: str, token: str) -> Membership:
    await room.arrive(member_id)
    async with room.ledger.reading() as current:
        seat = current.state.seat_of(member_id)
    return {"code": room.ledger.code, "token": token, "member": member_id, "seat": seat}
