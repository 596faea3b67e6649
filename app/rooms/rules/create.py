"""The rows with which a room begins."""

from app.base.codes import new_code
from app.base.tokens import new_room_id
from app.rooms.room import Room
from app.rooms.rules import play, seating
from app.rooms.rules.change import Change
from app.rooms.state import RoomState, Seat
from app.storage import tables
from app.storage.inserting import Insert
from app.storage.store import ROOMS
from games.core import AnyGame


def begin_room(state: RoomState, rules: AnyGame, now: int, actor: str | None) -> Change:
    room = Room(new_room_id(), new_code(), state, rules)
    change = Change(room, now, {"type": "create"}, actor)
    change.inserts += [
        Insert(tables.rooms, {"id": room.id, "game": state.game, "created_at": now}),
        Insert(tables.codes, {"code": room.code, "kind": ROOMS.kind, "target": room.id}),
        *(membership_row(room, member.id) for member in state.members),
        *(membership_row(room, each.member) for seat in state.seats for each in seat.handovers),
    ]
    return change


def found_class_room(
    class_id: int,
    state: RoomState,
    seats: list[str | None],
    bot_level: str,
    rules: AnyGame,
    now: int,
) -> tuple[Room, list[Insert]]:
    """A room whose game is dealt at once. None in `seats` is a bot."""
    change = begin_room(state, rules, now, state.host)
    for occupant in seats:
        state.seats.append(Seat(occupant or ""))
        if occupant is None:
            seating.seat_bot(change, state.seats[-1], bot_level)
    play.deal(change)
    change.inserts.append(
        Insert(tables.class_rooms, {"room_id": change.room.id, "class_id": class_id})
    )
    return change.room, founding_rows(change)


def founding_rows(change: Change) -> list[Insert]:
    return [*change.inserts, Insert(tables.changes, change.row(change.stored_events()))]


def membership_row(room: Room, member_id: str) -> Insert:
    return Insert(tables.memberships, {"room_id": room.id, "member_id": member_id})
