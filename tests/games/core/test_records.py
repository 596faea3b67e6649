from typing import Literal

import pytest

from games.core import BadData, from_data, record, to_data


@record
class Bid:
    amount: int
    cards: tuple[str, ...] = ()
    type: Literal["bid"] = "bid"


@record
class Fold:
    type: Literal["fold"] = "fold"


def test_records_survive_the_trip_through_plain_data():
    value = {"a": [Bid(3, ("x", "y")), Fold(), None]}
    assert from_data(dict[str, list[Bid | Fold | None]], to_data(value)) == value


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ([], "must be an object"),
        ({}, "type: must be one of bid, fold"),
        ({"type": ["bid"]}, "type: must be one of bid, fold"),
        ({"type": "bid"}, "amount: is missing"),
        ({"type": "bid", "amount": True}, "amount: must be a whole number"),
        ({"type": "bid", "amount": 1.0}, "amount: must be a whole number"),
        ({"type": "bid", "amount": "1"}, "amount: must be a whole number"),
        ({"type": "bid", "amount": 1, "cards": "xy"}, "cards: must be a list"),
        ({"type": "bid", "amount": 1, "cards": ["x", 1]}, "cards: item 2: must be text"),
        ({"type": "fold", "amount": 1}, "amount: is not a known field"),
    ],
)
def test_nothing_is_coerced_and_the_complaint_names_the_field(data, complaint):
    with pytest.raises(BadData) as error:
        from_data(Bid | Fold, data)
    assert str(error.value) == complaint
