"""How people get into rooms: making, joining, tokens and the links that move a seat."""

from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache

from app import clock
from app.errors import Refusal
from app.identity import derived_secret, fingerprint, new_id, new_secret
from app.names import clean_name
from app.rooms import absence, seating, setup
from app.rooms.commands import NewMember, NewRoom, Redemption
from app.rooms.draft import Draft
from app.rooms.founding import draft_new_room, founding_rows, membership_row
from app.rooms.live import LiveRoom
from app.rooms.registry import Rooms
from app.rooms.state import RoomSettings, RoomState
from app.rooms.wire import Membership
from app.storage import tables
from app.storage.writer import Insert, Write

ATTEMPTS = 5


@dataclass(frozen=True)
class Newcomer:
    """A member to be. With a key, the same request finds them again and derives their token."""

    id: str
    token: str
    key_hash: str | None

    @classmethod
    def of(cls, key: str | None, scope: str, member_id: str | None = None) -> "Newcomer":
        member_id = member_id or new_id()
        if key is None:
            return cls(member_id, new_secret(), None)
        return cls(member_id, derived_secret(key, member_id), _key_hash(key, scope))

    def enrol(self, draft: Draft) -> None:
        draft.inserts += [
            Insert(tables.members, {"id": self.id, "created_at": draft.now}),
            membership_row(draft.room, self.id),
            Insert(
                tables.secrets, {"hash": fingerprint("token", self.token), "member_id": self.id}
            ),
        ]
        if self.key_hash:
            key = {"hash": self.key_hash, "member_id": self.id, "room_id": draft.room.id}
            draft.inserts.append(Insert(tables.secrets, key))


def _key_hash(key: str, scope: str) -> str:
    return fingerprint(f"key {scope}", key)


class Admission:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._store = rooms, rooms.store
        # A token always means the same member. Whether they may come in is the room's to say.
        self._tokens: TTLCache[str, str, float] = TTLCache(maxsize=50_000, ttl=600)

    async def identify(self, token: str | None) -> str:
        token_hash = fingerprint("token", token or "")
        member_id = self._tokens.get(token_hash)
        if member_id is None:
            found = await self._store.find_secret(token_hash) if token else None
            if found is None:
                raise Refusal("bad_token")
            member_id = self._tokens[token_hash] = found[0]
        return member_id

    async def create(self, request: NewRoom) -> Membership:
        rules, name = self._rooms.rulebooks.current(request.game), clean_name(request.name)
        for _ in range(ATTEMPTS):
            if earlier := await self._earlier(request.key, "create"):
                maker, room_id = earlier
                code = await self._store.code_of(room_id) or ""
                break
            maker = Newcomer.of(request.key, "create")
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
            maker.enrol(draft)
            seating.enter(draft, maker.id, name, watch=False)
            # It is lost if the code is taken, or if the same key is racing us.
            if await self._store.writer.commit(Write(inserts=founding_rows(draft))):
                code = draft.room.code
                break
        else:
            raise Refusal("unavailable")
        async with self._rooms.open(code) as room:
            return await _membership(room, maker.id, maker.token)

    async def join(self, room: LiveRoom, request: NewMember) -> Membership:
        name = clean_name(request.name)
        return await self._admit(
            room,
            "join",
            request.key,
            lambda draft, member_id: seating.enter(draft, member_id, name, request.watch),
        )

    async def recovery_secret(self, room: LiveRoom, member_id: str, token: str) -> str:
        """The secret of a member's own link. The same token always gives the same one."""
        await room.arrive(member_id)
        secret = derived_secret(token, "recovery")
        await self._keep_secret("recovery", secret, member_id)
        return secret

    async def reissue_secret(self, room: LiveRoom, host_id: str, seat: int) -> str:
        await room.arrive(host_id)
        secret = new_secret()

        def issue(draft: Draft) -> None:
            draft.command["seat"] = seat
            absence.issue_link(draft, seat, fingerprint("reissue", secret))

        await room.ledger.change(issue, "issue_link", host_id)
        return secret

    async def redeem(self, room: LiveRoom, request: Redemption) -> Membership:
        """Trade the secret of a recovery link, or of a reissued seat, for a token."""
        if found := await self._store.find_secret(fingerprint("recovery", request.secret)):
            token = derived_secret(request.secret, "token")
            membership = await _membership(room, found[0], token)
            await self._keep_secret("token", token, found[0])
            return membership
        link_hash = fingerprint("reissue", request.secret)
        return await self._admit(
            room,
            "use_link",
            request.key,
            lambda draft, member_id: absence.use_link(draft, link_hash, member_id),
        )

    async def _admit(
        self, room: LiveRoom, kind: str, key: str | None, place: Callable[[Draft, str], None]
    ) -> Membership:
        scope = f"{kind} {room.ledger.id}"
        newcomer = Newcomer.of(key, scope)

        def decide(draft: Draft) -> None:
            newcomer.enrol(draft)
            place(draft, newcomer.id)

        async with room.door:
            earlier = await self._earlier(key, scope)
            if not earlier:
                try:
                    await room.ledger.change(decide, kind, newcomer.id)
                except Refusal:
                    # The same request may have got in through another node.
                    earlier = await self._earlier(key, scope)
                    if not earlier:
                        raise
        member = earlier[0] if earlier else newcomer
        return await _membership(room, member.id, member.token)

    async def _earlier(self, key: str | None, scope: str) -> tuple[Newcomer, int] | None:
        found = await self._store.find_secret(_key_hash(key, scope)) if key else None
        if found is None or found[1] is None:
            return None
        return Newcomer.of(key, scope, found[0]), found[1]

    async def _keep_secret(self, kind: str, secret: str, member_id: str) -> None:
        row = {"hash": fingerprint(kind, secret), "member_id": member_id}
        await self._store.writer.commit(
            Write(inserts=[Insert(tables.secrets, row, if_absent=True)])
        )


async def _membership(room: LiveRoom, member_id: str, token: str) -> Membership:
    await room.arrive(member_id)
    async with room.ledger.reading() as current:
        seat = current.state.seat_of(member_id)
    return {"code": room.ledger.code, "token": token, "member": member_id, "seat": seat}
