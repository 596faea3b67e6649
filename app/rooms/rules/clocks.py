"""Turn clocks and window clocks, kept as instants."""

from app.base.clock import SECOND
from app.base.errors import Refusal
from app.rooms.rules.change import PLAYER, Change
from app.rooms.state import RoomState, Seat, WindowClock
from app.sync.change import PLAYING
from app.sync.commands import Command, command

HOLD_SECONDS = 20
SECONDS_AFTER_UNDO = 10
# Under an organiser. A whole clock for someone who is away would cost minutes in every round.
ABSENT_SECONDS = 2


def follow_game(change: Change, mover: int | None) -> None:
    """After a move, start the clocks of whatever the game now awaits."""
    state, window = change.state, change.room.game.window
    state.moved_at = change.now
    new_question = (window and window.number) != (state.window and state.window.number)
    if new_question:
        state.window = window and _window_clock(change, window.number)
    waiting = change.room.waiting()
    for index, seat in enumerate(state.seats):
        if index not in waiting:
            seat.asked_at = None
        elif new_question or index == mover or seat.asked_at is None:
            seat.asked_at = change.now


def restart(change: Change) -> None:
    """Give every running clock its whole time again: after a pause, a rest or a new setting."""
    state = change.state
    if state.organised:
        state.organised.round_began_at += change.now - state.moved_at
    state.moved_at = change.now
    if state.window:
        state.window = _window_clock(change, state.window.number)
    for seat in state.seats:
        restart_seat_clock(change, seat)


def turn_back(change: Change, mover: int, earlier: RoomState) -> None:
    """After an undo the mover's clock runs as if they had not moved, but leaves time to move."""
    state = change.state
    follow_game(change, mover)
    if state.window and earlier.window:
        state.window.held_by = sorted({*state.window.held_by, *earlier.window.held_by})
    asked_at, seconds = earlier.seats[mover].asked_at, state.settings.turn_seconds
    if asked_at is not None and seconds is not None:
        most_used = max(0, seconds - SECONDS_AFTER_UNDO) * SECOND
        state.seats[mover].asked_at = max(asked_at, change.now - most_used)


def restart_seat_clock(change: Change, seat: Seat) -> None:
    if seat.asked_at is not None:
        seat.asked_at = change.now


def wake(change: Change) -> None:
    """Downtime times nobody out."""
    state = change.state
    has_deadline = state.settings.turn_seconds or (state.window and state.window.ends_at)
    change.counts, change.abandoned = False, not (state.status == "playing" and has_deadline)
    if not change.abandoned:
        restart(change)


def is_overdue(state: RoomState, now: int) -> bool:
    deadlines = [turn_deadline(state, seat) for seat in state.seats]
    deadlines.append(state.window.ends_at if state.window else None)
    return any(deadline is not None and deadline <= now for deadline in deadlines)


@command("hold_window", PLAYING, PLAYER, when_organised=True)
class HoldWindow(Command):
    """Keep a reaction window that awaits you open for 20 seconds, once."""

    window: int

    def decide(self, change: Change) -> None:
        seat, window = change.require_seat(), change.state.window
        if window is None or window.number != self.window or seat not in change.room.waiting():
            raise Refusal("window_closed")
        if seat in window.held_by:
            raise Refusal("already_held")
        window.held_by.append(seat)
        if change.state.undoable_by != change.actor:
            # It is an answer to the last move, and suggests what they hold.
            change.state.undoable_by = None
        if window.ends_at is not None:
            window.ends_at = max(window.ends_at, change.now + HOLD_SECONDS * SECOND)
        change.announce("room.held", change.actor)


def turn_deadline(state: RoomState, seat: Seat) -> int | None:
    seconds = state.settings.turn_seconds
    in_timed_window = state.window is not None and state.window.ends_at is not None
    if seconds is None or seat.asked_at is None or seat.bot or in_timed_window:
        return None
    if state.organised and (member := state.member(seat.occupant)) and member.away:
        seconds = min(seconds, ABSENT_SECONDS)
    return seat.asked_at + seconds * SECOND


def _window_clock(change: Change, number: int) -> WindowClock:
    seconds = change.state.settings.window_seconds
    return WindowClock(
        number, change.now, None if seconds is None else change.now + seconds * SECOND
    )
