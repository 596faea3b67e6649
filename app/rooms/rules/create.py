"""The rows with which a room begins."""

from app.base.codes import new_code
from app.base.tokens import new_room_id
from app.rooms.room import Room
from app.rooms.rules import by_turns
from app.rooms.rules.change import Change
from app.rooms.state import RoomState
from app.storage import tables
from app.storage.inserting import Insert
from app.storage.store import ROOMS
from games.core import AnyGame


def begin_room(
    state: RoomState, rules: AnyGame, now: int, actor: str | None, at: tuple[int, str] | None = None
) -> Change:
    """`at` is an id and a code that an organiser has chosen."""
    room = Room(*(at or (new_room_id(), new_code())), state, rules)
    change = Change(room, now, "create", actor)
    state.paused_at = now
    people = [each for member in state.members for each in (member.id, member.device_id)]
    people += [each.member for seat in state.seats for each in seat.handovers]
    change.write.inserts += [
        Insert(tables.rooms, {"id": room.id, "game": state.game, "created_at": now}),
        Insert(tables.codes, {"code": room.code, "kind": ROOMS.kind, "target": room.id}),
        *(membership_row(room, each) for each in dict.fromkeys(people)),
    ]
    return change


def first_rows(change: Change) -> list[Insert]:
    by_turns.follow_change(change)
    return [*change.write.inserts, Insert(tables.changes, change.row())]


def membership_row(room: Room, member_id: str) -> Insert:
    return Insert(tables.memberships, {"room_id": room.id, "member_id": member_id})
