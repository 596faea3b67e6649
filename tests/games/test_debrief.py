"""The counts of each game's debrief, and the questions that are worked out from them."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from app.classes.reports import debrief as reports
from app.i18n.languages import CATALOGUES
from games import GAMES
from games.core import play_out
from games.core.debrief import Phrase, under
from games.ten.debrief import CERTAIN
from games.ten.events import Drew

SEATS = 4


def swapped(one, other):
    return {one: 500, other: 1}, {one: 1, other: 500}


@cache
def played(game_id, seed="0" * 32, **options):
    """The counts, the last view, and each move's public events with the view before it."""
    rules = GAMES[game_id]
    state, dealt = rules.setup(SEATS, seed, options)
    steps, view = [(None, dealt.events_for(None))], rules.view(state, None)
    for move in play_out(rules, state, [rules.bots()["easy"]] * SEATS, Random(0)):
        steps.append((view, move.outcome.events_for(None)))
        view = rules.view(state, None)
    events = [event for _, told in steps for event in told]
    return rules.debrief.count(rules.components, events, view), view, steps


def test_tens_odds_are_those_that_the_table_showed_before_each_draw():
    counts, _, steps = played("ten")
    faced = [view.bust_chance for view, told in steps if told and isinstance(told[0], Drew)]
    expected = sum((odds.numbers + odds.currency) / odds.out_of for odds in faced)
    assert counts["draws"] == len(faced) == under(counts, "draws_at").total()
    assert counts["expected"] / CERTAIN == pytest.approx(expected, abs=0.01)
    assert counts["busts"] == under(counts, "busts_at").total() > 0
    assert counts["busts_at.0"] == counts["expected_at.0"] == 0 < counts["draws_at.0"]


def test_the_counts_agree_with_the_last_view():
    counts, view, _ = played("black-death")
    deaths = sum(disease.body_count for disease in view.diseases)
    assert under(counts, "deaths").total() == under(counts, "deaths_in").total() == deaths > 0
    assert under(counts, "infected").keys() <= under(counts, "reached").keys()
    counts, view, _ = played("ten-plagues")
    assert list(under(counts, "struck")) == list(view.plagues)
    assert counts["goals"] == sum(len(seat.completed) for seat in view.seats)
    counts, view, _ = played("exodus")
    assert sorted(under(counts, "rights")) == sorted(view.rights)
    assert under(counts, "trials").total() >= under(counts, "helped").total() > 0
    counts, view, _ = played("ten-days")
    assert under(counts, "finds").total() == under(counts, "found_in").total() > 0
    assert list(under(counts, "searches")) == [str(day) for day in range(1, 11)]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_five_questions_that_every_language_can_word(game):
    debrief, counts = GAMES[game].debrief, played(game)[0]
    assert len(debrief.questions) == 5
    assert sum(debrief.quiz(name, Counter()) is None for name in debrief.questions) == 2
    for name in debrief.questions:
        quiz = debrief.quiz(name, counts)
        assert 0 < len(quiz.right) < len(quiz.choices) <= 6
        for words in CATALOGUES.values():
            assert words.say(f"{game}.quiz.{name}")
            assert words.say(f"{game}.quiz.{name}.why", **quiz.values)
            keys = [".".join(filter(None, [game, each.key, each.name])) for each in quiz.choices]
            assert len(set(map(words.say, keys))) == len(keys)


@pytest.mark.parametrize(
    ("game", "name", "counts", "right"),
    [
        ("ten", "how_often", {"busts": 9, "turns": 91}, ["quiz.how_often.1"]),
        ("ten", "how_often", {"busts": 1, "turns": 4}, ["quiz.how_often.3"]),
        ("ten", "against_odds", {"busts": 3, "expected": 42_000}, ["quiz.against_odds.1"]),
        ("ten", "against_odds", {"busts": 4, "expected": 42_000}, ["quiz.against_odds.2"]),
        (
            "exodus",
            "most_met",
            {"trials.amalek": 3, "trials.red_sea": 3, "trials.golden_calf": 2},
            ["card.red_sea", "card.amalek"],
        ),
        ("exodus", "help_came", {"trials.amalek": 4, "helped.amalek": 2}, ["quiz.help_came.2"]),
        ("ten-plagues", "furthest", {"reached.9": 2, "reached.10": 1}, ["quiz.furthest.4"]),
        (
            "ten-plagues",
            "costliest",
            {"struck.blood": 2, "struck.hail": 1, "lost.hail": 1},
            ["plague.hail"],
        ),
        (
            "ten-days",
            "running_out",
            {"searches.1": 2, "finds.1": 2, "searches.10": 9, "finds.10": 3},
            ["quiz.running_out.3"],
        ),
        (
            "black-death",
            "best_mix",
            {"diseases.4-2": 3, "deaths.4-2": 12, "diseases.2-4": 1, "deaths.2-4": 5},
            ["quiz.best_mix.3"],
        ),
    ],
)
def test_an_answer_follows_from_the_counts(game, name, counts, right):
    quiz = GAMES[game].debrief.quiz(name, Counter(counts))
    assert [quiz.choices[index] for index in quiz.right] == list(map(Phrase, right))


def test_the_scenarios_counts_agree_with_its_body_counts_and_dates():
    counts, view, _ = played("black-death", variant="ports")
    assert any(disease.cities for disease in view.diseases)
    assert under(counts, "deaths").total() == sum(each.body_count for each in view.diseases)
    regions = GAMES["black-death"].components.regions
    thirds = {"early": 0, "mid": 1, "late": 2}
    assert under(counts, "reached_on") == {
        regions[each.region].name: 3 * each.date.year + thirds[each.date.part]
        for each in view.arrivals
    }
    assert not under(played("black-death")[0], "reached_on")


@pytest.mark.parametrize("game", GAMES)
def test_every_language_can_word_a_games_slides_and_highlights(game):
    rules, (counts, _, steps) = GAMES[game], played(game)
    events = [event for _, told in steps for event in told]
    picked = [rules.debrief.highlight(rules.components, event) for event in events]
    highlights = {each.key: each for each in picked if each}
    assert len(highlights) > 1
    for words in CATALOGUES.values():
        assert all(slide["finding"] for slide in reports.slides(rules, counts, words))
        assert not any(slide["finding"] for slide in reports.slides(rules, Counter(), words))
        for key, each in highlights.items():
            text = reports.word(words, game, f"highlight.{key}", each.values, name="Zed", table=97)
            assert "97" in text
            assert ("Zed" in text) == (each.seat is not None)


@pytest.mark.parametrize(
    ("game", "question", "one_round", "another"),
    [
        ("ten", "how_often", {"busts": 1}, {"busts": 60}),
        ("ten", "against_odds", {"busts": 1}, {"busts": 60}),
        ("exodus", "most_met", *swapped("trials.amalek", "trials.red_sea")),
        ("exodus", "help_came", {"helped.amalek": 0}, {"helped.amalek": 500}),
        ("ten-plagues", "costliest", *swapped("lost.hail", "lost.lice")),
        ("ten-days", "running_out", {"finds.1": 0}, {"finds.1": 500}),
        ("black-death", "hardest_hit", *swapped("infected.Paris", "infected.Roma")),
    ],
)
def test_the_opening_is_the_same_whatever_the_answer(game, question, one_round, another):
    rules = GAMES[game]
    rounds = [Counter({**played(game)[0], **each}) for each in (one_round, another)]
    assert rules.debrief.quiz(question, rounds[0]) != rules.debrief.quiz(question, rounds[1])
    for words in CATALOGUES.values():
        first, second = (reports.opening(rules, counts, words) for counts in rounds)
        assert first == second
        assert first["question"].endswith("?")
        assert reports.opening(rules, Counter(), words) is None


@pytest.mark.parametrize(
    ("game", "name", "counts", "saying", "small"),
    [
        (
            "ten",
            "odds",
            {"draws": 300, "draws_at.0": 100, "expected": 246_000, "busts": 30},
            "In 200 risky draws, the odds predicted about 25 busts, and we had 30.",
            False,
        ),
        ("ten", "risks", {"draws": 9, "draws_at.50": 2, "draws_at.60": 1}, "and 1 was more", True),
        ("exodus", "trials", {"trials.amalek": 20, "trials.red_sea": 1}, "“Amalek attacks”", False),
        ("exodus", "trials", {"trials.amalek": 2, "trials.red_sea": 2}, "of 2 kinds", True),
        (
            "exodus",
            "trials",
            {"trials.amalek": 2, "trials.red_sea": 2, "trials.golden_calf": 1},
            "“Amalek attacks” and “Trapped at the Red Sea”",
            True,
        ),
        ("ten-plagues", "cost", {"lost.hail": 3, "lost.lice": 3}, "Hail and Lice, with 3", True),
        ("black-death", "spread", {"infected.Paris": 1, "reached.Paris": 1}, "1 place.", True),
        (
            "black-death",
            "mixes",
            {"diseases.4-2": 30, "deaths.4-2": 120, "diseases.2-4": 1, "deaths.2-4": 5},
            "Virulence 2 with Mortality 4 scored most on average, from 1 disease.",
            True,
        ),
        ("black-death", "mixes", {"diseases.3-3": 4, "deaths.3-3": 9}, "nothing to compare", True),
        (
            "black-death",
            "mixes",
            {"diseases.4-2": 2, "deaths.4-2": 8, "diseases.2-4": 1, "deaths.2-4": 4},
            "No one mix",
            True,
        ),
    ],
)
def test_a_slide_claims_only_what_the_counts_show(game, name, counts, saying, small):
    slides = reports.slides(GAMES[game], Counter(counts), CATALOGUES["en"])
    (slide,) = (each for each in slides if each["name"] == name)
    assert saying in slide["finding"]
    assert slide["small_sample"] == small
