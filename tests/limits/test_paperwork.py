"""The rates of links, of a teacher's paperwork and of a pupil's changes."""

from dataclasses import replace

import pytest

from app.base import limits
from app.classes.rules.devices import AddTeammate, Spin
from tests.support.classes import new_class
from tests.support.clients import refused

pytestmark = pytest.mark.in_memory


def once(rate):
    return replace(rate, burst=1, per_minute=1)


async def test_a_members_links_are_metered(serve, monkeypatch):
    monkeypatch.setattr(limits, "LINKS", once(limits.LINKS))
    ann = await (await serve(rate_limits=True)).create()
    await ann.request("POST", "/recovery-link")
    with refused("too_many_links", 429, "1 links a minute"):
        await ann.request("POST", "/recovery-link")


async def test_a_teachers_paperwork_is_metered(serve, monkeypatch):
    monkeypatch.setattr(limits, "PAPERWORK", once(limits.PAPERWORK))
    teacher = await new_class(await serve(rate_limits=True))
    await teacher.request("POST", "/cards")
    with refused("too_many_requests", 429, "1 of these a minute"):
        await teacher.request("POST", "/cards")


async def test_a_pupils_changes_are_metered(serve, monkeypatch):
    one = once(limits.TEAM_CHANGES)
    for command in Spin, AddTeammate:
        assert command.declared.limit is limits.TEAM_CHANGES
        monkeypatch.setattr(command, "declared", replace(command.declared, limit=one))
    pupil = await (await new_class(await serve(rate_limits=True))).pupil()
    await pupil.send("spin")
    with refused("too_many_changes", 429, "1 changes a minute"):
        await pupil.send("add_teammate")
