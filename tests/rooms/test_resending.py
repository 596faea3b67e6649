"""A resend is harmless, and the key (room, version) settles every race."""

import asyncio

from tests.support.clients import Refused, refused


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


async def test_a_node_with_a_stale_cache_reloads_before_it_accepts_or_refuses(serve):
    here, there = await serve(), await serve()
    ann = await here.create()
    await ann.at(there).look()
    ben = await here.join(ann.code)
    await ben.at(there).send("rename", name="Benji")
    await ann.send("set_first", member=ann.member)
    await ann.send("start")
    prompt = (await ann.look())["prompt"]
    await ann.at(there).send("act", prompt=prompt["id"], action=prompt["offers"][0]["action"])
    with refused("stale_prompt"):
        await ann.send("act", prompt=prompt["id"], action=prompt["offers"][0]["action"])
    assert await ann.look(after=0) == await ann.at(there).look(after=0)


async def test_two_nodes_never_hand_out_one_seat_twice(serve):
    nodes = [await serve(), await serve()]
    ann = await nodes[0].create(settings={"max_seats": 4})
    tries = (ann.at(nodes[n % 2]).send("add_bot") for n in range(12))
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(each for each in outcomes if not isinstance(each, Refused)) == [2, 3, 4]
    assert {each.code for each in outcomes if isinstance(each, Refused)} == {"table_full"}
