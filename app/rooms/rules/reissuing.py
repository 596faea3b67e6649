"""The host's link to an absent player's seat, and that player's right to take it back."""

from app.base.errors import Refusal
from app.rooms.rules import seating
from app.rooms.rules.absence import require_host_and_absence
from app.rooms.rules.change import Draft
from app.rooms.rules.clocks import restart_seat_clock
from app.rooms.rules.hosting import settle_host
from app.rooms.state import Handover, Member, Seat

# Every change stores them. The seat's first holder is never the one who is forgotten.
HANDOVERS_KEPT = 5


def issue_link(draft: Draft, index: int, link_hash: str) -> None:
    assert draft.actor
    draft.require_status("lobby", "playing", "paused")
    seat = seating.seat_at(draft, index)
    draft.require_owner()
    require_host_and_absence(draft, seat)
    # A copy that belongs to the absent player, since the host may be renamed, or leave.
    name = _name_of(draft, draft.room.admit(draft.actor))
    seat.reissue, seat.reissued_by = link_hash, draft.keep_text(seat.occupant, name)
    draft.announce("room.link_issued", seat.occupant)


def use_link(draft: Draft, link_hash: str, member_id: str) -> None:
    """Give the seat to a new member, so that no token or link of the old one opens it."""
    state = draft.state
    seat = next((seat for seat in state.seats if seat.reissue == link_hash), None)
    old = state.member(seat.occupant) if seat else None
    if seat is None or old is None:
        raise Refusal("bad_link")
    seat.handovers.append(Handover(old.id, old.name, seat.since, member_id, seat.reissued_by))
    del seat.handovers[1 : 1 - HANDOVERS_KEPT]
    seat.since, seat.changed_hands = draft.version, True
    name = draft.keep_text(member_id, _name_of(draft, old))
    _replace(draft, seat, old.id, Member(member_id, name))
    draft.announce("room.link_used", member_id)
    settle_host(draft)


def take_back(draft: Draft, seat: Seat, lost: Handover) -> None:
    """Whoever has held the seat since then loses it for good."""
    newest = seat.handovers[-1].to
    del seat.handovers[seat.handovers.index(lost) :]
    draft.state.departed.pop(lost.member, None)
    seat.since, seat.prompt = lost.since, draft.version
    _replace(draft, seat, newest, Member(lost.member, lost.name))
    draft.announce("room.reclaimed", lost.member)
    settle_host(draft)


def _replace(draft: Draft, seat: Seat, old_id: str, new: Member) -> None:
    """The old member may have resigned the seat to a bot, or have left."""
    state = draft.state
    old = state.member(old_id)
    state.members.insert(state.members.index(old) if old else len(state.members), new)
    if state.owner == old_id:
        state.owner = new.id
    if state.first == seat.occupant:
        state.first = new.id
    if seat.occupant in state.series_wins:
        state.series_wins[new.id] = state.series_wins.pop(seat.occupant)
    seat.occupant, seat.bot, seat.bot_number = new.id, None, None
    seat.reissue = seat.reissued_by = None
    seating.depart(draft, old_id, "replaced")
    restart_seat_clock(draft, seat)


def _name_of(draft: Draft, member: Member) -> str:
    return draft.room.texts.get(member.name, "?")
