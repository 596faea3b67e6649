from games.ten_plagues.actions import Complete, DiscardToComplete, TakeDiscard
from games.ten_plagues.cards import Plague
from tests.games.ten_plagues.table import GAME, Table, cards, plagues_table


def test_a_learner_who_follows_the_tips_wins_a_goal_on_the_first_turn():
    guide = GAME.guide
    table = Table(GAME.setup(2, guide.seed, guide.options, guide.first)[0])

    def tips():
        return GAME.tips(table.view(0), table.offers(0))

    assert tips() == ["goal", "take"]
    table.play(0, TakeDiscard("locusts_10"))
    assert tips() == ["goal", "ready"]
    table.play(0, DiscardToComplete("hail_2"))
    assert tips() == ["goal", "lay"]
    laid = cards("frogs 1, lice 9, wild_beasts 6, locusts 10")
    table.play(0, Complete("one_of_each_animal", laid))
    assert tips() == ["plagues", "blood"]


def test_what_an_event_asks_comes_before_any_other_tip():
    table = plagues_table(struck=[Plague.BLOOD]).strike(Plague.FROGS)
    assert GAME.tips(table.view(0), table.offers(0))[0] == "frogs"
