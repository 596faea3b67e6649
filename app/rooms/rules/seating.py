"""Who is in the room, and who sits where."""

from itertools import count

from app.base.errors import Refusal
from app.base.limits import SPECTATORS
from app.base.names import clean_name
from app.base.tokens import new_id
from app.rooms import commands
from app.rooms.rules.change import Change
from app.rooms.rules.hosting import settle_host
from app.rooms.state import Member, Seat
from app.sync.revoked_tokens import Departure, note_departure

# Enough to tell the recently removed why their token has stopped working.
DEPARTURES_REMEMBERED = 50


def enter(change: Change, member_id: str, name: str, watch: bool) -> None:
    state = change.state
    if state.locked:
        raise Refusal("room_locked")
    if state.has_free_seat and not watch:
        state.seats.append(Seat(member_id))
    else:
        _make_room_for_spectator(change)
    state.members.append(Member(member_id, change.keep_text(member_id, name)))
    change.announce("room.joined", member_id)
    settle_host(change)


def _make_room_for_spectator(change: Change) -> None:
    state = change.state
    if len(state.spectators) >= SPECTATORS:
        absent = [each for each in state.spectators if each.away and each.id != state.owner]
        if not absent:
            raise Refusal("room_full", most=SPECTATORS)
        depart(change, absent[0].id, "left")


def depart(change: Change, member_id: str, why: Departure) -> None:
    state = change.state
    state.members = [member for member in state.members if member.id != member_id]
    listed = {member.id for member in state.members}
    note_departure(state.departed, member_id, why, DEPARTURES_REMEMBERED, listed)
    _vacate(change, member_id)


def leave_name_behind(change: Change, member_id: str) -> None:
    """A player of a finished game is shut out but stays listed, since the result names them."""
    change.room.admit(member_id).away = True
    change.state.departed[member_id] = "left"


def _vacate(change: Change, occupant: str | None) -> None:
    change.state.seats = [seat for seat in change.state.seats if seat.occupant != occupant]
    if change.state.first == occupant:
        change.state.first = None


def check_level(change: Change, level: str) -> str:
    if level not in change.room.rules.bots():
        raise Refusal("unknown_bot", levels=", ".join(change.room.rules.bots()))
    return level


def seat_bot(change: Change, seat: Seat, level: str) -> None:
    taken = {other.bot_number for other in change.state.seats}
    seat.occupant, seat.bot, seat.reissue = f"bot-{new_id()}", level, None
    seat.bot_number = next(number for number in count() if number not in taken)


def add_bot(change: Change, command: commands.AddBot) -> None:
    change.require_host_in_lobby()
    seat = Seat(occupant="")
    seat_bot(change, seat, check_level(change, command.level))
    _take_free_seat(change, seat)


def set_bot_level(change: Change, command: commands.SetBotLevel) -> None:
    change.require_host_in_lobby()
    seat = change.state.seats[_seat_of(change, command.member)]
    if seat.bot is None:
        raise Refusal("unknown_member")
    seat.bot = check_level(change, command.level)


def sit(change: Change, command: commands.Sit) -> None:
    assert change.actor
    change.require_status("lobby")
    if change.state.seat_of(change.actor) is not None:
        raise Refusal("already_seated")
    _take_free_seat(change, Seat(change.actor))
    settle_host(change)


def watch(change: Change, command: commands.Watch) -> None:
    change.require_status("lobby")
    change.require_seat()
    _make_room_for_spectator(change)
    _vacate(change, change.actor)
    settle_host(change)


def remove(change: Change, command: commands.Remove) -> None:
    change.require_host_over(command.member)
    state = change.state
    seated = state.seat_of(command.member) is not None
    if command.member == change.actor or (seated and state.status != "lobby"):
        raise Refusal("cannot_remove")
    if state.member(command.member):
        change.announce("room.removed", command.member)
        depart(change, command.member, "removed")
        settle_host(change)
    elif seated:
        _vacate(change, command.member)
    else:
        raise Refusal("unknown_member")


def move_seat(change: Change, command: commands.MoveSeat) -> None:
    change.require_host_in_lobby()
    seats = change.state.seats
    seat_at(change, command.seat)
    seats.insert(command.seat, seats.pop(_seat_of(change, command.member)))


def set_first(change: Change, command: commands.SetFirst) -> None:
    change.require_host_in_lobby()
    if command.member is not None:
        _seat_of(change, command.member)
    change.state.first = command.member


def rename(change: Change, command: commands.Rename) -> None:
    if command.member not in (None, change.actor):
        change.require_host_over(command.member)
    member = change.state.member(command.member or change.actor)
    if member is None:
        raise Refusal("unknown_member")
    old, member.name = member.name, change.keep_text(member.id, clean_name(command.name))
    change.room.texts.pop(old, None)
    change.command["name"] = member.name


def lock(change: Change, command: commands.Lock) -> None:
    change.require_host()
    change.state.locked = command.locked


def seat_at(change: Change, index: int) -> Seat:
    if not 0 <= index < len(change.state.seats):
        raise Refusal("unknown_member", "why.no_such_seat")
    return change.state.seats[index]


def _seat_of(change: Change, occupant: str) -> int:
    index = change.state.seat_of(occupant)
    if index is None:
        raise Refusal("unknown_member")
    return index


def _take_free_seat(change: Change, seat: Seat) -> None:
    if not change.state.has_free_seat:
        raise Refusal("table_full", most=change.state.settings.max_seats)
    change.state.seats.append(seat)
