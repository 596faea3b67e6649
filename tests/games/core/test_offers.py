from typing import Literal

import pytest

from games.core import Offer, Pick, Text, record


@record
class Give:
    to: int
    cards: tuple[str, ...] = ()
    note: str = ""
    type: Literal["give"] = "give"


PICK_TWO = Offer(Give(1), pick=Pick("cards", ("a", "a", "b"), 2))


@pytest.mark.parametrize("cards", [("a", "a"), ("a", "b"), ("b", "a")])
def test_a_pick_takes_any_count_of_the_items_in_any_order(cards):
    assert PICK_TWO.matches(Give(1, cards))


@pytest.mark.parametrize("cards", [(), ("a",), ("b", "b"), ("a", "c"), ("a", "a", "b")])
def test_a_pick_refuses_too_few_too_many_repeats_and_strangers(cards):
    assert not PICK_TWO.matches(Give(1, cards))


def test_the_rest_of_the_action_must_match_too():
    assert not PICK_TWO.matches(Give(2, ("a", "b")))
    with_text = Offer(Give(1), text=Text("note", 20))
    assert with_text.matches(Give(1, note="anything"))
    assert not with_text.matches(Give(2, note="anything"))


def test_on_the_wire_the_open_field_is_left_out():
    assert PICK_TWO.to_data() == {
        "action": {"type": "give", "to": 1, "note": ""},
        "pick": {"field": "cards", "from": ["a", "a", "b"], "count": 2},
    }
    assert Offer(Give(1), text=Text("note", 20), anytime=True).to_data() == {
        "action": {"type": "give", "to": 1, "cards": []},
        "text": {"field": "note", "max": 20},
        "anytime": True,
    }
