import pytest

from games.exodus.cards import CLEAN_WATER, ENOUGH_FOOD
from tests.games.exodus.table import exodus_table
from tests.support.staging import staged


@pytest.fixture
def with_rights():
    """Games in which seat 0 is to draw, and seats 1 and 2 each hold a Right."""
    table = exodus_table(seats=3, hands={1: [ENOUGH_FOOD], 2: [CLEAN_WATER]})
    return staged("exodus", table.state)
