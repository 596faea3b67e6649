"""A resend is harmless, and the key (room, version) settles every race."""

import asyncio

from tests.support.clients import refused


async def test_an_accepted_command_answers_with_its_first_version_even_after_a_restart(server):
    ann, _ = await server.table()
    prompt = (await ann.look())["prompt"]
    draw = {"id": "once", "prompt": prompt["id"], "action": prompt["offers"][0]["action"]}
    versions = await asyncio.gather(*(ann.send("act", **draw) for _ in range(3)))
    last = await ann.act("discard")
    await server.restart()
    assert [*versions, await ann.send("act", **draw)] == [last - 1] * 4
    assert (await ann.look())["version"] == last


async def test_a_command_that_would_be_legal_twice_is_done_once(server):
    ann = await server.create()
    assert await ann.send("add_bot", id=7) == await ann.send("add_bot", id=7)
    assert len((await ann.room())["seats"]) == 2


async def test_ids_belong_to_a_member_and_a_refused_one_may_be_used_again(server):
    ann = await server.create()
    ben = await server.join(ann.code)
    with refused("not_host"):
        await ben.send("lock", id="1")
    first = await ann.send("lock", id="1")
    assert await ben.send("watch", id="1") == first + 1


async def test_making_or_joining_with_the_same_key_gives_the_same_membership(server):
    makers = await asyncio.gather(*(server.create(key="makers-key") for _ in range(4)))
    code = makers[0].code
    joiners = await asyncio.gather(*(server.join(code, key="joiners-key") for _ in range(4)))
    await makers[0].send("lock")
    await server.restart()
    makers.append(await server.create(key="makers-key"))
    joiners.append(await server.join(code, key="joiners-key"))
    assert all(each.membership == makers[0].membership for each in makers)
    assert all(each.membership == joiners[0].membership for each in joiners)
    assert len((await joiners[0].room())["seats"]) == 2
