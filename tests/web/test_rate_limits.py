from dataclasses import replace

import pytest

from app.base import limits
from app.base.errors import Refusal
from app.rooms.rules.talk import Say
from tests.support.clients import refused

pytestmark = pytest.mark.in_memory


@pytest.fixture
async def limited(serve, monkeypatch):
    """A server whose buckets hold three, and do not refill while a test runs."""
    for name in "COMMANDS", "NEW_ROOMS", "NEW_MEMBERS", "WRONG_CODES":
        monkeypatch.setattr(limits, name, replace(getattr(limits, name), burst=3, per_minute=1))
    monkeypatch.setattr(limits, "GUESSES_A_SECOND", 100)
    return await serve(rate_limits=True)


def test_a_member_gets_a_burst_of_60_commands_and_then_20_a_second(monkeypatch):
    limiter = limits.RateLimiter(enabled=True)
    for now, allowed in (0, 60), (1, 20), (1000, 60):
        monkeypatch.setattr(limits.time, "monotonic", lambda now=now: now)
        for _ in range(allowed):
            limiter.spend(limits.COMMANDS, "ann")
        with pytest.raises(Refusal) as refusal:
            limiter.spend(limits.COMMANDS, "ann")
        assert "20 commands a second" in refusal.value.body()["message"]


async def test_one_members_flood_does_not_slow_another(limited):
    ann = await limited.create()
    ben = await limited.join(ann.code)
    for _ in range(3):
        await ben.send("rename", name="Ben")
    with refused("too_many_commands", 429):
        await ben.send("rename", name="Ben")
    await ann.send("add_bot")


async def test_wrong_codes_never_block_a_right_one_nor_an_address_a_valid_token(limited):
    ann = await limited.create()
    for _ in range(3):
        with refused("unknown_room"):
            await limited.join("BBBBBB")
    with refused("too_many_wrong_codes", 429):
        await limited.join("BBBBBB")
    for _ in range(3):
        await limited.join(ann.code)
    with refused("too_many_members", 429):
        await limited.join(ann.code)
    for _ in range(2):
        await limited.create()
    with refused("too_many_rooms", 429):
        await limited.create()
    await ann.send("start")


async def test_too_much_talk_is_refused_but_a_resend_is_still_answered(serve, monkeypatch):
    once = replace(limits.TALK, burst=1, per_minute=1)
    monkeypatch.setattr(Say, "declared", replace(Say.declared, limit=once))
    ann = await (await serve(rate_limits=True)).create()
    first = await ann.send("say", id="hi", phrase="hello")
    with refused("too_much_talk", 429):
        await ann.send("say", phrase="hello")
    assert await ann.send("say", id="hi", phrase="hello") == first
