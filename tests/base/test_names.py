import unicodedata
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.base.errors import Refusal
from app.base.names import clean_name, likeness, told_apart

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t\n Lee ", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eevil\u2066\x00\x1b", "evil"),
        ("می\u200cنو", "می\u200cنو"),
        ("कि" * 24, "कि" * 24),
        (FAMILY * 24, FAMILY * 24),
        ("<script>&", "<script>&"),
    ],
)
def test_a_name_may_be_24_visible_characters_of_any_script(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    "typed",
    ["", " \n", "\u200b\u200d", "\u3164", "\u2800", "\u0301", "x" * 25, "Z" + "\u0351" * 30],
)
def test_a_blank_long_or_towering_name_is_refused(typed):
    with pytest.raises(Refusal, match="bad_name"):
        clean_name(typed)


@given(st.text(max_size=20))
def test_a_clean_name_has_no_control_and_is_clean_already(typed):
    name = clean_name("a" + typed)
    assert clean_name(name) == name
    assert not any(unicodedata.category(each) in ("Cc", "Zl", "Zp") for each in name)


def test_names_that_read_alike_are_numbered():
    names = ["Sam", "Sam (2)", "SAM", "S\u200dam", "\uff33am"]
    assert told_apart(names) == ["Sam", "Sam (2)", "SAM (3)", "S\u200dam (4)", "\uff33am (5)"]


def test_many_namesakes_take_two_tries_each():
    with patch("app.base.names.likeness", wraps=likeness) as tried:
        assert told_apart(["Sam"] * 200) == ["Sam", *(f"Sam ({n})" for n in range(2, 201))]
    assert tried.call_count <= 2 * 200
