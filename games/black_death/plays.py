"""When each card can be played, in which ways, and what playing it does."""

from collections.abc import Iterator
from functools import lru_cache

from games.black_death import body_count, mortality, movement
from games.black_death.actions import (
    Action,
    CardPlay,
    Play,
    PlayFire,
    PlayMutation,
    PlayQuarantine,
    PlayWar,
)
from games.black_death.board import Board
from games.black_death.cards import MARCHES, MUTATIONS, WAR_LINES, Card, Effect
from games.black_death.events import Played
from games.black_death.state import INERT, RUINED, BlackDeathState, Step
from games.core import Journal, Offer, Pick

_MORTALITY_STEPS = (Step.REMOVAL, Step.RUIN, Step.CURE)


def card_of(play: CardPlay) -> Card:
    match play:
        case PlayFire():
            return Card.FIRE
        case PlayQuarantine():
            return Card.QUARANTINE
        case PlayWar():
            return Card.WAR
    return play.card


def obstacle(board: Board, state: BlackDeathState, seat: int, card: Card) -> str | None:
    if state.step in _MORTALITY_STEPS:
        return "mortality_first"
    if card in MUTATIONS and state.step is not Step.OPENING:
        return "start_of_phase_only"
    if card is Card.FIRE and next(_flammable(board, state), None) is None:
        return "nothing_to_burn"
    if card is Card.PILGRIMS:
        if seat != state.turn or state.step is not Step.MOVEMENT:
            return "own_movement_only"
        if not any(movement.pilgrimages(board, state)):
            return "nobody_can_move"
    return None


def _flammable(board: Board, state: BlackDeathState) -> Iterator[int]:
    """A unit that was left by starting over cannot die, so its square cannot burn."""
    for region in board.cities:
        if mortality.can_lose_a_square(board, state, region):
            for square in board.squares[region]:
                if state.occupants[square] != RUINED and state.occupants[square] < INERT:
                    yield square


def offers(board: Board, state: BlackDeathState, seat: int, card: Card) -> list[Offer[Action]]:
    if obstacle(board, state, seat, card):
        return []
    if card in MUTATIONS:
        changes = MUTATIONS[card]
        return [Offer(PlayMutation(card, state.turn, *each), anytime=True) for each in changes]
    match card:
        case Card.FIRE:
            victims: dict[int | None, list[int]] = {}
            for square in _flammable(board, state):
                victims.setdefault(state.owner(square), []).append(square)
            return [
                Offer(PlayFire(victim), Pick("squares", tuple(squares), 1), anytime=True)
                for victim, squares in victims.items()
            ]
        case Card.QUARANTINE:
            return [Offer(PlayQuarantine(), Pick("regions", board.regions, 1), anytime=True)]
        case Card.WAR:
            return list(_wars(board))
    return [Offer(Play(card), anytime=True)]


@lru_cache(maxsize=16)
def _wars(board: Board) -> tuple[Offer[Action], ...]:
    # The nulls let one offer stand for one, two or three lines, which keeps a prompt small.
    blanks = [None] * (WAR_LINES - 1)
    return tuple(
        Offer(
            PlayWar(region),
            Pick("lines", (*(link.line for link in board.links[region]), *blanks), WAR_LINES),
            anytime=True,
        )
        for region in board.regions
        if board.links[region]
    )


def play(state: BlackDeathState, seat: int, action: CardPlay, journal: Journal) -> None:
    card = card_of(action)
    state.hands[seat].remove(card)
    effect = effect_of(action, seat, state.seats)
    details = effect.region, effect.lines, effect.seats, effect.virulence, effect.mortality
    journal.announce(Played(seat, card, *details))
    if isinstance(action, PlayFire):
        state.discards.append(card)
        _fire(state, seat, action, journal)
    elif card is Card.PILGRIMS:
        state.discards.append(card)
        state.step = Step.PILGRIMAGE
    else:
        state.effects.append(effect)
        moving = state.step in (Step.MOVEMENT, Step.PILGRIMAGE)
        if card in MARCHES and moving and card not in state.phase.duties:
            state.phase.duties.append(card)


def effect_of(action: CardPlay, seat: int, seats: int) -> Effect:
    match action:
        case PlayQuarantine((region,)):
            return Effect(Card.QUARANTINE, seat, region)
        case PlayWar(region, lines):
            closed = sorted(line for line in lines if line is not None)
            return Effect(Card.WAR, seat, region, tuple(closed))
        case PlayMutation(card, target, virulence, deadlier):
            return Effect(card, seat, seats=(target,), virulence=virulence, mortality=deadlier)
        case Play(Card.TRADE_FAIR):
            return Effect(Card.TRADE_FAIR, seat, seats=tuple(range(seats)))
    return Effect(card_of(action), seat)


def _fire(state: BlackDeathState, seat: int, action: PlayFire, journal: Journal) -> None:
    (square,), phase = action.squares, state.phase
    mortality.ruin(state, seat, square, "fire", journal)
    if action.victim is not None:
        body_count.score(state, action.victim, action.squares, journal)
    for marked in phase.infected, phase.moved:
        if square in marked:
            marked.remove(square)
