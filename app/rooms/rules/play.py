"""The game itself: starting, moving, pausing and ending."""

from typing import Any

from app.base.errors import Refusal
from app.base.limits import CHANGES_PER_GAME
from app.base.names import clean_text
from app.i18n.catalogue import ENGLISH
from app.rooms import commands
from app.rooms.rules import clocks, last_round, quotas, undo
from app.rooms.rules.change import Draft
from app.rooms.rules.setup import keep_components
from app.rooms.state import Result
from games.core import BadData, IllegalAction, Pass, new_seed


def start(draft: Draft, command: commands.Start) -> None:
    draft.require_host_in_lobby()
    deal(draft)


def deal(draft: Draft, seed: str | None = None) -> None:
    room, state = draft.room, draft.state
    if len(state.seats) not in room.rules.seats:
        counts = ", ".join(map(str, room.rules.seats))
        raise Refusal("bad_seat_count", seats=len(state.seats), counts=counts)
    first, seed = state.seat_of(state.first), seed or new_seed()
    room.game, outcome = room.rules.setup(len(state.seats), seed, state.options, first)
    keep_components(draft)
    state.status, state.changes = "playing", 0
    for seat in state.seats:
        seat.prompt = draft.version
    draft.announce("room.started")
    draft.note(outcome)
    clocks.follow_game(draft, None)


def act(draft: Draft, command: commands.Act) -> None:
    seat = draft.require_seat()
    draft.require_status("playing")
    if draft.state.seats[seat].bot:
        raise Refusal("bot_has_seat")
    if command.prompt != draft.room.prompt_id(seat):
        raise Refusal("stale_prompt")
    try:
        action = draft.room.rules.read_action(command.action)
    except BadData as bad:
        raise Refusal("invalid", field="action", problem=str(bad)[:400]) from None
    try:
        move(draft, seat, _with_text_kept_apart(draft, seat, action))
    except IllegalAction as illegal:
        keys = f"{draft.state.game}.why.{illegal.reason}", f"why.{illegal.reason}"
        key = next((key for key in keys if key in ENGLISH), "why.not_offered")
        raise Refusal("illegal_action", key) from None
    undo.allow(draft)


def _with_text_kept_apart(draft: Draft, seat: int, action: Any) -> Any:
    assert draft.actor
    for offer in draft.room.all_offers(seat):
        if offer.text and offer.matches(action):
            if draft.state.lesson:
                raise Refusal("illegal_action", "why.no_typing")
            text = clean_text(getattr(action, offer.text.field), offer.text.max)
            draft.state.texts.append(draft.keep_text(draft.actor, text))
            return offer.filled(draft.state.texts[-1])
    return action


def move(draft: Draft, seat: int, action: Any) -> None:
    """A seat's own move, or one that a bot makes for it."""
    draft.only_moves = not (
        draft.told or draft.inserts or any(s.passing for s in draft.state.seats)
    )
    _apply(draft, seat, action)
    draft.state.seats[seat].prompt = draft.version
    _pass_for_those_passing(draft)


def close_window(draft: Draft) -> None:
    """Pass for every seat that has not answered. Their prompts stay as they are."""
    game = draft.room.game
    number = game.window.number
    while not game.ended and game.window and game.window.number == number:
        _apply(draft, game.window.seats[0], Pass(number))
    _pass_for_those_passing(draft)


def pass_until_turn(draft: Draft, command: commands.PassUntilTurn) -> None:
    draft.require_status("playing")
    seat = draft.state.seats[draft.require_seat()]
    if seat.bot:
        raise Refusal("bot_has_seat")
    seat.passing = command.on
    _pass_for_those_passing(draft)


def _pass_for_those_passing(draft: Draft) -> None:
    game, seats = draft.room.game, draft.state.seats
    while not game.ended and game.window:
        passing = [seat for seat in game.window.seats if seats[seat].passing]
        if not passing:
            return
        _apply(draft, passing[0], Pass(game.window.number))


def _apply(draft: Draft, seat: int, action: Any) -> None:
    game = draft.room.game
    turn_before, rounds_before = game.turn, game.rounds
    offers = draft.room.all_offers(seat)
    outcome = draft.room.rules.apply(game, seat, action, offers)
    draft.note(outcome)
    draft.state.undoable_by = None
    draft.command.setdefault("moves", []).append([seat, action])
    if game.turn != turn_before or (not game.window and game.turn in draft.room.waiting()):
        draft.state.seats[game.turn].passing = False
    if game.window and game.window.last_chance:
        for each in draft.state.seats:
            each.passing = False
    # An optional move that the table cannot even see may be made for ever, so it gains no time.
    idle = not outcome.told and any(offer.anytime and offer.matches(action) for offer in offers)
    clocks.follow_game(draft, None if idle else seat)
    if game.ended:
        score(draft, game.ended)
    elif game.rounds != rounds_before:
        _end_round(draft)


def _end_round(draft: Draft) -> None:
    guide = draft.room.rules.guide
    if draft.state.guided and guide and draft.room.game.rounds >= guide.rounds:
        score(draft, "guide")
    elif last_round.turn_round(draft):
        score(draft, "last_round")


def pause(draft: Draft, command: commands.Pause) -> None:
    draft.require_host()
    draft.require_status("playing")
    draft.state.status = "paused"
    draft.announce("room.paused", draft.actor)


def resume(draft: Draft, command: commands.Resume) -> None:
    draft.require_host()
    if draft.state.status != "paused":
        raise Refusal("not_paused")
    draft.state.status = "playing"
    clocks.restart(draft)
    draft.announce("room.resumed", draft.actor)


def finish(draft: Draft, command: commands.Finish) -> None:
    draft.require_owner()
    draft.require_status("playing", "paused")
    score(draft, "stopped")


def count_change(draft: Draft) -> None:
    state = draft.state
    if not draft.counts:
        return
    # Only moves bring the end nearer, or whoever was ahead could end the game by idle commands.
    if not draft.moved_game:
        quotas.spend(draft)
    elif state.status == "playing":
        state.changes += 1
        if state.changes >= CHANGES_PER_GAME:
            score(draft, "too_long")


def score(draft: Draft, reason: str) -> None:
    state = draft.state
    draft.room.rules.stop(draft.room.game, reason)
    draft.room.offered.clear()
    state.status, state.window, draft.moved_game = "finished", None, True
    state.result = Result(reason, draft.room.rules.standings(draft.room.game))
    state.series_games += 1
    for standing in state.result.standings:
        seat = state.seats[standing.seat]
        seat.asked_at, seat.passing, seat.reissue = None, False, None
        if standing.rank == 1:
            state.series_wins[seat.occupant] = state.series_wins.get(seat.occupant, 0) + 1
    draft.announce("room.finished")
