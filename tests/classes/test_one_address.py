"""A whole school shares one address."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace

from app.base import limits
from tests.support.classes import new_class
from tests.support.clients import Refused
from tests.support.servers import LocalServer


async def connect_all(stack, places):
    async def connect(place):
        return await (await stack.enter_async_context(place.socket())).next("update", "error")

    return {message["type"] for message in await asyncio.gather(*map(connect, places))}


async def test_150_pupils_join_and_reconnect_at_once_while_one_guesses_codes(
    sqlite_url, monkeypatch
):
    monkeypatch.setattr(limits, "GUESSES_A_SECOND", 50)
    # Or a slow machine would earn guesses back as fast as it makes them.
    monkeypatch.setattr(limits, "WRONG_CARDS", replace(limits.WRONG_CARDS, per_minute=1))
    async with LocalServer(sqlite_url, rate_limits=True, away_seconds=600) as server:
        teacher = await new_class(server, table_size=4)
        (card,) = await teacher.enrol("Pupil One")
        wrong = [teacher.at(code="BBBBBB").pupil(), teacher.pupil(card="BBBB-BBBC")]
        guesses = [teacher.pupil(card=str(n)) for n in range(limits.WRONG_CODES.burst + 30)]
        for start in range(0, len(guesses), 50):
            refusals = await asyncio.gather(*guesses[start : start + 50], return_exceptions=True)
        refusals += await asyncio.gather(*wrong, return_exceptions=True)
        assert all(isinstance(refusal, Refused) for refusal in refusals)
        assert "too_many_wrong_codes" in {refusal.code for refusal in refusals}

        joining = [teacher.pupil(card=card["secret"]), *(teacher.pupil() for _ in range(149))]
        pupils = await asyncio.gather(*joining)
        await teacher.send("start")
        updates = await asyncio.gather(*(pupil.look() for pupil in pupils))
        tables = [p.in_room(update["room"]) for p, update in zip(pupils, updates, strict=True)]
        await server.restart()
        async with AsyncExitStack() as stack:
            assert await connect_all(stack, [*pupils, *tables]) == {"update"}
