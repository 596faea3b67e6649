"""A personal code that is typed on a device which somebody is using already."""

import pytest

from tests.support.classes import lesson
from tests.support.clients import refused

pytestmark = pytest.mark.in_memory

SLOW_BOTS = {"pace": "relaxed"}


async def team_of(device):
    return [each["name"] for each in (await device.look())["team"]]


async def games_played(teacher):
    return {row["Name in the game"]: int(row["Games"]) for row in await teacher.results()}


async def seat_code(teacher, broken):
    await broken.send("sign_out")
    return (await teacher.request("POST", f"/members/{broken.member}/link"))["secret"]


@pytest.mark.parametrize("neighbour_is", ["playing", "finished", "waiting"])
async def test_a_seats_code_joins_a_neighbours_laptop(server, neighbour_is):
    teacher, (broken, *others) = await lesson(server, 4, settings=SLOW_BOTS)
    own = await broken.table()
    (neighbour, _) = [each for each in others if (await each.table()).code != own.code]
    if neighbour_is == "waiting":
        neighbour = await teacher.pupil()
    goes_on_at = await neighbour.table() if neighbour_is == "playing" else own
    assert not (await neighbour.look())["has_codes"]
    code = await seat_code(teacher, broken)
    assert (await neighbour.look())["has_codes"]
    if neighbour_is == "finished":
        await teacher.in_room((await neighbour.table()).code).send("finish")

    await neighbour.send("add_teammate", card=code)
    names = broken.membership["name"], neighbour.membership["name"]
    assert {*await team_of(neighbour)} == {*names}
    table = await neighbour.table()
    assert (table.code, table.seat) == (goes_on_at.code, goes_on_at.seat)
    with refused("bad_card"):
        await teacher.pupil(card=code)
    await teacher.send("finish")
    played = await games_played(teacher)
    assert [played[name] for name in names] == [1, 2 if neighbour_is == "finished" else 1]


async def test_a_teams_seat_code_is_refused_whole_where_they_do_not_all_fit(server):
    teacher, (broken, neighbour) = await lesson(server, 2)
    for device in broken, neighbour:
        await device.send("add_teammate")
    team, code = await team_of(broken), await seat_code(teacher, broken)
    with refused("team_full"):
        await neighbour.send("add_teammate", card=code)
    assert await team_of(await teacher.pupil(card=code)) == team
