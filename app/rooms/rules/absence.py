"""Seats whose players have gone: stand-in bots, resigning and leaving."""

from app.base.errors import Refusal
from app.rooms import commands
from app.rooms.rules import seating
from app.rooms.rules.change import Draft
from app.rooms.rules.clocks import restart_seat_clock
from app.rooms.rules.hosting import settle_host
from app.rooms.state import Seat

STAND_IN = "steady"


def mark(draft: Draft, member_ids: list[str], away: bool) -> None:
    members = [each for each in draft.state.members if each.id in member_ids and each.away != away]
    draft.counts, draft.abandoned = False, not members
    for member in members:
        member.away = away
        seat = draft.state.seat_of(member.id)
        if seat is not None:
            draft.announce("room.away" if away else "room.back", member.id)
            # The seat is no longer absent, so a link that was issued for it is void.
            draft.state.seats[seat].reissue = None
    if members:
        settle_host(draft)


def hand_to_bot(draft: Draft, command: commands.HandToBot) -> None:
    draft.require_status("playing", "paused")
    seat = seating.seat_at(draft, command.seat)
    if draft.state.lesson:
        draft.require_host()
    elif seat.occupant != draft.actor:
        require_host_and_absence(draft, seat)
    seat.bot, seat.passing = seating.check_level(draft, command.level), False
    restart_seat_clock(draft, seat)
    draft.announce("room.handed_to_bot", seat.occupant)


def reclaim_seat(draft: Draft, command: commands.ReclaimSeat) -> None:
    draft.require_status("playing", "paused")
    seat = draft.state.seats[draft.require_seat()]
    if seat.bot is None:
        raise Refusal("already_seated")
    seat.bot = None
    restart_seat_clock(draft, seat)
    draft.announce("room.reclaimed", seat.occupant)


def resign(draft: Draft, command: commands.Resign | commands.Leave) -> None:
    draft.require_status("playing", "paused")
    seat = draft.state.seats[draft.require_seat()]
    draft.announce("room.resigned", draft.actor)
    seating.seat_bot(draft, seat, STAND_IN)
    seat.passing = False
    restart_seat_clock(draft, seat)
    if draft.state.owner == draft.actor:
        draft.state.owner = None
    settle_host(draft)


def leave(draft: Draft, command: commands.Leave) -> None:
    assert draft.actor
    status, seated = draft.state.status, draft.state.seat_of(draft.actor) is not None
    if seated and status in ("playing", "paused"):
        resign(draft, command)
    draft.announce("room.left", draft.actor)
    if seated and status == "finished":
        seating.leave_name_behind(draft, draft.actor)
    else:
        seating.depart(draft, draft.actor, "left")
    settle_host(draft)


def require_host_and_absence(draft: Draft, seat: Seat) -> None:
    draft.require_host()
    member = draft.state.member(seat.occupant)
    if member is None or not member.away:
        raise Refusal("not_absent")
