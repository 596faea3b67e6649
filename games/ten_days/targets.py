"""When each card can be played, and on what."""

from collections.abc import Iterator

from games.core import Offer, Pick
from games.ten_days import cards
from games.ten_days.actions import Play
from games.ten_days.board import Terrain
from games.ten_days.cards import GEAR, Card
from games.ten_days.state import Step, TenDaysState


def obstacle(state: TenDaysState, seat: int, card: Card) -> str | None:
    """Why the seat cannot play this card now."""
    if card in GEAR and (seat != state.turn or state.step is not Step.GEAR):
        return "gear_step_only"
    here = state.figurines[seat]
    match card:
        case Card.SLINGSHOT | Card.LIGHT_FINGERS if not _victims(state, seat):
            return "nobody_nearby"
        case Card.WINDS_OF_CHANGE if not any(state.tokens):
            return "no_tokens_left"
        case Card.BURIED_CACHE if state.board.terrain[here] is not Terrain.WASTELAND:
            return "not_on_wasteland"
        case Card.BURIED_CACHE | Card.SUPPLY_DROP if state.tokens[here]:
            return "tile_not_empty"
        case Card.SUPPLY_DROP if state.removed_tokens < cards.SUPPLY_DROP_TOKENS:
            return "too_few_removed_tokens"
        case Card.CANTEEN if not _canteen_tiles(state, here):
            return "nowhere_to_go"
        case Card.HIDDEN_TIN:
            behind = max(map(len, state.hands)) - len(state.hands[seat])
            return "not_far_behind" if behind < cards.HIDDEN_TIN_GAP else None
    return None


def plays(state: TenDaysState, seat: int, card: Card) -> Iterator[Offer[Play]]:
    """Every way to play a card that has no obstacle."""
    board, tokens, figurines = state.board, state.tokens, state.figurines
    here = figurines[seat]

    def offer(play: Play, tiles: tuple[int, ...] = (), count: int = 1) -> Offer[Play]:
        return Offer(play, Pick("tiles", tiles, count) if tiles else None, anytime=card not in GEAR)

    def on_figurine(target: int) -> Play:
        return Play(card, figurines[target], tokens[figurines[target]], target)

    match card:
        case Card.SHOVEL:
            yield offer(Play(card, here, tokens[here]))
        case Card.GRAPPLING_HOOK:
            for count in (1, 2)[: len(board.adjacent[here])]:
                yield offer(Play(card, here), board.adjacent[here], count)
        case Card.SLINGSHOT | Card.LIGHT_FINGERS:
            for target in _victims(state, seat):
                yield offer(Play(card, target=target))
        case Card.BICYCLE:
            yield offer(Play(card, here), board.within(here, 0, cards.BICYCLE_STEPS))
        case Card.TORCH:
            yield offer(Play(card, here), board.nearby(here))
        case Card.WINDS_OF_CHANGE:
            for tile, count in enumerate(tokens):
                if count:
                    yield offer(Play(card, tile, count), board.adjacent[tile])
        case Card.SUPPLY_DROP | Card.BURIED_CACHE:
            yield offer(Play(card, here))
        case Card.DUST_STORM:
            for target, tile in enumerate(figurines):
                yield offer(on_figurine(target), board.adjacent[tile])
        case Card.MIRAGE:
            for target in state.rivals_of(seat):
                yield offer(on_figurine(target))
        case Card.CANNED_BEANS:
            yield offer(Play(card, here), board.adjacent[here])
        case Card.CANTEEN:
            yield offer(Play(card, here), _canteen_tiles(state, here))
        case Card.TOOL_BELT | Card.HIDDEN_TIN:
            yield offer(Play(card))


def _victims(state: TenDaysState, seat: int) -> list[int]:
    nearby = state.board.nearby(state.figurines[seat])
    return [
        rival
        for rival in state.rivals_of(seat)
        if state.figurines[rival] in nearby and state.hands[rival]
    ]


def _canteen_tiles(state: TenDaysState, origin: int) -> tuple[int, ...]:
    return state.board.within(origin, cards.CANTEEN_STEPS, cards.CANTEEN_STEPS)
