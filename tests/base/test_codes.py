import pytest

from app.base.codes import ALPHABET, CARD_LENGTH, new_code, read_code, read_teacher_key


def test_a_code_has_no_vowel_or_look_alike_and_reads_back_however_it_is_typed():
    assert not set(ALPHABET) & set("AEIOUYL012568")
    code = new_code()
    assert read_code(f" {code[:2]}\u2013{code[2:4]} {code[4:]}".lower()) == code
    assert read_code(code[:5]) is None


@pytest.mark.parametrize(
    "typed",
    [
        "\uff22\uff23\uff24\u30fc\uff13\uff14\uff17\u3002",
        "\u200fBCD\u200b347\u202c\ufe0f\u3164",
        "bcd\u00ad347.",
        "\u201cBCD 347\u201d!",
    ],
)
def test_width_invisible_marks_and_punctuation_do_not_matter(typed):
    assert read_code(typed) == "BCD347"
    assert read_code(typed + "fg", CARD_LENGTH) == "BCD347FG"
    assert read_teacher_key(typed * 4) == "BCD3-47BC-D347-BCD3-47BC-D347"
    assert read_code(typed + "\u00e9") is None


def test_a_text_far_too_long_for_a_code_is_not_read():
    assert read_code("BCD347" + "\u0301" * 100) == "BCD347"
    assert read_code("BCD347" + "\u0301" * 8000) is None
