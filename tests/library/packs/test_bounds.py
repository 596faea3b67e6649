import json
import re

import pytest

from app.library.packs.files import BadPack, export, read_pack
from games import GAMES
from games.black_death.geography import MOST_BENDS, MOST_LINES, MOST_REGIONS, MOST_SQUARES, YEARS
from tests.library.packs.samples import HOUSE

MILEAGE = "25 = 10\n50 = 14\n75 = 14\n100 = 26\n150 = 6"
DOTTED = ".".join("a" * 20_000)


@pytest.fixture
def read(tmp_path):
    def read_back(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return read_pack(tmp_path / "mine.toml", GAMES)

    return read_back


def lines(pattern, count):
    return "".join(pattern.format(number) + "\n" for number in range(count))


PAST_A_LIMIT = {
    "dotted key": (f"\n\n{DOTTED} = 1", "line 3: a key may have at most 8 dots"),
    "dotted header": (f"[{DOTTED}]", "at most 8 dots"),
    "dotted header of a list": (f"[[{DOTTED}]]", "at most 8 dots"),
    "dotted key in braces": (f"x = {{ {DOTTED} = 1 }}", "at most 8 dots"),
    "quoted parts": (" . ".join(['"=,#"', "'['"] * 5000) + " = 1", "at most 8 dots"),
    "after a long string": (f'x = """\n\\"""\'#\n""""\n{DOTTED} = 1', "line 4: a key"),
    "after a literal string": (f"x = '''\n\"\\''''\n{DOTTED} = 1", "line 3: a key"),
    "after a comment": (f'# """\n{DOTTED} = 1', "line 2: a key"),
    "many dotted keys": (lines("k{}.a.a.a.a.a.a.a = 1", 10_000), "at most 50,000 keys and values"),
    "many tables": (lines("[t{}]", 60_000), "at most 50,000"),
    "many items": ("x = [" + "0," * 400_000 + "]", "at most 50,000"),
    "deep lists": ("x = " + "[" * 200 + "]" * 200, "nested at most 8 deep"),
    "deep tables": ("x = " + "{a=" * 200 + "1" + "}" * 200, "nested at most 8 deep"),
    "long decimal": ("x = " + "9" * 5000, "at most 100 characters"),
    "long hexadecimal": ("game = 0x" + "f_f" * 300_000, "at most 100 characters"),
    "long fraction": ("x = 1." + "1" * 900_000, "at most 100 characters"),
    "vast deck": (
        HOUSE.replace(MILEAGE, "".join(f"{miles} = 200\n" for miles in range(1, 701))),
        "mileage: must add up to at most 20,000 cards",
    ),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_pack_past_a_limit_is_refused_by_that_limit(read, case):
    text, saying = PAST_A_LIMIT[case]
    with pytest.raises(BadPack, match=saying):
        read(text)


@pytest.mark.parametrize("game", GAMES)
def test_no_count_of_a_billion_is_set_up(read, game):
    text = re.sub(r"(^|\s)#.*", "", export(GAMES[game]))
    numbers = re.finditer(r"(?m)^(\S+) = .*?(?<![\w.])(\d+)(?=[\],} ]|$)", text)
    one_for_each_key = {found[1]: found for found in numbers}
    assert one_for_each_key
    for found in one_for_each_key.values():
        with pytest.raises(BadPack, match="must"):
            read(f"{text[: found.start(2)]}{10**9}{text[found.end(2) :]}")


def test_a_long_or_unprintable_key_makes_one_short_line_of_the_log(read):
    with pytest.raises(BadPack) as refusal:
        read(HOUSE.replace("manna", '"\\n\\u001b' + "x" * 500_000 + '"'))
    said = str(refusal.value)
    assert (len(said) < 1000, said.isprintable(), "must be one of" in said) == (True, True, True)


def test_comments_and_strings_may_hold_anything(read):
    noise = "[{.=," * 20_000 + "9" * 200
    pack = read(f"# {noise}\n" + HOUSE.replace("My pack", "[[[[[[[[[.........#'"))
    assert (pack.name, pack.rules.components) == (
        "[[[[[[[[[.........#'",
        GAMES["exodus"].components,
    )


def test_the_largest_deck_and_the_largest_map_open(read):
    deck = HOUSE.replace(MILEAGE, "".join(f"{miles} = 200\n" for miles in range(1, 101)))
    assert len(read(deck).rules.components.mileage) == 100

    text = export(GAMES["black-death"]).partition("[[regions]]")[0]
    ids = ["yerushalayim", "lisboa", *(f"r{number}" for number in range(MOST_REGIONS - 2))]
    squares = "".join(f"{{ modifier = -1, year = {year} }}," for year in YEARS) * MOST_SQUARES
    for id_ in ids:
        text += f'[[regions]]\nid = "{id_}"\nname = "A"\nlat = 1.5\nlon = 1.5\nentry = true\n'
        text += f'exit = "east"\nshift = [1.5, 1.5]\nsquares = [{squares}]\n'
    pairs = [(one, other) for gap in (1, 2, 3) for one, other in zip(ids, ids[gap:], strict=False)]
    for pair in pairs[:MOST_LINES]:
        text += f"[[lines]]\nbetween = {json.dumps(pair)}\nmodifier = 1\nsea = true\n"
        text += f"via = [{'[1.5, 1.5,],' * MOST_BENDS}]\n"
    assert len(read(text).rules.components.lines) == MOST_LINES
