"""The guided first game: a known deal against one easy bot, with no clock."""

from app.base.errors import Refusal
from app.rooms.rules import play, seating, setup
from app.rooms.rules.change import Change
from app.rooms.schemas import NewRoom
from app.rooms.state import Seat

OPPONENT = "easy"


def begin(change: Change, request: NewRoom) -> None:
    """In a new room, whose maker has the first seat."""
    state, guide = change.state, change.room.rules.guide
    if guide is None:
        raise Refusal("no_guide")
    if request.pack or request.options:
        raise Refusal("bad_option", "error.guide_is_fixed")
    state.guided = True
    setup.choose_options(change, guide.options)
    state.settings.hints, state.settings.window_seconds = True, None
    if request.settings:
        setup.choose_settings(change, request.settings)
    state.seats.append(Seat(occupant=""))
    seating.seat_bot(change, state.seats[-1], OPPONENT)
    state.first = state.seats[guide.first].occupant
    play.deal(change, guide.seed)
