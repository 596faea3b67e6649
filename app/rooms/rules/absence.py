"""Seats whose players have gone: stand-in bots, resigning and leaving."""

from app.base.errors import Refusal
from app.rooms import commands
from app.rooms.rules import seating
from app.rooms.rules.change import Change
from app.rooms.rules.clocks import restart_seat_clock
from app.rooms.rules.hosting import settle_host
from app.rooms.state import Seat

STAND_IN = "steady"


def mark(change: Change, member_ids: list[str], away: bool) -> None:
    members = [each for each in change.state.members if each.id in member_ids and each.away != away]
    change.counts, change.abandoned = False, not members
    for member in members:
        member.away = away
        seat = change.state.seat_of(member.id)
        if seat is not None:
            change.announce("room.away" if away else "room.back", member.id)
            # The seat is no longer absent, so a link that was issued for it is void.
            change.state.seats[seat].reissue = None
    if members:
        settle_host(change)


def hand_to_bot(change: Change, command: commands.HandToBot) -> None:
    change.require_status("playing", "paused")
    seat = seating.seat_at(change, command.seat)
    if change.state.lesson:
        change.require_host()
    elif seat.occupant != change.actor:
        require_host_and_absence(change, seat)
    seat.bot, seat.passing = seating.check_level(change, command.level), False
    restart_seat_clock(change, seat)
    change.announce("room.handed_to_bot", seat.occupant)


def reclaim_seat(change: Change, command: commands.ReclaimSeat) -> None:
    change.require_status("playing", "paused")
    seat = change.state.seats[change.require_seat()]
    if seat.bot is None:
        raise Refusal("already_seated")
    seat.bot = None
    restart_seat_clock(change, seat)
    change.announce("room.reclaimed", seat.occupant)


def resign(change: Change, command: commands.Resign | commands.Leave) -> None:
    change.require_status("playing", "paused")
    seat = change.state.seats[change.require_seat()]
    change.announce("room.resigned", change.actor)
    seating.seat_bot(change, seat, STAND_IN)
    seat.passing = False
    restart_seat_clock(change, seat)
    if change.state.owner == change.actor:
        change.state.owner = None
    settle_host(change)


def leave(change: Change, command: commands.Leave) -> None:
    assert change.actor
    status, seated = change.state.status, change.state.seat_of(change.actor) is not None
    if seated and status in ("playing", "paused"):
        resign(change, command)
    change.announce("room.left", change.actor)
    if seated and status == "finished":
        seating.leave_name_behind(change, change.actor)
    else:
        seating.depart(change, change.actor, "left")
    settle_host(change)


def require_host_and_absence(change: Change, seat: Seat) -> None:
    change.require_host()
    member = change.state.member(seat.occupant)
    if member is None or not member.away:
        raise Refusal("not_absent")
