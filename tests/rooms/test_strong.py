"""Strong bots at a table."""

from dataclasses import replace

import pytest

from app.base import clock
from app.base.metrics import REGISTRY
from app.bots.pool import BotPool
from app.rooms.live import bot_turns
from app.rooms.live.bot_turns import BotTurns, Due, Job
from app.rooms.room import Room
from app.rooms.state import RoomSettings, RoomState, Seat
from tests.support.teaching import live_room
from tests.support.waiting import eventually

pytestmark = pytest.mark.in_memory

PAUSE = 1000


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def fallbacks(reason):
    return REGISTRY.get_sample_value("tenfold_bot_fallbacks_total", {"reason": reason}) or 0


async def against_strong(server, **settings):
    ann = await server.create(game="counting", settings={"pace": "instant"} | settings)
    await ann.send("add_bot", level="strong")
    await ann.send("set_first", member=ann.member)
    await ann.send("start")
    return ann


async def added(client, count):
    update = await client.until(lambda update: len(update["view"]["added"]) == count)
    return update["view"]["added"]


@pytest.mark.slow
async def test_it_thinks_apart_from_the_room_and_steady_steps_in_when_it_is_killed(serve, mind):
    server = await serve(games=mind.games(best=2), bot_workers=1)
    ann, before = await against_strong(server), fallbacks("broken")
    mind.hold.touch()
    await ann.act("add", number=3)
    await eventually(mind.searches)
    await ann.send("say", phrase="thinking")
    assert (await ann.look())["waiting"] == [1]

    server.service.rooms.pool.workers[0].process.kill()
    assert await added(ann, 2) == [3, 1]
    assert fallbacks("broken") == before + 1
    mind.hold.unlink()
    await ann.act("add", number=3)
    assert await added(ann, 4) == [3, 1, 3, 2]


@pytest.mark.slow
async def test_its_move_comes_at_its_fixed_time_whether_it_is_ready_or_not(
    serve, mind, skip_ahead, monkeypatch
):
    monkeypatch.setitem(bot_turns.BOT_PAUSE_MS, "relaxed", PAUSE * clock.SECOND)
    server = await serve(games=mind.games(), away_seconds=3600)
    ann, before = await against_strong(server, pace="relaxed"), fallbacks("slow")
    timers = live_room(ann).timers
    strong_moves = timers._bot_turns.strong_moves

    async def its_time_comes():
        await timers._do_what_is_due()
        assert (await ann.look())["waiting"] == [1]
        skip_ahead(PAUSE)
        await timers._do_what_is_due()

    await ann.act("add", number=2)
    await eventually(lambda: mind.searches() and not strong_moves.pending)
    await its_time_comes()
    assert await added(ann, 2) == [2, 3]

    mind.hold.touch()
    await ann.act("add", number=2)
    await its_time_comes()
    assert await added(ann, 4) == [2, 3, 2, 1]
    assert fallbacks("slow") == before + 1


@pytest.mark.slow
async def test_an_answer_for_a_position_that_has_passed_is_dropped(serve, mind):
    server = await serve(games=mind.games(butting_in=True), bot_workers=1)
    mind.hold.touch()
    ann = await against_strong(server)
    # It is about to butt in, which it may not do once the turn is its own.
    await eventually(mind.searches)
    await ann.act("add", number=2)
    mind.hold.unlink()
    assert await added(ann, 3) == [2, 3, 9]


async def test_a_server_without_workers_plays_steady(serve, mind):
    server = await serve(games=mind.games(), bot_workers=0)
    ann, before = await against_strong(server), fallbacks("busy")
    await ann.act("add", number=2)
    assert await added(ann, 2) == [2, 1]
    assert fallbacks("busy") == before + 1


@pytest.mark.parametrize(("asked_ago", "wait"), [(0, 950), (5000, bot_turns.THINKING_MS)])
async def test_a_forced_move_needs_no_pool_and_is_no_quicker(mind, monkeypatch, asked_ago, wait):
    monkeypatch.setattr(clock, "now", lambda: 10_000)
    seats = [Seat("bot", "strong", 0, asked_at=10_000 - asked_ago), Seat("ann")]
    state = RoomState(
        game="counting", options={}, settings=RoomSettings(2), status="playing", seats=seats
    )
    for choices in [1], [1, 2, 3]:
        rules = mind.games(choices=choices)["counting"]
        game, _ = rules.setup(2, "0" * 32, first=0)
        bot_turns = BotTurns(BotPool(0))
        room = Room(1, "CODE", replace(state), rules, game, game_version=1)
        assert bot_turns.next_due(room) == Due(10_000 + wait, Job.BOT_MOVE, 0)
        assert len(bot_turns.strong_moves.pending) == (len(choices) > 1)
        bot_turns.strong_moves.drop()
