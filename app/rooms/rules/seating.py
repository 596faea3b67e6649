"""Who is in the room, and who sits where."""

from itertools import count

from app.base.errors import Refusal
from app.base.limits import SPECTATORS
from app.base.names import clean_name
from app.base.tokens import new_id
from app.rooms import commands
from app.rooms.rules.change import Draft
from app.rooms.rules.hosting import settle_host
from app.rooms.state import Member, Seat
from app.sync.revoked_tokens import Departure, note_departure

# Enough to tell the recently removed why their token has stopped working.
DEPARTURES_REMEMBERED = 50


def enter(draft: Draft, member_id: str, name: str, watch: bool) -> None:
    state = draft.state
    if state.locked:
        raise Refusal("room_locked")
    if state.has_free_seat and not watch:
        state.seats.append(Seat(member_id))
    else:
        _make_room_for_spectator(draft)
    state.members.append(Member(member_id, draft.keep_text(member_id, name)))
    draft.announce("room.joined", member_id)
    settle_host(draft)


def _make_room_for_spectator(draft: Draft) -> None:
    state = draft.state
    if len(state.spectators) >= SPECTATORS:
        absent = [each for each in state.spectators if each.away and each.id != state.owner]
        if not absent:
            raise Refusal("room_full", most=SPECTATORS)
        depart(draft, absent[0].id, "left")


def depart(draft: Draft, member_id: str, why: Departure) -> None:
    state = draft.state
    state.members = [member for member in state.members if member.id != member_id]
    listed = {member.id for member in state.members}
    note_departure(state.departed, member_id, why, DEPARTURES_REMEMBERED, listed)
    _vacate(draft, member_id)


def leave_name_behind(draft: Draft, member_id: str) -> None:
    """A player of a finished game is shut out but stays listed, since the result names them."""
    draft.room.admit(member_id).away = True
    draft.state.departed[member_id] = "left"


def _vacate(draft: Draft, occupant: str | None) -> None:
    draft.state.seats = [seat for seat in draft.state.seats if seat.occupant != occupant]
    if draft.state.first == occupant:
        draft.state.first = None


def check_level(draft: Draft, level: str) -> str:
    if level not in draft.room.rules.bots():
        raise Refusal("unknown_bot", levels=", ".join(draft.room.rules.bots()))
    return level


def seat_bot(draft: Draft, seat: Seat, level: str) -> None:
    taken = {other.bot_number for other in draft.state.seats}
    seat.occupant, seat.bot, seat.reissue = f"bot-{new_id()}", level, None
    seat.bot_number = next(number for number in count() if number not in taken)


def add_bot(draft: Draft, command: commands.AddBot) -> None:
    draft.require_host_in_lobby()
    seat = Seat(occupant="")
    seat_bot(draft, seat, check_level(draft, command.level))
    _take_free_seat(draft, seat)


def set_bot_level(draft: Draft, command: commands.SetBotLevel) -> None:
    draft.require_host_in_lobby()
    seat = draft.state.seats[_seat_of(draft, command.member)]
    if seat.bot is None:
        raise Refusal("unknown_member")
    seat.bot = check_level(draft, command.level)


def sit(draft: Draft, command: commands.Sit) -> None:
    assert draft.actor
    draft.require_status("lobby")
    if draft.state.seat_of(draft.actor) is not None:
        raise Refusal("already_seated")
    _take_free_seat(draft, Seat(draft.actor))
    settle_host(draft)


def watch(draft: Draft, command: commands.Watch) -> None:
    draft.require_status("lobby")
    draft.require_seat()
    _make_room_for_spectator(draft)
    _vacate(draft, draft.actor)
    settle_host(draft)


def remove(draft: Draft, command: commands.Remove) -> None:
    draft.require_host_over(command.member)
    state = draft.state
    seated = state.seat_of(command.member) is not None
    if command.member == draft.actor or (seated and state.status != "lobby"):
        raise Refusal("cannot_remove")
    if state.member(command.member):
        draft.announce("room.removed", command.member)
        depart(draft, command.member, "removed")
        settle_host(draft)
    elif seated:
        _vacate(draft, command.member)
    else:
        raise Refusal("unknown_member")


def move_seat(draft: Draft, command: commands.MoveSeat) -> None:
    draft.require_host_in_lobby()
    seats = draft.state.seats
    seat_at(draft, command.seat)
    seats.insert(command.seat, seats.pop(_seat_of(draft, command.member)))


def set_first(draft: Draft, command: commands.SetFirst) -> None:
    draft.require_host_in_lobby()
    if command.member is not None:
        _seat_of(draft, command.member)
    draft.state.first = command.member


def rename(draft: Draft, command: commands.Rename) -> None:
    if command.member not in (None, draft.actor):
        draft.require_host_over(command.member)
    member = draft.state.member(command.member or draft.actor)
    if member is None:
        raise Refusal("unknown_member")
    old, member.name = member.name, draft.keep_text(member.id, clean_name(command.name))
    draft.room.texts.pop(old, None)
    draft.command["name"] = member.name


def lock(draft: Draft, command: commands.Lock) -> None:
    draft.require_host()
    draft.state.locked = command.locked


def seat_at(draft: Draft, index: int) -> Seat:
    if not 0 <= index < len(draft.state.seats):
        raise Refusal("unknown_member", "why.no_such_seat")
    return draft.state.seats[index]


def _seat_of(draft: Draft, occupant: str) -> int:
    index = draft.state.seat_of(occupant)
    if index is None:
        raise Refusal("unknown_member")
    return index


def _take_free_seat(draft: Draft, seat: Seat) -> None:
    if not draft.state.has_free_seat:
        raise Refusal("table_full", most=draft.state.settings.max_seats)
    draft.state.seats.append(seat)
