"""Every game at every seat count and option, for the suites that all games must pass."""

import json
import pickle
from itertools import product
from random import Random

import pytest

from app.i18n.catalogue import ENGLISH, packaged_sections
from games.core import play_out, random_bot
from tests.games.probes import all_probes

PROBES = all_probes()
MOST_ACTIONS = 20_000

every_game = pytest.mark.parametrize("probe", PROBES, ids=lambda probe: probe.game.id)


class Table:
    def __init__(self, probe, seats, options):
        self.probe, self.game, self.seats, self.options = probe, probe.game, seats, options
        self.name = "-".join([self.game.id, str(seats), *map(str, options.values())])

    def start(self, number=0):
        rng = Random(f"{self.name}:{number}")
        state, _ = self.game.setup(self.seats, f"{rng.getrandbits(128):032x}", self.options)
        return state, rng

    def moves(self, state, rng):
        """Half steady and half random, so that odd positions and late ones both come up."""
        steady = self.game.bots()["steady"]

        def erratic(view, offers, rng):
            return rng.choice([steady, random_bot])(view, offers, rng)

        return play_out(self.game, state, [erratic] * self.seats, rng)

    def copy(self, state):
        return pickle.loads(pickle.dumps(state))

    def reloaded(self, state):
        return self.game.load(json.loads(json.dumps(self.game.save(state))))

    def knowledge(self, state, seat):
        offers = [] if seat is None else self.game.offers(state, seat)
        public = state.turn, state.window, state.rounds, self.game.waiting(state)
        return self.game.view(state, seat), offers, public, self.game.standings(state)


def tables():
    for probe in PROBES:
        if probe.tables:
            yield from (Table(probe, seats, chosen) for seats, chosen in probe.tables)
            continue
        options = probe.game.options
        for seats, *chosen in product(probe.game.seats, *(option.choices for option in options)):
            yield Table(probe, seats, {o.id: c for o, c in zip(options, chosen, strict=True)})


every_table = pytest.mark.parametrize("table", list(tables()), ids=lambda table: table.name)


def wording(game, part="table"):
    sections = packaged_sections([game]) | ENGLISH.sections
    messages = sections[f"games/{game.id}/{part}"]
    return {key.removeprefix(f"{game.id}."): text for key, text in messages.items()}
