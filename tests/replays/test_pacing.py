import asyncio
from contextlib import ExitStack
from itertools import count

import pytest

from app.base.errors import Refusal
from app.base.limits import REPLAY_REQUESTS
from app.replays import pacing


async def test_other_work_gets_a_turn_after_every_slice_however_many_replays_are_open(monkeypatch):
    seconds = count()
    monkeypatch.setattr(pacing, "perf_counter", lambda: next(seconds))
    pacer, order = pacing.Pacer(), []
    replays = asyncio.gather(*(pacer.map(order.append, ["replay"] * 5) for _ in range(3)))
    while not replays.done():
        order.append("move")
        await asyncio.sleep(0)
    assert order.count("replay") == 15
    assert "replay replay" not in " ".join(order)


def test_only_so_many_requests_wait_and_half_as_many_from_one_address():
    pacer = pacing.Pacer()
    for _ in range(2):
        with ExitStack() as waiting:
            for address, refused in ("one", "one"), ("another", "a third"):
                for _ in range(REPLAY_REQUESTS // 2):
                    waiting.enter_context(pacer.admitted(address))
                with pytest.raises(Refusal, match="too_many_requests"):
                    waiting.enter_context(pacer.admitted(refused))
