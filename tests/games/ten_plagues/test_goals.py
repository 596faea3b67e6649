from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.core import BadData, to_data
from games.ten_plagues import TenPlagues
from games.ten_plagues.cards import (
    ANIMALS,
    BIT,
    CARDS,
    Plague,
    card_set,
    cards_in,
    number_of,
    plague_of,
)
from games.ten_plagues.completions import completions, pools, spare_cards
from games.ten_plagues.goals import AnyOf, Groups, OfEach, Run, Total, as_it_stands
from games.ten_plagues.nearness import nearness
from tests.games.ten_plagues.table import GAME, cards

HOUSE = {
    name: as_it_stands(face.goal, Plague.HAIL) for name, face in GAME.components.pyramid.items()
}
GOALS = HOUSE | {
    "uneven_groups": Groups("number", (1, 3, 2, 2)),
    "low_animals": AnyOf(3, ANIMALS, (1, 2, 3)),
    "exact_total": Total(4, 17, 17),
    "total_between": Total(3, 26, 27),
    "low_total_in_one_plague": Total(2, at_most=6, one_plague=True),
}

# A set that completes each card, and one that narrowly fails.
EXAMPLES = {
    "three_each_of_two_numbers": ("blood 1 2, lice 1 2, hail 1", "hail 2", "boils 1"),
    "three_each_of_two_plagues": ("blood 1 2 3, lice 1 2", "lice 9", "blood 9"),
    "four_of_one_plague": ("hail 1 4 9", "hail 2", "lice 1"),
    "four_of_one_number": ("blood 7, lice 7, hail 7", "boils 7", "hail 8"),
    "seven_animals": ("frogs 1 2, lice 3 4, wild_beasts 5 6", "locusts 1", "pestilence 1"),
    "eight_odd": ("blood 1 3 5 7 9, lice 1 3", "hail 9", "hail 10"),
    "eight_even": ("blood 2 4 6 8 10, lice 2 4", "hail 10", "hail 1"),
    "one_of_each_animal": ("frogs 1, lice 2, wild_beasts 3", "locusts 4", "lice 4"),
    "first_five_plagues": ("blood 1, frogs 1, lice 2, wild_beasts 3", "pestilence 4", "boils 4"),
    "last_five_plagues": ("hail 1, locusts 1, darkness 2, firstborn 3", "boils 4", "pestilence 4"),
    "run_of_seven": ("blood 5 6 7, lice 8 9 10", "hail 4", "hail 1"),
    "three_of_the_current_plague": ("hail 1 2", "hail 9", "lice 3"),
    "one_of_each_plague": (", ".join(f"{p} 1" for p in list(Plague)[1:]), "blood 5", "hail 5"),
    "three_each_of_three_numbers": ("blood 1 2 3, lice 1 2 3, hail 1 2", "boils 3", "boils 2"),
    "four_and_three_of_two_plagues": ("blood 1 2 3 4, lice 1 2", "lice 3", "blood 5"),
    "six_totalling_12_or_less": ("blood 1 2 3, lice 1 2", "hail 3", "hail 4"),
    "six_totalling_54_or_more": ("blood 8 9 10, lice 9 10", "hail 8", "hail 7"),
    "run_of_nine": ("blood 1 2 3 4, lice 5 6 7 8", "hail 9", "hail 10"),
    "five_of_one_number": ("blood 7, lice 7, hail 7, boils 7", "frogs 7", "frogs 6"),
    "five_of_one_plague": ("hail 1 4 6 9", "hail 2", "lice 1"),
    "four_each_of_two_plagues": ("blood 1 2 3 4, lice 1 2 3", "lice 9", "blood 9"),
    "two_of_each_animal": (
        "frogs 1 2, lice 1 2, wild_beasts 1 2, locusts 1",
        "locusts 2",
        "lice 3",
    ),
    "run_of_three_in_one_plague": ("hail 4 5", "hail 6", "lice 6"),
    "three_of_one_plague_totalling_20": ("hail 4 6", "hail 10", "hail 9"),
}


def meets(goal, laid):
    """The goals, read as plainly as possible."""
    plagues, numbers = [plague_of(card) for card in laid], sorted(map(number_of, laid))
    if getattr(goal, "one_plague", False) and len(set(plagues)) > 1:
        return False
    match goal:
        case Groups(alike, sizes):
            return sorted(Counter(plagues if alike == "plague" else numbers).values()) == sorted(
                sizes
            )
        case OfEach(count, wanted):
            return sorted(plagues) == sorted(wanted * count)
        case AnyOf(_, of_plagues, of_numbers):
            return set(plagues) <= set(of_plagues or plagues) and set(numbers) <= set(
                of_numbers or numbers
            )
        case Run(count):
            return numbers == list(range(numbers[0], numbers[0] + count))
        case Total(_, at_least, at_most):
            return (at_least or 0) <= sum(numbers) <= (at_most or 100)


def valid_sets(goal, hand):
    return {card_set(laid) for laid in combinations(hand, goal.size) if meets(goal, laid)}


def hands_near(goal, rng, count):
    """Hands of eleven, from random ones to ones that meet the goal in several ways."""
    for _ in range(count):
        hand = set(rng.sample(CARDS, rng.randrange(12 - goal.size)))
        for _ in range(rng.randrange(2 * goal.size + 2)):
            if wanted := cards_in(nearness(goal, card_set(hand)).wanted):
                hand.add(rng.choice(wanted))
        yield sorted(hand) + rng.sample(sorted(set(CARDS) - hand), 11 - len(hand))


def test_the_house_deck_is_24_cards_worth_2_3_or_5_points():
    points = Counter(face.points for face in GAME.components.pyramid.values())
    assert points == {2: 11, 3: 7, 5: 6}


@pytest.mark.parametrize("name", HOUSE)
def test_each_house_goal_takes_its_set_and_refuses_a_near_miss(name):
    most, right, wrong = map(cards, EXAMPLES[name])
    assert completions(HOUSE[name], card_set(most + right)) == (card_set(most + right),)
    assert completions(HOUSE[name], card_set(most + wrong)) == ()


def test_runs_do_not_wrap():
    assert not completions(Run(3, one_plague=True), card_set(cards("hail 9 10 1")))


def test_the_groups_within_one_goal_use_different_plagues():
    assert not completions(Groups("plague", (3, 3)), card_set(cards("hail 1 2 3 4 5 6")))


@pytest.mark.parametrize("name", GOALS)
@pytest.mark.slow
def test_completions_and_their_pools_agree_with_brute_force(name):
    goal, met = GOALS[name], 0
    for hand in hands_near(goal, Random(name), 40):
        valid, held = valid_sets(goal, hand), card_set(hand)
        met += bool(valid)
        assert set(completions(goal, held)) == valid
        offered = {
            card_set(laid)
            for pool in pools(goal, held)
            for laid in combinations(cards_in(pool), goal.size)
        }
        assert offered == valid
        spare = [card for card in hand if any(not laid & BIT[card] for laid in valid)]
        assert spare_cards(goal, held) == card_set(spare)
    assert met >= 5


@pytest.mark.parametrize("name", GOALS)
@pytest.mark.slow
def test_the_cards_missing_are_the_fewest_that_brute_force_can_find(name):
    # `missing` is the true distance if it is 0 just when the goal is met, no card lowers it by
    # more than one, and some card does lower it.
    goal, rng = GOALS[name], Random(name)
    for hand in hands_near(goal, rng, 15):
        held = card_set(hand)
        missing, towards, wanted = nearness(goal, held)
        assert (missing == 0) == bool(valid_sets(goal, hand))
        for card in set(CARDS) - set(hand):
            nearer = missing - nearness(goal, held | BIT[card]).missing
            assert nearer == bool(wanted & BIT[card])
        assert towards & held == towards
        for _ in range(missing):
            towards |= BIT[rng.choice(cards_in(nearness(goal, towards).wanted))]
        assert towards.bit_count() == goal.size
        assert meets(goal, cards_in(towards))


@pytest.mark.parametrize("name", [name for name, goal in GOALS.items() if goal.size <= 3])
@pytest.mark.slow
def test_small_goals_are_as_near_as_the_nearest_set_in_the_whole_deck(name):
    goal = GOALS[name]
    everything = valid_sets(goal, CARDS)
    for hand in map(card_set, hands_near(goal, Random(name), 30)):
        assert nearness(goal, hand).missing == min((s & ~hand).bit_count() for s in everything)


def test_ten_odd_cards_are_one_pool_and_not_45_sets():
    hand = card_set(cards("blood 1 3 5 7 9, lice 1 3 5 7 9"))
    assert len(completions(HOUSE["eight_odd"], hand)) == 45
    assert pools(HOUSE["eight_odd"], hand) == (hand,)


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [
        ({"kind": "flush"}, "kind: must be one of groups"),
        ({"kind": "run", "count": 11}, "must ask for 1 to 10 cards, not 11"),
        ({"kind": "run"}, "count: is missing"),
        ({"kind": "groups", "alike": "number", "sizes": [3, 0]}, "sizes: each must be at least 1"),
        ({"kind": "groups", "alike": "number", "sizes": []}, "must ask for 1 to 10 cards, not 0"),
        (
            {"kind": "of_each", "count": 1, "plagues": ["flies"]},
            "plagues: item 1: must be one of blood",
        ),
        ({"kind": "of_each", "count": 1, "plagues": ["hail", "hail"]}, "plagues: must not list"),
        ({"kind": "any_of", "count": 2, "numbers": [11]}, "numbers: each must be from 1 to 10"),
        ({"kind": "any_of", "count": 2, "numbers": [1], "plagues": ["hail"]}, "count: the deck"),
        ({"kind": "total", "count": 3}, "a total needs at_least"),
        ({"kind": "total", "count": 3, "at_most": 5, "one_plague": True}, "no 3 cards make"),
        ({"kind": "of_current_plague", "count": 0}, "must ask for 1 to 10 cards"),
    ],
)
def test_a_bad_goal_is_refused_by_name(goal, complaint):
    with pytest.raises(BadData, match=f"pyramid: mine: goal: {complaint}"):
        TenPlagues({"pyramid": {"mine": {"points": 2, "goal": goal}}})


@pytest.mark.parametrize(
    ("names", "points", "count", "complaint"),
    [
        (["mine"], 0, 3, "mine: points: must be from 1 to 99"),
        (["My Card"], 2, 3, "My Card: a name is"),
        (range(14), 2, 3, "at least 15 cards"),
        (range(24), 2, 10, "at least 15 cards"),
        (range(201), 2, 3, "at most 200 cards"),
    ],
)
def test_a_bad_pyramid_deck_is_refused(names, points, count, complaint):
    face = {"points": points, "goal": to_data(Run(count))}
    with pytest.raises(BadData, match=complaint):
        TenPlagues({"pyramid": {str(name): face for name in names}})
