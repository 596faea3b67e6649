"""One readable game per title. A rule change shows as a diff of its `golden.txt`.

The actions are read from the file, so a change to a bot changes nothing here.
"""

import json
from random import Random

import pytest

from games.core import play_out, to_data
from tests.games.probes import all_probes

SEATS = 3
SEED = "0123456789abcdef0123456789abcdef"


def event_lines(outcome):
    for told in outcome.told:
        values = to_data(told.event)
        audience = "" if told.to is None else f"(to {', '.join(map(str, told.to))}) "
        kind = values.pop("kind")
        details = "".join(f" {name}={json.dumps(value)}" for name, value in values.items())
        yield f"    {audience}{kind}{details}"


def transcript(game, script):
    state, outcome = game.setup(SEATS, SEED)
    lines = [f"{game.id}, rules version {game.rules_version}", *event_lines(outcome)]
    for seat, action in script:
        lines.append(f"seat {seat} {json.dumps(to_data(action))}")
        lines += event_lines(game.apply(state, seat, action))
    lines.append(f"ended: {state.ended}, after {state.rounds} rounds")
    lines += (f"    {standing}" for standing in game.standings(state))
    return lines


@pytest.mark.parametrize("probe", all_probes(), ids=lambda probe: probe.game.id)
def test_the_golden_transcript_still_holds(probe, request):
    game, path = probe.game, probe.folder / "golden.txt"
    if request.config.getoption("--update-golden"):
        state, _ = game.setup(SEATS, SEED)
        moves = play_out(game, state, [game.bots()["steady"]] * SEATS, Random(0))
        lines = transcript(game, [(move.seat, move.action) for move in moves])
        path.write_text("\n".join(lines) + "\n", "utf-8")
    golden = path.read_text("utf-8").splitlines()
    moves = [line.split(" ", 2) for line in golden if line.startswith("seat ")]
    script = [(int(seat), game.read_action(json.loads(action))) for _, seat, action in moves]
    assert transcript(game, script) == golden
