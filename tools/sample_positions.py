"""Prints positions that each game really reaches, for the unit tests in static/test."""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from app.i18n.catalogue import Catalogue
from games import GAMES
from games.core import play_out, to_data

SEEDS = 6
SEATS = 3
OF_EACH_KIND = 2


def kinds_of(offers: list[dict[str, Any]]) -> set[tuple[Any, ...]]:
    """What makes an offer differ on the table: its type, its size, and any card that is aimed."""
    return {
        (
            (action := offer["action"])["type"],
            action.get("card") if action["type"] in ("play", "play_mutation") else None,
            action.get("plague") if action["type"] == "give_up" else None,
            action.get("trade") or action.get("bust_tokens"),
            min(3, offer.get("pick", {}).get("count", 0)),
            offer.get("anytime"),
        )
        for offer in offers
    }


def positions_of(game: Any) -> Iterator[dict[str, Any]]:
    seen: Counter[tuple[Any, ...]] = Counter()
    for seed in range(SEEDS):
        state, _ = game.setup(SEATS, f"{seed:032x}")
        for _ in play_out(game, state, [game.bots()["steady"]] * SEATS, Random(seed)):
            for seat in range(SEATS):
                offers = [offer.to_data() for offer in game.offers(state, seat)]
                kinds = kinds_of(offers)
                if any(seen[kind] < OF_EACH_KIND for kind in kinds):
                    seen.update(kinds)
                    view = to_data(game.view(state, seat))
                    waiting = game.waiting(state)
                    yield {"seat": seat, "view": view, "offers": offers, "waiting": waiting}


def main() -> None:
    games = {
        game.id: {"components": to_data(game.components), "positions": list(positions_of(game))}
        for game in GAMES.values()
    }
    print(json.dumps({"games": games, "messages": Catalogue("en").for_browser(*GAMES)}))


if __name__ == "__main__":
    main()
