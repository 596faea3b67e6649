"""By turns, the passes and bids that are made for players who are away."""

import json

import pytest

from app.base import clock
from games import GAMES
from games.ten.state import Step
from tests.games.ten.table import ten_table
from tests.support.by_turns import DAY, take_turn
from tests.support.clients import refused
from tests.support.staging import played_until, staged

pytestmark = pytest.mark.in_memory


async def calls_a_right(server, waited_for=()):
    ann, ben, cy = players = await server.table(3, by_turns=True)
    for seat in waited_for:
        await players[seat].send("pass_until_turn", on=False)
    await ben.act("call_right")
    await ann.act("pass")
    return await cy.look()


async def test_a_seat_passes_until_its_turn_whatever_it_holds(serve, with_rights):
    update = await calls_a_right(await serve(games=with_rights))
    assert (update["window"], update["turn"]) == (None, 1)
    assert [seat["passing"] for seat in update["room"]["seats"]] == [True, False, True]


async def test_a_player_can_ask_to_be_waited_for(serve, with_rights):
    update = await calls_a_right(await serve(games=with_rights), waited_for=[2])
    assert (update["waiting"], update["window"]["left_ms"]) == ([2], None)
    assert [clock["seat"] for clock in update["clocks"]] == [2]
    assert [seat["waited_for"] for seat in update["room"]["seats"]] == [False, False, True]


async def test_the_window_that_ends_the_game_waits_for_everyone(serve):
    def is_last_window(state):
        return state.window and state.window.last_chance and len(state.window.seats) == 3

    server = await serve(games=played_until("ten-days", 3, is_last_window))
    ann, *_ = await server.table(3, game="ten-days", by_turns=True)
    assert sorted((await ann.look())["waiting"]) == [0, 1, 2]
    await ann.act("pass")
    assert sorted((await ann.look())["waiting"]) == [1, 2]


def opens_an_auction(state):
    rich = all(player.tokens >= 5 for player in state.players)
    return state.step is Step.BID and state.auction.to_bid == [1, 2, 0] and rich


@pytest.fixture(scope="module")
def auction():
    return played_until("ten", 3, opens_an_auction)


@pytest.fixture
async def bidders(serve, auction):
    return await (await serve(games=auction)).table(3, game="ten", by_turns=True)


async def test_a_proxy_bids_and_pays_for_its_player(bidders):
    ann, ben, cy = bidders
    await cy.send("set_proxy_bid", most=4)
    await ann.send("set_proxy_bid", most=5)
    await ben.act("bid", amount=2)
    update = await ben.look()
    assert (update["view"]["auction"]["high_bid"], update["waiting"]) == (4, [0])
    assert not update["can_undo"]
    await ann.act("pass_bid")
    update = await cy.look(after=0)
    assert update["view"]["auction"] is None
    assert [each["seat"] for each in update["events"] if each["kind"] == "took_wild"][-1] == 2
    assert update["proxy_bid"] == 4


async def test_nobody_else_can_see_a_proxy_bid(bidders):
    ann, _, cy = bidders
    before = await ann.look()
    await cy.send("set_proxy_bid", most=987)
    after = await ann.look(after=before["version"])
    assert after["events"] == []
    assert "proxy_bid" not in json.dumps(after)
    assert (after["view"], after["room"]["seats"]) == (before["view"], before["room"]["seats"])
    await cy.send("set_proxy_bid", most=None)
    assert "proxy_bid" not in await cy.look()


async def test_a_proxy_that_is_set_while_awaited_answers_at_once(bidders):
    _, ben, _ = bidders
    await ben.send("set_proxy_bid", most=0)
    assert (await ben.look())["waiting"] == [2]


async def test_proxy_bids_are_only_for_auctions_by_turns(server):
    for game, by_turns in ("ten", False), ("exodus", True):
        ann, _ = await server.table(game=game, by_turns=by_turns)
        with refused("illegal_action", saying="auctions"):
            await ann.send("set_proxy_bid", most=3)


async def test_each_game_says_how_many_visits_it_takes(server):
    for game in (await server.http.get("/api/v1/games")).json():
        assert list(game["visits"]) == [str(seats) for seats in GAMES[game["id"]].seats]


async def test_a_proxy_that_is_set_in_a_pause_answers_when_it_ends(bidders):
    ann, ben, _ = bidders
    await ben.send("pause")
    await ben.send("set_proxy_bid", most=0)
    await ann.send("resume")
    assert (await ben.look())["waiting"] == [2]


async def test_after_a_missed_bid_the_next_auction_of_that_turn_waits_again(serve, calendar):
    table = ten_table(seats=2, deck="any_5,6", tokens={0: 8, 1: 10})
    table.draw()
    server = await serve(games=staged("ten", table.state))
    ann, ben = await server.table(game="ten", by_turns=True, turn_seconds=DAY)
    await calendar.runs(DAY + 60, server)
    await ann.act("pass_bid")
    if (await ben.look())["waiting"] == [1]:
        await take_turn(ben)
    await ann.act("draw")
    update = await ben.look()
    assert (update["waiting"], round(update["clocks"][0]["left_ms"] / clock.HOUR)) == ([1], 24)
