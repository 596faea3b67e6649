"""What must hold for every game, at every seat count and with every option."""

import json
from dataclasses import replace
from itertools import accumulate, chain, islice

import orjson
import pytest

from games import GAMES
from games.core import BadData, BadSetup, IllegalAction, play_out, random_bot, to_data
from games.core.playout import fill_at_random
from games.core.simulation import simulate
from tests.games.record_fields import exported_records, field_names, listed
from tests.games.tables import MOST_ACTIONS, PROBES, every_game, every_table, tables, wording

pytestmark = pytest.mark.slow


def test_every_registered_game_has_a_probe():
    assert set(GAMES) <= {probe.game.id for probe in PROBES}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_fields_json_lists_every_exported_record_and_none_has_lost_a_field(game):
    records, first = exported_records(game), listed(game)
    today = {record.__name__: field_names(record) for record in records}
    assert len(today) == len(records), "two records share a name"
    assert first.keys() == today.keys(), "run python -m tests.games.record_fields"
    assert [name for name in first if not set(first[name]) <= set(today[name])] == []


@every_game
def test_the_tables_cover_every_seat_count_and_every_choice_of_each_option(probe):
    own = [table for table in tables() if table.probe is probe]
    assert {table.seats for table in own} == set(probe.game.seats)
    for option in probe.game.options:
        assert {table.options[option.id] for table in own} == set(option.choices)


@every_table
def test_a_view_is_the_spectators_with_the_seats_own_part_laid_over_it(table):
    game = table.game
    state, rng = table.start(4)
    for _ in islice(table.moves(state, rng), 100):
        for seat in range(table.seats):
            own = game.own_view(state, seat)
            assert replace(game.view(state, None), **own) == game.view(state, seat)


@every_table
def test_random_play_ends_and_conserves_the_components(table):
    game = table.game
    state, rng = table.start()
    census, rounds = table.probe.census(state), 0
    assert census
    for _ in islice(play_out(game, state, [random_bot] * table.seats, rng), MOST_ACTIONS):
        assert table.probe.census(state) == census
        assert game.has_windows or not state.window
        assert state.rounds in (rounds, rounds + 1)
        rounds = state.rounds
    assert f"ending.{state.ended}" in wording(game)
    assert rounds > 0
    assert game.waiting(state) == []
    assert not any(game.offers(state, seat) for seat in range(table.seats))


@every_table
def test_exactly_the_awaited_seats_have_an_offer_that_is_not_anytime_and_needs_no_typing(table):
    state, rng = table.start(1)
    for _ in chain([None], table.moves(state, rng)):
        waiting = table.game.waiting(state)
        assert bool(waiting) != bool(state.ended)
        for seat in range(table.seats):
            offers = table.game.offers(state, seat)
            assert any(not offer.anytime for offer in offers) == (seat in waiting)
            # Bots cannot type, and a class may not.
            assert any(not (offer.anytime or offer.text) for offer in offers) == (seat in waiting)
            assert len(set(offers)) == len(offers)


@every_table
def test_the_game_can_be_stopped_and_scored_at_every_moment(table):
    game = table.game
    state, rng = table.start(2)
    for _ in table.moves(state, rng):
        stopped, seat = table.copy(state), rng.randrange(table.seats)
        game.stop(stopped, "stopped")
        assert game.waiting(stopped) == game.offers(stopped, seat) == []
        assert isinstance(game.view(stopped, seat), game.view_type)
        for standings in game.standings(state), game.standings(stopped):
            assert sorted(standing.seat for standing in standings) == list(range(table.seats))
            ranks = [standing.rank for standing in standings]
            assert ranks == sorted(ranks)
            assert ranks[0] == 1


@every_table
def test_an_action_is_legal_exactly_when_offered_and_a_refusal_changes_nothing(table):
    game = table.game
    state, rng = table.start(3)
    seen, reasons = [], set()
    for move in table.moves(state, rng):
        seen.append(move.action)
        seat, before = rng.randrange(table.seats), game.save(state)
        offers = game.offers(state, seat)
        for offer in offers:
            action = game.read_action(json.loads(json.dumps(to_data(fill_at_random(offer, rng)))))
            assert game.why_not(state, seat, action) is None
        for action in rng.choices(seen, k=4):
            if not any(offer.matches(action) for offer in offers):
                with pytest.raises(IllegalAction) as refusal:
                    game.apply(state, seat, action)
                reasons.add(refusal.value.reason)
        assert game.save(state) == before
    assert reasons
    shared = {"game_over", "window_closed", "not_offered", "not_your_turn"}
    assert {f"why.{reason}" for reason in reasons - shared} <= wording(game).keys()


@every_table
def test_saving_and_loading_at_every_step_changes_nothing(table):
    state, rng = table.start(4)
    reloaded = table.reloaded(state)
    for move in table.moves(state, rng):
        assert table.game.apply(reloaded, move.seat, move.action) == move.outcome
        reloaded = table.reloaded(reloaded)
        assert reloaded == state


@every_table
def test_hidden_cards_make_no_difference_to_what_a_seat_is_told(table):
    game, probe = table.game, table.probe
    state, rng = table.start(5)
    before, seen, compared = table.copy(state), [], 0
    for move in table.moves(state, rng):
        seen.append(move.action)
        seat = rng.choice([None, *range(table.seats)])
        twin = table.copy(before)
        probe.scramble(twin, seat, rng)
        assert probe.census(twin) == probe.census(before)
        differs = twin != before
        twin.chance = replace(twin.chance, seed=f"{rng.getrandbits(128):032x}")

        assert table.knowledge(twin, seat) == table.knowledge(before, seat)
        if seat is not None:
            for action in rng.choices(seen, k=3):
                assert game.why_not(twin, seat, action) == game.why_not(before, seat, action)

        for told in move.outcome.told:
            if told.event.reveals and told.to is None:
                assert told.event.kind in probe.public_reveals
        if game.why_not(twin, move.seat, move.action) is None:
            real = move.outcome.events_for(seat)
            other = game.apply(twin, move.seat, move.action).events_for(seat)
            if not any(event.reveals for event in real + other):
                assert other == real
                assert table.knowledge(twin, seat) == table.knowledge(state, seat)
                compared += differs
        before = table.copy(state)
    assert compared > 10


@every_game
def test_a_seat_without_secrets_is_shown_nothing_that_depends_on_a_hidden_card(probe):
    table = next(each for each in tables() if each.probe is probe and each.seats > 2)
    game, (state, rng) = table.game, table.start(6)
    for _ in islice(table.moves(state, rng), 150):
        twin = table.copy(state)
        probe.scramble(twin, None, rng)
        for seat in range(table.seats):
            assert game.has_secrets(twin, seat) == game.has_secrets(state, seat)
            if not game.has_secrets(state, seat):
                assert table.knowledge(twin, seat) == table.knowledge(state, seat)


@every_table
def test_views_and_events_are_plain_data_without_the_seed_that_later_moves_leave_alone(table):
    state, rng = table.start(6)
    earlier, as_sent = [], []
    for move in table.moves(state, rng):
        assert to_data(earlier) == as_sent
        events = [told.event for told in move.outcome.told]
        assert all(isinstance(event, table.game.event_type) for event in events)
        earlier = [table.game.view(state, rng.choice([None, move.seat])), *events]
        as_sent = to_data(earlier)
        assert state.chance.seed.encode() not in orjson.dumps(as_sent)
        # The server sends and stores the records themselves, through orjson.
        assert orjson.loads(orjson.dumps([earlier[0], state])) == [as_sent[0], to_data(state)]
    assert orjson.loads(orjson.dumps(table.game.components)) == to_data(table.game.components)


@every_table
def test_the_quick_bots_play_legally_to_the_end(table):
    for level in "easy", "steady":
        bot = table.game.bots()[level]
        state, rng = table.start(7)
        list(islice(play_out(table.game, state, [bot] * table.seats, rng), MOST_ACTIONS))
        assert state.ended


def takes_65_percent(game, levels, games):
    """It stops playing once the rest of the games could not change the answer."""
    lots = (simulate(game, levels, games=6, seed=seed).wins[0] for seed in range(games // 6))
    return any(wins >= 0.65 * games for wins in accumulate(lots))


@every_game
def test_steady_takes_65_percent_of_two_seat_games_from_easy(probe):
    assert takes_65_percent(probe.game, ["steady", "easy"], games=120)


@every_game
def test_easy_beats_random_play(probe):
    assert takes_65_percent(probe.game, ["easy", "random"], games=60)


@every_game
def test_the_seed_decides_the_deal_and_any_seat_can_be_asked_to_start(probe):
    game, seats = probe.game, max(probe.game.seats)
    assert game.setup(seats, "a" * 32) == game.setup(seats, "a" * 32)
    assert len({game.setup(seats, f"{seed:032x}")[0].first for seed in range(60)}) == seats
    for first in range(seats):
        state, _ = game.setup(seats, "a" * 32, first=first)
        assert state.first == state.turn == first


@every_game
def test_a_bad_setup_is_refused(probe):
    game, seats = probe.game, min(probe.game.seats)
    with pytest.raises(BadSetup, match="cannot seat 9"):
        game.setup(9, "a" * 32)
    with pytest.raises(BadSetup, match="seed"):
        game.setup(seats, "lucky")
    with pytest.raises(BadSetup, match="first player"):
        game.setup(seats, "a" * 32, first=seats)
    with pytest.raises(BadSetup, match='no option "colour"'):
        game.setup(seats, "a" * 32, {"colour": "red"})
    for option in game.options:
        with pytest.raises(BadSetup, match=option.id):
            game.setup(seats, "a" * 32, {option.id: "sometimes"})


@every_game
def test_a_state_from_a_later_version_is_refused(probe):
    saved = probe.game.save(probe.game.setup(min(probe.game.seats), "a" * 32)[0])
    with pytest.raises(BadData, match="format"):
        probe.game.load({**saved, "format": saved["format"] + 1})


@every_game
def test_stored_components_give_the_same_game(probe):
    game, seats = probe.game, max(probe.game.seats)
    stored = json.loads(json.dumps(to_data(game.components), sort_keys=True))
    assert type(game)(stored).setup(seats, "b" * 32) == game.setup(seats, "b" * 32)


@every_game
def test_the_game_and_its_options_are_worded(probe):
    wanted = {"name", "blurb", "credit"}
    for option in probe.game.options:
        wanted |= {f"option.{option.id}", f"option.{option.id}.help"}
        for choice in option.choices:
            wanted.add(f"option.{option.id}.{json.dumps(choice).strip(chr(34))}")
    assert wanted <= wording(probe.game).keys()
