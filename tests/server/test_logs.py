import json
import logging
import re
import sys

import pytest
from sqlalchemy import text

from app.base import logs
from app.base.errors import Refusal
from app.base.settings import Settings
from tests.support.admin import TOKEN, Admin
from tests.support.classes import new_class
from tests.support.clients import refused
from tests.support.servers import ServerProcess
from tests.support.waiting import eventually

FAULTY = (sys.executable, "-m", "tests.server.faulty")


async def a_day_with_failures(server):
    """Returns all that must not be logged."""
    admin = Admin(server)
    server.http.headers["X-Forwarded-For"] = "203.0.113.77"
    ann = await server.create("Wilhelmina", passphrase="open sesame")
    ben = await server.join(ann.code, "Bartholomew")
    await ann.send("start")
    async with ben.socket() as socket:
        await socket.next("update")
        await socket.send(id=1, type="rename", name="Rumpelstiltskin")
        assert (await socket.next("error"))["error"]["code"] == "room_failed"
        await socket.connection.send(b"Rumpelstiltskin \xff", text=True)
        assert await socket.close_code() == 1007
    assert (await server.http.get(f"{ann.path}/summary")).status_code == 500

    teacher = await new_class(server, title="Kestrels", passphrase="open sesame")
    cards = await teacher.enrol("Ada Lovelace", "Grace Hopper")
    pupils = [await teacher.pupil(card=card["secret"]) for card in cards]
    await teacher.send("start")
    table = await pupils[0].table()
    with refused("bad_token"):
        await Admin(server, "a-wrong-guess").find("Lovelace")
    (found,) = await admin.find("Lovelace")
    await admin.get(f"/pupils/{found['pupil']}")
    await admin.delete(f"/pupils/{found['pupil']}")
    key = (await admin.post(f"/classes/{teacher.code}/teacher-key"))["token"]
    for path in f"/rooms/{ann.code}", f"/classes/{teacher.code}":
        await admin.post(f"{path}/end")
        await admin.delete(path)

    private = ["Wilhelmina", "Bartholomew", "Rumpelstiltskin", "Kestrels", "Lovelace", "Hopper"]
    private += [TOKEN, key, "open sesame", "a-wrong-guess", "203.0.113.77", "127.0.0.1"]
    private += [card[field] for card in cards for field in ("name", "secret")]
    return private + [each for who in (ann, ben, teacher, table) for each in (who.code, who.token)]


async def test_a_real_servers_log_tells_what_happened_and_holds_nothing_private(tmp_path, capfd):
    settings = {"admin_token": TOKEN, "passphrase": "open sesame", "log_level": "DEBUG"}
    async with ServerProcess(FAULTY, data_dir=tmp_path, **settings) as server:
        private = await a_day_with_failures(server)
    log = capfd.readouterr().err
    assert [each for each in private if each in log] == []

    entries = [json.loads(line) for line in log.splitlines()]
    told = [entry["message"] for entry in entries if entry["level"] == "info"]
    assert {"The database was migrated", "Tenfold started", "Tenfold stopped"} <= set(told)
    assert f"Started server process [{server.process.pid}]" in told
    assert sum(message.startswith("The admin") for message in told) == 7
    failures = [entry["exceptions"] for entry in entries if "exceptions" in entry]
    kinds = [[each["type"] for each in chain] for chain in failures]
    for chain in ["KeyError", "ValueError"], ["ExceptionGroup", "LookupError"], ["ValueError"]:
        assert chain in kinds
    assert failures[0][0]["stack"][-1].endswith("_fail_in_a_handler")


def test_text_lines_are_as_discreet(capsys):
    logs.configure(Settings(log_format="text"))
    try:
        int("Wilhelmina")
    except ValueError:
        logging.getLogger("library").exception("%s took %d", "203.0.113.77", 7)
    lines = capsys.readouterr().err
    assert re.fullmatch(r"\S+ ERROR \? took 7\n  ValueError\n    \S+ test_text_\w+\n", lines)


@pytest.fixture
def logged(capsys):
    """Gives each line so far as its message and its count of repeats."""
    logs.configure(Settings(log_format="json"))
    capsys.readouterr()
    entries = []

    def so_far():
        entries.extend(map(json.loads, capsys.readouterr().err.splitlines()))
        return [(entry["message"], entry.get("repeats")) for entry in entries]

    return so_far


def test_a_repeated_line_is_counted_and_no_distinct_line_or_deed_is_lost(logged, monkeypatch):
    monkeypatch.setattr(logs, "MOST_COUNTED", 3)
    log = logging.getLogger("app.test")
    for _ in range(1000):
        log.warning("No answer")
        logging.getLogger("library").error("Lost %s", object())
    for room in "abc":
        log.warning("Broken", extra={"room": room})
        log.info("The admin exported a pupil")
    firsts = [("No answer", None), ("Lost ?", None)]
    firsts += [("Broken", None), ("The admin exported a pupil", None)] * 3
    assert logged() == firsts
    logs.count_repeats_now()
    log.warning("No answer")
    assert logged() == [*firsts, ("No answer", 999), ("Lost ?", 999), ("No answer", None)]


async def test_counts_come_by_themselves_and_add_up(logged, monkeypatch):
    monkeypatch.setattr(logs, "REPEAT_SECONDS", 0.05)
    for total in 100, 200:
        for _ in range(100):
            logging.getLogger("app.test").warning("No answer")
        await eventually(lambda total=total: sum(count or 1 for _, count in logged()) == total)


def test_the_format_and_the_level_can_be_chosen(tenfold, tmp_path):
    assert " INFO The database was migrated" in tenfold("migrate", log_format="text").stderr
    assert tenfold("migrate", log_level="warning", data_dir=str(tmp_path / "new")).stderr == ""


async def test_a_databases_complaint_is_logged_without_the_value_that_it_quotes(server, caplog):
    try:
        await server.service.store.rows(text('SELECT * FROM "Wilhelmina"'))
    except Refusal as refusal:
        assert refusal.code == "unavailable"
    assert re.search("42P01|SQLITE_ERROR", caplog.text)
    assert "Wilhelmina" not in caplog.text


async def test_expiry_is_logged(sqlite_server, run_for_days, caplog):
    caplog.set_level(logging.INFO, "app")
    await sqlite_server.create()
    await run_for_days(sqlite_server, 15)
    assert [record.deleted for record in caplog.records if "Expired" in record.msg] == [1]
