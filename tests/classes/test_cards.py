"""Personal codes on devices that are in use, and pupils who joined without theirs."""

import pytest

from app.admin.export import export_pupil
from tests.support.classes import lesson, new_class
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


async def link(how, teacher, device, card, stray=None):
    stray = stray or await device.own_id()
    if how == "card":
        await device.send("use_card", card=card["secret"], pupil=stray)
    else:
        await teacher.send("merge", pupil=stray, into=card["pupil"])


@pytest.mark.parametrize("how", ["card", "teacher"])
async def test_a_pupil_who_joined_without_their_card_keeps_their_seat_and_every_result(server, how):
    teacher = await new_class(server, settings=SLOW_BOTS)
    (card,) = await teacher.enrol("Pupil One")
    last_week, other = await teacher.pupil(card=card["secret"]), await teacher.pupil()
    await teacher.send("start")
    await teacher.send("finish")
    await last_week.send("sign_out")
    today = await teacher.pupil()
    await teacher.send("start")
    earlier = await today.table()
    await teacher.send("finish")
    await teacher.send("start")
    table = await today.table()
    hand = (await table.look())["view"]["hand"]

    await link(how, teacher, today, card)
    assert await team_of(today) == [card["name"]]
    assert (await table.look())["view"]["hand"] == hand
    for game in earlier, table:
        assert (await game.room())["seats"][game.seat]["name"] == card["name"]
    await teacher.send("finish")
    assert await games_played(teacher) == {card["name"]: 3, other.membership["name"]: 3}
    assert await team_of(await teacher.pupil(card=card["secret"])) == [card["name"]]
    assert len((await export_pupil(server.service.store, card["pupil"]))["games"]) == 3

    await teacher.send("erase", pupil=card["pupil"])
    assert card["name"] not in str(await teacher.in_room(earlier.code).room())


@pytest.mark.parametrize("how", ["card", "teacher"])
async def test_a_pupil_who_came_back_without_their_card_is_given_their_own_seat(server, how):
    teacher = await new_class(server, settings=SLOW_BOTS)
    (card,) = await teacher.enrol("Pupil One")
    wiped, _ = await teacher.pupil(card=card["secret"]), await teacher.pupil()
    await teacher.send("start")
    hand = (await (await wiped.table()).look())["view"]["hand"]
    await wiped.send("sign_out")
    again = await teacher.pupil()
    await link(how, teacher, again, card)
    assert (await (await again.table()).look())["view"]["hand"] == hand
    assert len((await teacher.look())["pupils"]) == 2


async def test_a_seats_code_leads_back_to_that_seat_from_a_bots(server):
    teacher, pupils = await lesson(server, 2, settings=SLOW_BOTS)
    own = await pupils[0].table()
    code = await seat_code(teacher, pupils[0])
    again = await teacher.pupil()
    await teacher.send("seat_waiting")
    await again.send("use_card", card=code, pupil=await again.own_id())
    table = await again.table()
    assert (table.code, table.seat) == (own.code, own.seat)
    await teacher.send("finish")
    assert await games_played(teacher) == {each.membership["name"]: 1 for each in pupils}


async def test_a_ghost_that_was_left_on_another_laptop_hands_its_seat_to_the_cards(server):
    teacher, (ghost, _) = await lesson(server, 2, settings=SLOW_BOTS)
    (card,) = await teacher.enrol("Pupil One")
    seat, by_card = (await ghost.table()).seat, await teacher.pupil(card=card["secret"])
    await link("teacher", teacher, ghost, card)
    assert (await by_card.table()).seat == seat
    with refused("replaced"):
        await ghost.look()


async def test_ones_own_card_on_a_shared_laptop_changes_nothing(server):
    teacher = await new_class(server, settings=SLOW_BOTS)
    one, two, three = await teacher.enrol("Pupil One", "Pupil Two", "Pupil Three")
    shared = await teacher.pupil(card=one["secret"])
    await shared.send("add_teammate", card=two["secret"])
    await shared.send("add_teammate")
    await teacher.send("start")
    table, team = await shared.table(), (await shared.look())["team"]
    assert [each["on_roster"] for each in team] == [True, True, False]
    await shared.send("use_card", card=two["secret"])
    with refused("not_at_device", 409):
        await shared.send("use_card", card=three["secret"])
    assert (await shared.look())["team"] == team
    await link("card", teacher, shared, three, stray=team[2]["pupil"])
    assert await team_of(shared) == [one["name"], two["name"], three["name"]]
    assert (await table.look())["seat"] == table.seat


async def test_a_merge_takes_nobody_from_the_roster_from_removal_or_from_another_device(server):
    teacher = await new_class(server)
    one, two = await teacher.enrol("Pupil One", "Pupil Two")
    listed, nameless = await teacher.pupil(card=one["secret"]), await teacher.pupil()
    stray = await nameless.own_id()
    with refused("unknown_member"):
        await link("card", teacher, listed, two, stray)
    await teacher.send("remove", pupil=stray)
    before = await teacher.look()
    for how in "card", "teacher":
        with refused("cannot_merge", 409):
            await link(how, teacher, listed, two)
    for into in two["pupil"], stray:
        with refused("cannot_merge"):
            await teacher.send("merge", pupil=stray, into=into)
    assert await teacher.look() == before
