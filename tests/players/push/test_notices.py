"""Who is sent what, and when, through a push service on loopback."""

import asyncio
from email.utils import formatdate

import pytest
from sqlalchemy import event, select, update

from app.base import clock, logs
from app.base.metrics import REGISTRY
from app.players.push import deliveries, posting, sender
from app.storage.tables import notices, push_deliveries, push_subscriptions
from games.exodus.cards import ENOUGH_FOOD
from tests.games.exodus.table import exodus_table
from tests.support.by_turns import DAY, HOUR, take_turn
from tests.support.clients import refused
from tests.support.players import Keyed, keyed_table
from tests.support.push import APPLE
from tests.support.staging import staged
from tests.support.waiting import eventually

pytestmark = pytest.mark.in_memory

TURN, REMINDER = "It's your turn", "Your time for this turn is running out"
BY_TURNS = {"by_turns": True, "turn_seconds": DAY}


@pytest.fixture
async def table(server):
    """Ann is to move."""
    return await keyed_table(server, **BY_TURNS)


@pytest.fixture
async def phone(table, push):
    """Ann's."""
    return await push.subscribe(table[1][0])


async def queued(server):
    return [*await server.rows(select(notices)), *await server.rows(select(push_deliveries))]


def counted(outcome):
    labels = {"service": "google", "outcome": outcome}
    return REGISTRY.get_sample_value("tenfold_push_notices_total", labels) or 0


async def test_a_notice_names_the_game_in_each_devices_language(server, table, push, deliver):
    (ann, _), (anns, bens) = table
    await anns.add((await server.table(1, bots=1, **BY_TURNS))[0])
    phone, bens_phone = await push.subscribe(anns), await push.subscribe(bens)
    tablet = await push.subscribe(await anns.another(), APPLE, "?lang=he")
    sent = counted("sent")
    async with ann.socket():
        await deliver(server, after=30)
        assert phone.received == []
        await deliver(server, after=31)
    got, hebrew = (
        next(each for each in device.received if each.notice["tag"] == ann.code)
        for device in (phone, tablet)
    )
    assert got.notice == {
        "id": got.notice["id"],
        "title": TURN,
        "body": "Exodus: The Card Game, with Ben",
        "lang": "en",
        "dir": "ltr",
        "tag": ann.code,
        "path": f"r/{ann.code}",
        "turns": 2,
    }
    assert round(int(got.headers["ttl"]) / HOUR) == 24
    assert (hebrew.notice["title"], hebrew.notice["dir"]) == ("הגיע תורך", "rtl")
    assert len({each.headers["topic"] for each in (*phone.received, *tablet.received)}) == 4
    assert (bens_phone.received, counted("sent") - sent, await queued(server)) == ([], 2, [])


@pytest.mark.both_databases
async def test_each_turn_and_reminder_is_sent_once_across_nodes_and_restarts(
    server, serve, table, phone, push, deliver, calendar
):
    (ann, ben), (_, bens) = table
    bens_phone, other = await push.subscribe(bens), await serve(games=server.games)
    await server.restart()
    await deliver(server, other)
    await server.restart()
    await ben.send("rename", name="Benny")
    await deliver(server, other, after=300)
    assert phone.titles == [TURN]
    await calendar.runs(19 * HOUR, server, other)
    await deliver(server, other)
    await deliver(server, other, after=300)
    await take_turn(ann)
    await deliver(server, other)
    assert (phone.titles, bens_phone.titles) == ([TURN, REMINDER], [TURN])
    turn, reminder = phone.received
    assert turn.headers["topic"] == reminder.headers["topic"]
    assert turn.notice["id"] != reminder.notice["id"]


async def test_whoever_moves_first_is_not_told(server, table, phone, push, deliver):
    (ann, ben), (_, bens) = table
    bens_phone = await push.subscribe(bens)
    await take_turn(ann)
    await ben.act("draw")
    assert (await ben.look())["waiting"] == [1]
    await deliver(server)
    assert (phone.received, bens_phone.received, await queued(server)) == ([], [], [])


async def test_a_pause_is_silent_and_its_end_calls_the_player_back(server, table, phone, deliver):
    ben = table[0][1]
    await ben.send("pause")
    await deliver(server)
    assert phone.titles == []
    await ben.send("resume")
    await deliver(server)
    assert phone.titles == [TURN]


async def test_the_end_of_a_pause_calls_back_a_player_who_has_little_time(
    server, table, phone, deliver, calendar
):
    ben = table[0][1]
    (running,) = (await ben.look())["clocks"]
    await calendar.runs(running["left_ms"] / 1000 - 3600, server)
    await deliver(server)
    await ben.send("pause")
    await ben.send("resume")
    await deliver(server)
    assert phone.titles == [REMINDER, REMINDER]


async def test_taking_back_a_pass_does_not_call_the_others_again(serve, push, deliver, calendar):
    table = exodus_table(seats=3, hands={1: [ENOUGH_FOOD]})
    server = await serve(games=staged("exodus", table.state))
    (ann, ben, cy), keys = await keyed_table(server, 3, by_turns=True)
    cys_phone = await push.subscribe(keys[2])
    await cy.send("pass_until_turn", on=False)
    await ben.act("call_right")
    await deliver(server)
    await calendar.runs(3600, server)
    await ann.act("pass")
    await ann.send("undo")
    await deliver(server)
    assert cys_phone.titles == [TURN]


async def test_a_change_that_is_not_stored_tells_nobody(server, table, push, deliver):
    (ann, _), (_, bens) = table
    bens_phone, engine = await push.subscribe(bens), server.service.store.engine.sync_engine
    failed = []

    def fail_with_the_notice(_connection, _cursor, sql, *_):
        if sql.startswith("INSERT INTO notices"):
            failed.append(sql)
            raise OSError

    event.listen(engine, "after_cursor_execute", fail_with_the_notice)
    with refused("unavailable"):
        await take_turn(ann)
    event.remove(engine, "after_cursor_execute", fail_with_the_notice)
    await deliver(server)
    assert failed and bens_phone.received == []


async def test_people_on_one_device_are_told_once(server, push, deliver, serve):
    ann, ben = await (await serve()).table(sharing=["Cy"], **BY_TURNS)
    bens_phone = await push.subscribe(await Keyed.new(server, ben))
    await ann.send("finish")
    await deliver(server)
    assert [each.notice["body"] for each in bens_phone.received] == [
        "Exodus: The Card Game, with Ann"
    ]


@pytest.mark.both_databases
async def test_an_ending_and_an_invitation_are_told_once(server, table, phone, push, deliver):
    (ann, _), (anns, bens) = table
    bens_phone = await push.subscribe(bens)
    await ann.send("finish")
    await deliver(server)
    lobbies = [await server.create("Annie", game) for game in ("ten", "exodus")]
    for lobby in lobbies:
        await anns.add(lobby)
        await anns.invite("Ben", lobby.code)
    await lobbies[1].send("lock")
    await deliver(server, after=0)
    await anns.invite("Ben", lobbies[0].code)
    await deliver(server)
    assert (phone.titles, bens_phone.titles) == (
        [],
        ["The game is over", "You are invited to a game"],
    )
    invitation = bens_phone.received[1].notice
    assert (invitation["body"], invitation["path"]) == ("TEN, with Annie", "./")


async def test_nothing_piles_up_and_an_idle_look_is_one_read(server, table, deliver):
    await server.table()
    assert len(await queued(server)) == 1
    await deliver(server)
    assert await queued(server) == []
    own, ran = asyncio.current_task(), []

    @event.listens_for(server.service.store.engine.sync_engine, "before_cursor_execute")
    def note(_connection, _cursor, sql, *_):
        if asyncio.current_task() is own or "notices" in sql or "push_" in sql:
            ran.append(sql.split()[0])

    await server.service.node.push.look()
    assert (ran, server.service.node.push.sending) == (["SELECT"], {})


async def test_a_node_sends_unasked(server, phone, monkeypatch, skip_ahead):
    monkeypatch.setattr(sender, "LOOK_SECONDS", 0.01)
    skip_ahead(61)
    await server.restart()
    await eventually(lambda: phone.titles == [TURN])


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("404 Not Found", False),
        ("410 Gone", False),
        ("403 Forbidden", True),
        ("307 Elsewhere\r\nLocation: /moved", True),
        ("201 Created\r\nTransfer-Encoding: chunked", True),
    ],
)
async def test_an_answer_that_ends_the_tries(
    server, phone, push, deliver, monkeypatch, answer, kept
):
    # An answer without an end must not be read until the time is up.
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 3600)
    phone.answers = [answer]
    await asyncio.wait_for(deliver(server), 30)
    assert (len(push.asked), await queued(server)) == (1, [])
    assert bool(await server.rows(select(push_subscriptions))) == kept


@pytest.mark.both_databases
async def test_a_busy_service_is_given_longer_and_longer(server, phone, deliver):
    in_two_hours = formatdate(clock.now() / 1000 + 2 * HOUR, usegmt=True)
    phone.answers = ["500 Oops", "503 Busy\r\nRetry-After: soon", "429 Slow\r\nRetry-After: 900"]
    phone.answers.append(f"503 Busy\r\nRetry-After: {in_two_hours}")
    await deliver(server)
    for tries, (too_soon, enough) in enumerate([(1, 30), (31, 30), (800, 100), (HOUR, HOUR)], 1):
        await deliver(server, after=too_soon)
        assert len(phone.received) == tries
        await deliver(server, after=enough)
        assert len(phone.received) == tries + 1
    assert await queued(server) == []
    assert await server.rows(select(push_subscriptions.c.failures)) == [(None,)]


async def test_a_wait_holds_for_later_notices_and_drops_the_stale(server, table, phone, deliver):
    ann, ben = table[0]
    phone.answers, stale = ["429 Slow\r\nRetry-After: 900"], counted("stale")
    await deliver(server)
    await take_turn(ann)
    await take_turn(ben)
    await deliver(server)
    assert len(phone.received) == 1
    await deliver(server, after=900)
    assert (len({each.notice["id"] for each in phone.received}), len(phone.received)) == (2, 2)
    assert counted("stale") - stale == 1


async def test_a_silent_service_holds_up_nothing_and_is_tried_again(
    server, table, phone, push, deliver, skip_ahead, monkeypatch
):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 3600)
    (_, ben), (anns, _) = table
    tablet, phone.answers = await push.subscribe(anns, APPLE), [None]
    skip_ahead(61)
    sending = server.service.node.push.sending
    await server.service.node.push.look()
    await eventually(lambda: phone.received and list(sending) == ["google"])
    assert tablet.titles == [TURN]
    await ben.send("rename", name="Benny")
    await server.restart()
    assert sending == {}
    await deliver(server, after=0)
    assert len(phone.received) == 1
    await deliver(server, after=deliveries.CLAIMED_FOR / clock.SECOND)
    first, again = phone.received
    assert (first.headers["topic"], first.notice["id"]) == (
        again.headers["topic"],
        again.notice["id"],
    )
    assert tablet.titles == [TURN]


async def test_a_timeout_is_logged_without_the_endpoint(
    server, phone, deliver, monkeypatch, capsys
):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.05)
    logs.configure(server.settings)
    phone.answers, deferred = [None], counted("deferred")
    await deliver(server)
    logged = capsys.readouterr().err
    assert "The push service of google did not answer" in logged and phone.path not in logged
    assert counted("deferred") - deferred == 1


async def test_a_stored_endpoint_is_checked_again(server, phone, push, deliver):
    await server.rows(update(push_subscriptions).values(endpoint="https://push.example/x"))
    await deliver(server)
    assert (push.asked, await server.rows(select(push_subscriptions))) == ([], [])


async def test_a_browser_that_changes_keys_gets_nothing_of_the_last(server, phone, deliver):
    phone.answers = ["503 Busy"]
    await deliver(server)
    await (await Keyed.new(server)).request("POST", "/push", **phone.to_json())
    await deliver(server)
    assert (len(phone.received), await queued(server)) == (1, [])


async def test_the_signature_names_the_site(serve, push, deliver):
    server = await serve(public_url="https://games.example.org/play")
    _, (anns, _) = await keyed_table(server, **BY_TURNS)
    phone = await push.subscribe(anns, APPLE)
    await deliver(server)
    assert phone.received[0].claims["sub"] == "https://games.example.org"
