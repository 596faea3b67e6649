from app.base.codes import ALPHABET, new_code, read_code


def test_a_code_has_no_vowel_or_look_alike_and_reads_back_however_it_is_typed():
    assert not set(ALPHABET) & set("AEIOUYL012568")
    code = new_code()
    assert read_code(f" {code[:2]}\u2013{code[2:4]} {code[4:]}".lower()) == code
    assert read_code(code[:5]) is None
