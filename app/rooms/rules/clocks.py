"""Turn clocks and window clocks, kept as instants."""

from app.base.clock import SECOND
from app.base.errors import Refusal
from app.rooms.commands import HoldWindow
from app.rooms.rules.change import Draft
from app.rooms.state import RoomSettings, RoomState, Seat, WindowClock

HOLD_SECONDS = 20
SECONDS_AFTER_UNDO = 10
# The clock runs for each action, so a whole one would cost a table minutes in every round.
ABSENT_PUPIL_SECONDS = 2


def follow_game(draft: Draft, mover: int | None) -> None:
    """After a move, start the clocks of whatever the game now awaits."""
    state, window = draft.state, draft.room.game.window
    state.moved_at = draft.now
    new_question = (window and window.number) != (state.window and state.window.number)
    if new_question:
        state.window = window and _window_clock(draft, window.number)
    waiting = draft.room.waiting()
    for index, seat in enumerate(state.seats):
        if index not in waiting:
            seat.asked_at = None
        elif new_question or index == mover or seat.asked_at is None:
            seat.asked_at = draft.now


def restart(draft: Draft) -> None:
    """Give every running clock its whole time again: after a pause, a rest or a new setting."""
    state = draft.state
    if state.lesson:
        state.lesson.round_began_at += draft.now - state.moved_at
    state.moved_at = draft.now
    if state.window:
        state.window = _window_clock(draft, state.window.number)
    for seat in state.seats:
        restart_seat_clock(draft, seat)


def turn_back(draft: Draft, mover: int, earlier: RoomState) -> None:
    """After an undo the mover's clock runs as if they had not moved, but leaves time to move."""
    state = draft.state
    follow_game(draft, mover)
    if state.window and earlier.window:
        state.window.held_by = sorted({*state.window.held_by, *earlier.window.held_by})
    asked_at, seconds = earlier.seats[mover].asked_at, state.settings.turn_seconds
    if asked_at is not None and seconds is not None:
        most_used = max(0, seconds - SECONDS_AFTER_UNDO) * SECOND
        state.seats[mover].asked_at = max(asked_at, draft.now - most_used)


def lengths(settings: RoomSettings) -> tuple[int | None, int | None]:
    return settings.turn_seconds, settings.window_seconds


def restart_seat_clock(draft: Draft, seat: Seat) -> None:
    if seat.asked_at is not None:
        seat.asked_at = draft.now


def wake(draft: Draft) -> None:
    """Downtime times nobody out."""
    state = draft.state
    has_deadline = state.settings.turn_seconds or (state.window and state.window.ends_at)
    draft.counts, draft.abandoned = False, not (state.status == "playing" and has_deadline)
    if not draft.abandoned:
        restart(draft)


def is_overdue(state: RoomState, now: int) -> bool:
    deadlines = [turn_deadline(state, seat) for seat in state.seats]
    deadlines.append(state.window.ends_at if state.window else None)
    return any(deadline is not None and deadline <= now for deadline in deadlines)


def hold_window(draft: Draft, command: HoldWindow) -> None:
    draft.require_status("playing")
    seat, window = draft.require_seat(), draft.state.window
    if window is None or window.number != command.window or seat not in draft.room.waiting():
        raise Refusal("window_closed")
    if seat in window.held_by:
        raise Refusal("already_held")
    window.held_by.append(seat)
    if draft.state.undoable_by != draft.actor:
        # It is an answer to the last move, and suggests what they hold.
        draft.state.undoable_by = None
    if window.ends_at is not None:
        window.ends_at = max(window.ends_at, draft.now + HOLD_SECONDS * SECOND)
    draft.announce("room.held", draft.actor)


def turn_deadline(state: RoomState, seat: Seat) -> int | None:
    seconds = state.settings.turn_seconds
    in_timed_window = state.window is not None and state.window.ends_at is not None
    if seconds is None or seat.asked_at is None or seat.bot or in_timed_window:
        return None
    if state.lesson and (pupil := state.member(seat.occupant)) and pupil.away:
        seconds = min(seconds, ABSENT_PUPIL_SECONDS)
    return seat.asked_at + seconds * SECOND


def _window_clock(draft: Draft, number: int) -> WindowClock:
    seconds = draft.state.settings.window_seconds
    return WindowClock(number, draft.now, None if seconds is None else draft.now + seconds * SECOND)
