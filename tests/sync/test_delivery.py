"""Sockets and long polls."""

import asyncio
from contextlib import AsyncExitStack

from app.rooms import recent_events
from app.server.transport import sender
from app.sync import live
from tests.support.waiting import eventually


async def polling(server, client):
    """A poll that the server is now holding."""
    poll = asyncio.create_task(client.look(after=(await client.look())["version"]))
    await eventually(
        lambda: any(room.subscribers.polls for room in server.service.rooms.live.values())
    )
    return poll


async def test_a_socket_gets_an_update_for_each_change_and_an_answer_for_each_command(server):
    ann = await server.create()
    async with ann.socket() as socket:
        first = await socket.next("update")
        await socket.send(id="a", type="add_bot")
        await socket.send(id=2, type="resume")
        second = await socket.next("update")
        assert await socket.next("ack") == {"type": "ack", "id": "a", "version": 2}
        error = await socket.next("error")
    assert (first["version"], first["events"], second["version"]) == (1, [], 2)
    assert (error["id"], error["error"]["code"]) == (2, "not_paused")


async def test_a_socket_that_returns_gets_the_events_that_it_missed(server):
    ann, ben = await server.table()
    seen = (await ben.look())["version"]
    await ann.act("draw")
    await ann.act("discard")
    await server.restart()
    async with ben.socket(after=seen) as socket:
        update = await socket.next("update")
    assert [(event["version"] - seen, event["kind"]) for event in update["events"]] == [
        (1, "drew"),
        (2, "discarded"),
        (2, "turn_began"),
    ]
    assert not update["truncated"]


async def test_old_events_are_cut_and_the_update_says_so(server, monkeypatch):
    monkeypatch.setattr(recent_events.RecentEvents, "CHANGES", 3)
    ann = await server.create()
    for _ in range(5):
        await ann.send("say", phrase="hello")
    cut, whole = await ann.look(after=2), await ann.look(after=3)
    assert cut["events"] == whole["events"]
    assert (len(cut["events"]), cut["truncated"], whole["truncated"]) == (3, True, False)


async def test_a_poll_waits_for_news(server):
    ann, ben = await server.table()
    poll = await polling(server, ben)
    version = await ann.act("draw")
    assert (await poll)["version"] == version


async def test_a_poll_with_no_news_is_answered_as_things_stand(server, monkeypatch):
    monkeypatch.setattr(live, "POLL_SECONDS", 0.05)
    update = await (await server.create()).look(after=1)
    assert (update["version"], update["events"], update["reset"]) == (1, [], False)


async def test_a_poll_from_beyond_the_head_is_told_to_reset(server, monkeypatch):
    monkeypatch.setattr(live, "POLL_SECONDS", 3600)
    update = await (await server.create()).look(after=10**30)
    assert (update["version"], update["reset"]) == (1, True)


async def test_stopping_the_server_answers_the_waiting_polls(server):
    poll = await polling(server, await server.create())
    await server.stop()
    assert (await poll)["version"] == 1


async def test_a_socket_is_pinged(server, monkeypatch):
    monkeypatch.setattr(sender, "PING_SECONDS", 0.05)
    async with (await server.create()).socket() as socket:
        assert [await socket.next("ping"), await socket.next("ping")] == [{"type": "ping"}] * 2


async def test_a_removed_members_socket_is_told_why_and_closed(server):
    ann = await server.create()
    ben = await server.join(ann.code)
    async with ben.socket() as socket:
        await socket.next("update")
        await ann.send("remove", member=ben.member)
        assert (await socket.next("error", "update"))["error"]["code"] == "removed"
        assert await socket.close_code() == 4403


async def test_a_ninth_socket_is_refused_and_the_eight_go_on(server):
    ann = await server.create()
    async with AsyncExitStack() as stack:
        tabs = [await stack.enter_async_context(ann.socket()) for _ in range(8)]
        await asyncio.gather(*(tab.next("update") for tab in tabs))
        async with ann.socket() as ninth:
            assert "8" in (await ninth.next("error"))["error"]["message"]
            assert await ninth.close_code() == 4429
        await ann.send("add_bot")
        assert [(await tab.next("update"))["version"] for tab in tabs] == [2] * 8
