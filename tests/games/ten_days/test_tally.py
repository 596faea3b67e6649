from games.ten_days.cards import Card
from games.ten_days.state import Step
from games.ten_days.tally import Tally
from tests.games.ten_days.table import SPARE, days_table


def test_the_tally_shows_everyone_how_each_hand_came_to_its_size():
    gear = [Card.SLINGSHOT, Card.LIGHT_FINGERS, Card.TOOL_BELT]
    table = days_table(at=(1, 1), hands={0: gear, 1: [SPARE] * 4}, step=Step.GEAR)
    table.play(0, Card.TOOL_BELT)
    table.play(0, Card.SLINGSHOT, on=1)
    table.play(0, Card.LIGHT_FINGERS, on=1)
    table.discard_to_move(1, SPARE, 0)
    assert [seat.tally for seat in table.view(None).seats] == [
        Tally(drawn=1, stolen=1, played=3),
        Tally(walked=1, lost=3),
    ]
