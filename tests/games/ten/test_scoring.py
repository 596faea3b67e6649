from itertools import combinations, groupby, product
from random import Random

import pytest

from games.ten.cards import COLOURS, NUMBER_CARDS, NUMBERS, WILDS
from games.ten.scoring import PlacedWild, points, score
from tests.games.ten.table import ALL_18_WILDS, GAME, cards


def runs(text):
    return {row.colour: row.run for row in score(cards(text)).rows if row.run}


def test_the_rulebooks_blue_1_2_3_5_7_scores_three():
    assert points(cards("blue_1,2,3,5,7")) == 3


def test_the_rulebooks_five_red_three_green_two_blue_and_one_orange_make_eleven():
    found = score(cards("red_2,3,4,5,6,9 green_1,5,6,7 blue_3,4,8 orange_2,6"))
    assert {row.colour: row.points for row in found.rows} == {
        "red": 5,
        "green": 3,
        "blue": 2,
        "orange": 1,
    }
    assert found.points == 11


def test_only_the_longest_run_of_a_colour_scores_and_duplicates_add_nothing():
    assert runs("red_1,2,2,4,5,5,6") == {"red": (4, 5, 6)}


def test_a_lone_card_is_a_run_of_one_and_no_cards_score_nothing():
    assert (points(cards("red_9")), points(())) == (1, 0)


def test_a_run_does_not_wrap_round_from_nine_to_one():
    assert points(cards("red_8,9,1")) == 2


def test_a_full_run_from_one_to_nine_scores_ten():
    red = score(cards("red_1,2,3,4,6,7,8,9,any")).rows[0]
    assert (red.points, red.bonus) == (10, 1)
    assert points(cards("red_1,2,3,4,5,6,7,8")) == 8


def test_a_coloured_wild_is_any_number_of_its_own_colour():
    assert runs("red_1,3,any blue_1,3,4") == {"red": (1, 2, 3), "blue": (3, 4)}


def test_a_numbered_wild_is_its_own_number_in_any_colour():
    assert runs("green_4,6 any_5") == {"green": (4, 5, 6)}
    assert points(cards("green_1,3 any_5")) == 2


def test_the_all_wild_is_any_number_in_any_colour():
    assert score(cards("blue_6,8 any_any")).rows[1].wilds == (PlacedWild("any_any", 7),)


def test_wilds_alone_can_make_a_run():
    assert points(cards("any_1,2,3,4,5,6,7,8,9")) == 10


def test_a_wildcard_is_used_only_once():
    assert points(cards("red_1,3 blue_1,3 any_2")) == 4


def test_a_wildcard_is_not_tied_to_a_run_before_the_end():
    assert runs("red_3,5 any_4") == {"red": (3, 4, 5)}
    later = runs("red_3,5 any_4 blue_2,3,5,6")
    assert (later["blue"], len(later["red"])) == ((2, 3, 4, 5, 6), 1)


def test_a_wild_that_fits_nowhere_is_shown_as_unplaced():
    assert score(cards("red_1,2,3,4,5,6,7,8,9,any")).unplaced_wilds == ("red_any",)


def test_one_player_can_hold_all_18_wilds():
    # Every card scores, and there is a bonus for each of two full runs at most.
    # A second would need seven numbers twice over, so there is one.
    assert points(cards(ALL_18_WILDS)) == 19


def places(card):
    suit, rank = card.split("_")
    colours = COLOURS if suit == "any" else [suit]
    return list(product(colours, NUMBERS if rank == "any" else [int(rank)]))


def plain_points(filled):
    total = 0
    for colour in COLOURS:
        stretches = groupby((colour, number) in filled for number in NUMBERS)
        longest = max((len(list(stretch)) for held, stretch in stretches if held), default=0)
        total += 10 if longest == 9 else longest
    return total


@pytest.mark.slow
def test_the_scorer_agrees_with_trying_every_place_for_every_wild():
    rng, deck = Random(10), GAME.components.deck(5)
    wilds = [card for card in deck if card in WILDS]
    for _ in range(150):
        hand = rng.sample(list(NUMBER_CARDS), rng.randint(0, 30))
        hand += rng.sample(wilds, rng.randint(1, 4))
        best = max(plain_points(set(filled)) for filled in product(*map(places, hand)))
        assert points(tuple(hand)) == best, hand


def colour_points(colour, hand, shared):
    """The best that one colour makes if it is given these shared wilds."""
    jokers = hand.count(f"{colour}_any") + ("any_any" in shared)
    gaps = [f"{colour}_{n}" not in hand and f"any_{n}" not in shared for n in NUMBERS]
    longest = max(
        high - low for low in range(10) for high in range(low, 10) if sum(gaps[low:high]) <= jokers
    )
    return 10 if longest == 9 else longest


def test_with_many_wilds_the_scorer_agrees_with_trying_every_way_to_share_them_out():
    rng = Random(12)
    for _ in range(25):
        shared = frozenset(rng.sample(cards("any_1,2,3,4,5,6,7,8,9,any"), rng.randint(5, 8)))
        hand = rng.sample(list(NUMBER_CARDS), rng.randint(0, 20))
        hand += rng.sample(cards(ALL_18_WILDS)[:8], rng.randint(0, 8))
        shares = [frozenset(share) for n in range(9) for share in combinations(shared, n)]
        best = dict.fromkeys(shares, 0)
        for colour in COLOURS:
            alone = {share: colour_points(colour, hand, share) for share in shares}
            best = {
                pool: max(alone[share] + best[pool - share] for share in shares if share <= pool)
                for pool in shares
            }
        assert points((*hand, *shared)) == best[shared], (hand, shared)


def test_the_placement_shown_is_legal_and_makes_the_score():
    rng, deck = Random(11), GAME.components.deck(5)
    wilds = [card for card in deck if card in WILDS]
    for _ in range(200):
        numbers = rng.sample(list(NUMBER_CARDS), rng.randint(0, 30))
        held = rng.sample(wilds, rng.randint(0, 18))
        found = score((*numbers, *held))
        placed = [
            (wild.card, (row.colour, wild.number)) for row in found.rows for wild in row.wilds
        ]
        assert all(place in places(card) for card, place in placed)
        assert sorted([card for card, _ in placed] + list(found.unplaced_wilds)) == sorted(held)
        filled = {NUMBER_CARDS[card] for card in numbers} | {place for _, place in placed}
        assert plain_points(filled) == found.points
