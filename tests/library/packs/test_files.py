import re
from random import Random

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.library.packs import trial
from app.library.packs.files import BadPack, export, read_pack
from games import GAMES
from games.core import play_out, random_bot
from tests.library.packs.samples import HOUSE, STRIDES

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def read(tmp_path):
    def read_back(content, name="mine.toml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_pack(tmp_path / name, GAMES)

    return read_back


@every_game
def test_an_export_is_commented_holds_the_house_components_and_passes_the_check(
    game, tenfold, tmp_path, read
):
    exported = tenfold("pack", "export", game).stdout
    assert "ours" in exported
    assert read(exported).rules.components == GAMES[game].components
    checked = tenfold("pack", "check", str(tmp_path / "mine.toml"), "--games", "1")
    assert checked.exit_code == 0
    assert re.findall(r"(\d) seats: 1 games", checked.stdout) == list(map(str, GAMES[game].seats))


def test_the_check_passes_where_the_output_cannot_spell_the_packs_name(tmp_path):
    (tmp_path / "mine.toml").write_text(HOUSE.replace("My pack", "Łódź"), "utf-8")
    command = ["pack", "check", str(tmp_path / "mine.toml"), "--games", "1"]
    checked = CliRunner(charset="cp1252").invoke(cli, command)
    assert (checked.exit_code, "Łódź".encode() in checked.stdout_bytes) == (0, True)


def test_an_export_never_overwrites_a_file(tenfold, tmp_path):
    path = tmp_path / "mine.toml"
    assert tenfold("pack", "export", "exodus", "-o", str(path)).exit_code == 0
    path.write_text("an evening's typing")
    assert tenfold("pack", "export", "exodus", "-o", str(path)).exit_code == 1
    assert path.read_text() == "an evening's typing"


@every_game
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_pack_saved_by_notepad_reads_the_same(read, game, encoding, newline):
    text = export(GAMES[game]).replace("My pack", "Zoë's").replace("\n", newline)
    pack = read(text.encode(encoding), "Mine.TOML.txt")
    assert (pack.id, pack.name, pack.rules.components) == ("Mine", "Zoë's", GAMES[game].components)


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "Zoë's"), ("cp1250", "Łódź")])
def test_a_pack_in_a_code_page_is_not_guessed_at(read, encoding, name):
    with pytest.raises(BadPack, match="choose the encoding UTF-8"):
        read(HOUSE.replace("My pack", name).encode(encoding))


def test_no_break_spaces_and_capitals_in_the_games_id_are_forgiven(read):
    pasted = HOUSE.replace(" = ", "\xa0=\xa0").replace('"exodus"', '"Exodus"')
    assert read(pasted).rules.components == GAMES["exodus"].components


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        ("", "but is missing from the top of the file"),
        (HOUSE.replace('"exodus"', '"chess"'), "but is 'chess'"),
        (HOUSE.replace('"My pack"', "7"), "name: must be text"),
        (HOUSE.replace("manna = 6", 'manna = "six"'), "helps: manna: must be a whole number"),
        (HOUSE.replace("manna = 6", "manna = 6000"), "manna: must be a count from 0 to 200"),
        (HOUSE.replace("manna = 6", "quail = 6"), "helps: quail: must be one of"),
        (HOUSE.replace("[helps]", "[help]"), "help: is not a known field"),
        (HOUSE.replace("manna = 6", "manna = six"), "'manna = six'"),
        (HOUSE.replace("manna = 6", "manna = 6\nmanna = 5"), "'manna = 5'"),
        (HOUSE.replace('"My pack"', "\u201cMine\u201d"), "Use straight quotes"),
        (HOUSE + "x = " + "[" * 5000, "nested at most 8 deep"),
        (HOUSE + "#" * 2**20, "at most 1 MiB"),
        (b"PK\x03\x04\x81\x8d", "not UTF-8 text"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "binary",
)
def test_a_wrong_pack_is_refused_with_the_file_the_key_and_the_cause(read, content, saying):
    with pytest.raises(BadPack, match=r"mine\.toml: ") as refusal:
        read(content)
    assert saying in str(refusal.value)


@every_game
@pytest.mark.slow
def test_a_pack_with_any_number_mistyped_is_refused_by_its_key_or_can_be_played(read, game):
    text, rng, played = re.sub(r"(^|\s)#.*", "", export(GAMES[game])), Random(game), 0
    numbers = list(re.finditer(r"\b\d+\b", text))
    for attempt in range(40):
        number, typed = (
            rng.choice(numbers),
            rng.choice(["0", "1", "-1", "9", "150", "9" * 20, "2.5"]),
        )
        try:
            rules = read(text[: number.start()] + typed + text[number.end() :]).rules
        except BadPack as refusal:
            assert "cannot be set up" not in str(refusal)
            continue
        state, _ = rules.setup(rng.choice(rules.seats), f"{attempt:032x}")
        list(play_out(rules, state, [random_bot] * state.seats, rng))
        played += 1
    assert played > 3


def test_the_check_fails_on_a_missing_file_and_on_a_game_that_does_not_end(
    tenfold, tmp_path, monkeypatch
):
    path = tmp_path / "strides.toml"
    missing = tenfold("pack", "check", str(path))
    assert (missing.exit_code, missing.stderr) == (1, f"{path}: No such file or directory\n")
    path.write_text(STRIDES, "utf-8")
    monkeypatch.setattr(trial, "CHANGES_PER_GAME", 10)
    endless = tenfold("pack", "check", str(path))
    assert endless.exit_code == 1
    assert "had not ended after 10 moves" in endless.stderr
