"""What each game tells a review about who is ahead."""

from dataclasses import replace
from statistics import fmean

from games import GAMES
from games.core.review.model import own_expectations
from games.exodus.cards import MANNA, NOTHING_TO_EAT, RED_SEA, REPEL_AMALEK, mileage
from games.ten.cards import COLOURS, number_card
from games.ten_plagues.cards import CARDS, in_order

SEED = "1" * 32


def test_exodus_expects_more_of_a_hand_that_frees_a_side_stops_a_rival_or_arrives():
    game = GAMES["exodus"]

    def expected(card, trials=(), laid=()):
        state, _ = game.setup(2, SEED)
        state.hands[0], state.sides[0].trials = [card], list(trials)
        state.sides[0].mileage = list(laid)
        return own_expectations(game, state)[0]

    assert expected(MANNA, [NOTHING_TO_EAT]) > expected(REPEL_AMALEK, [NOTHING_TO_EAT]) + 200
    assert expected(RED_SEA) > expected(mileage(100))
    nearly = [100] * 6 + [25]
    assert expected(mileage(75), laid=nearly) > expected(mileage(50), laid=nearly) + 200


def test_ten_expects_more_of_money_and_of_a_card_that_may_yet_join_a_run():
    game = GAMES["ten"]

    def lead(numbers, tokens=5):
        state, _ = game.setup(2, SEED)
        state.players[0].cards = tuple(number_card(COLOURS[0], each) for each in numbers)
        state.players[0].tokens = tokens
        view = game.view(state, None)
        mine, theirs = game.expected_scores(view)
        return view.seats[0].score.points, mine - theirs

    joining, copy, richer = lead([2, 3, 5]), lead([2, 3, 3]), lead([2, 3, 3], tokens=8)
    assert joining[0] == copy[0]
    assert joining[1] > copy[1] < richer[1]


def test_ten_plagues_expects_more_of_a_hand_near_a_goal_and_of_a_discard_that_helps():
    game = GAMES["ten-plagues"]

    def expected(frogs, discard="hail_1", turn=0):
        state, _ = game.setup(2, SEED, first=turn)
        state.pyramid = ["four_of_one_plague", None, None, None, None]
        state.players[0].hand = in_order([*CARDS[10 : 10 + frogs], *CARDS[29::10]][:10])
        state.discards = [discard]
        return own_expectations(game, state)[0]

    assert expected(3, "frogs_9") > expected(3) > expected(2)
    assert expected(3, "frogs_9", turn=1) < expected(3, "frogs_9")


def black_deaths_lead(ratings=(3, 3), variant="normal", **changes):
    game = GAMES["black-death"]
    state, _ = game.setup(2, SEED, {"variant": variant})
    for disease, rated in zip(state.diseases, [ratings, (3, 3)], strict=True):
        disease.virulence, disease.mortality, disease.rated = *rated, True
    view = game.view(state, None)
    view = replace(view, diseases=(replace(view.diseases[0], **changes), view.diseases[1]))
    mine, theirs = game.expected_scores(view)
    return mine - theirs


def test_black_death_expects_more_of_a_catching_disease_and_less_of_units_at_an_exit():
    board, lead = GAMES["black-death"].boards[1347], black_deaths_lead
    assert lead((4, 2)) > lead((3, 3)) > lead((2, 4))
    at_exits, inland = (
        fmean(lead(units=board.squares[each][:1]) for each in regions)
        for regions in (board.exits, [each for each in board.regions if each not in board.exits])
    )
    assert at_exits < inland


def test_black_death_expects_points_of_a_great_city_nearby_until_it_has_scored():
    board = GAMES["black-death"].boards["ports"]
    region, city = next(iter(board.great_cities.items()))
    beside = next(each for each, far in city.distances.items() if far == 1)
    hoping, scored = (
        black_deaths_lead(variant="ports", units=board.squares[beside][:1], cities=cities)
        for cities in ((), (region,))
    )
    assert city.points / 2 < hoping - scored < city.points
