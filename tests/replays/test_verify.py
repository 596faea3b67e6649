import hashlib
import json
from pathlib import Path

import pytest

from app.replays.game_file import GameFile
from tests.replays.released_files import relabelled
from tests.support.replays import SEED, replay, verified
from tests.support.servers import LocalServer

HASH = hashlib.sha256(SEED.encode()).hexdigest()
# Never edit it: what a release exported must verify in every later one.
RELEASED = Path(__file__).with_name("exodus-format-1.json")


@pytest.fixture
def file():
    return relabelled(json.loads(RELEASED.read_text("utf-8")))


def backwards(data):
    if isinstance(data, dict):
        return {key: backwards(data[key]) for key in reversed(data)}
    return [backwards(item) for item in data] if isinstance(data, list) else data


async def test_every_game_exports_whole_and_is_confirmed_in_any_order_of_keys(played, tmp_path):
    file = await replay(played.host, "/export")
    assert file.keys() == GameFile.model_fields.keys()
    assert (file["seed"], file["seed_hash"]) == (SEED, HASH)
    assert len(file["moves"]) == len(played.outcomes)
    end = await played.host.look()
    assert (file["result"], file["seed_hash"]) == (end["result"], end["room"]["shuffle"]["hash"])
    for player in played.players:
        assert player.token not in json.dumps(file)
        assert player.member not in json.dumps(file)
    code, said = verified(backwards(file), tmp_path, "--hash", HASH)
    assert (code, said.splitlines()[-1][:10]) == (0, "CONFIRMED.")
    assert "Tenfold's own components" in said
    assert "matches the hash that you noted" in said

    other = "f" * 32
    file |= {"seed": other, "seed_hash": hashlib.sha256(other.encode()).hexdigest()}
    assert verified(file, tmp_path)[0] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_released_file_is_confirmed_however_it_was_saved(file, encoding, tmp_path):
    text = json.dumps(file, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    text = text.replace('"seat": 1,', '"seat": 1.0,')
    code, said = verified(text.encode(encoding), tmp_path, "--hash", f"{HASH[:4]} {HASH[4:12]}…")
    assert code == 0
    assert "begins like the hash that you noted" in said
    assert "It ended early" in said


FORGERIES = {
    "hash in the file": lambda file: file.update(seed="f" * 32),
    "start of the game": lambda file: file["first_views"][1]["hand"].pop(),
    "cannot be played with": lambda file: file.update(first=7),
    "Move 4 is not allowed": lambda file: file["moves"][3].update(seat=0),
    "Move 1 is not allowed": lambda file: file["moves"][0].update(action={"type": "fly"}),
    "Move 12 does not lead": lambda file: file["events"][-1].update(to=[0]),
    "saw more happen": lambda file: file["moves"].pop(),
    "does not end in the way": lambda file: file["result"].update(reason="arrived"),
    "other scores": lambda file: file["result"]["standings"][0].update(score=1000),
    "table at the end": lambda file: file["last_views"][0].update(deck=0),
    "from this position": lambda file: file.update(from_replay=True),
}


@pytest.mark.parametrize("why", FORGERIES)
def test_a_forgery_is_refuted_with_the_reason(file, why, tmp_path):
    FORGERIES[why](file)
    code, said = verified(file, tmp_path)
    assert code == 1
    assert said.splitlines()[-1].startswith("REFUTED.")
    assert why in said


def test_leaving_a_hand_out_or_adding_a_start_is_a_forgery_too(file, tmp_path):
    assert verified(file | {"start": {"format": 1}}, tmp_path)[0] == 1
    del file["last_views"][0]["hand"]
    assert verified(file, tmp_path)[0] == 1


def test_what_can_be_swapped_unnoticed_is_said_not_to_be_vouched_for(file, tmp_path):
    file["seats"].reverse()
    code, said = verified(file | {"pack": "Printed"}, tmp_path)
    unchecked = "".join(line for line in said.splitlines() if line.startswith("Not vouched for"))
    assert code == 0
    for each in "names", "bots", "changed hands", "pack's name", "typed", "game that took place":
        assert each in unchecked
    assert said.endswith("Nothing else is vouched for.\n")
    assert "The file says that seat" not in said


async def test_a_seat_that_changed_hands_is_exported_and_mentioned(sqlite_url, tmp_path):
    async with LocalServer(sqlite_url, away_seconds=0.2) as server:
        ann, _ = await server.table()
        await ann.give_away(1)
        await ann.send("finish")
        file = await replay(ann, "/export")
    assert [seat["changed_hands"] for seat in file["seats"]] == [False, True]
    code, said = verified(file, tmp_path)
    assert (code, said.count("The file says that seat")) == (0, 1)
    assert "seat 1 (counting from 0) changed hands" in said


def test_another_noted_hash_refutes_and_a_mistyped_one_does_not(file, tmp_path):
    code, said = verified(file, tmp_path, "--hash", "0" * 64)
    assert (code, "The hash that you noted is not" in said) == (1, True)
    assert verified(file, tmp_path, "--hash", HASH[:7])[0] == 2
    assert verified(file, tmp_path, "--hash", HASH.upper())[0] == 0


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"rules_version": 99}, "rules version differs: the game was played under version 99"),
        ({"rules_version": 0}, "The rules version differs"),
        ({"last_rules_version": 99, "moves": []}, "The rules version differs"),
        ({"game": "chess"}, "does not know the game 'chess'"),
        ({"result": {"reason": "broken", "standings": []}}, "broke on its server"),
    ],
)
def test_what_cannot_be_judged_is_neither_confirmed_nor_refuted(file, change, why, tmp_path):
    code, said = verified(file | change, tmp_path)
    assert (code, "CANNOT TELL." in said, why in said) == (4, True, True)


def test_a_bad_file_gets_a_plain_message(file, tmp_path, tenfold):
    bad = [
        (b"", "not JSON"),
        (RELEASED.read_bytes()[:900], "part of it is missing"),
        (b"\x89PNG\r\n\x1a\n", "not Unicode text"),
        (b"[" * 100_000, "not a game"),
        (b"9" * 5000, "not a game"),
        ({"error": {"code": "not_finished"}}, "not a game"),
        (file | {"version": 2}, "newer Tenfold"),
        (file | {"version": -3}, "'version'"),
        (file | {"seed": "\ud800"}, "'seed'"),
        (file | {"moves": [{"seat": "0", "action": {}}]}, "'moves.0.seat'"),
    ]
    for content, why in bad:
        code, said = verified(content, tmp_path)
        assert (code, why in said) == (3, True), said
    for path in tmp_path, tmp_path / "missing.json":
        assert tenfold("verify", str(path)).exit_code == 3
    assert not (tmp_path / "data").exists()


def test_the_manual_names_every_field():
    manual = (Path(__file__).parents[2] / "docs/build/files.md").read_text("utf-8")
    assert [name for name in GameFile.model_fields if f"`{name}`" not in manual] == []
