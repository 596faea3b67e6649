import pytest

from tests.support.clients import refused
from tests.support.players import keyed_table


async def signs_out_on_the_other_node(one, other):
    (ann, ben), (lost, _) = await keyed_table(one)
    kept = await lost.at(other).another()
    async with ann.at(other).socket() as socket:
        await socket.next("update")
        await kept.at(one).sign_out(lost)
        assert await socket.close_code() == 4401
    for request in ann.at(other).look, lost.at(other).games:
        with refused("bad_token"):
            await request()
    return kept, ben


@pytest.fixture
def only_news(monkeypatch):
    monkeypatch.setattr("app.sync.revocations.CHECK_SECONDS", 600)


async def test_signing_out_and_erasing_reach_every_node_at_once(only_news, pair):
    one, other = pair
    kept, ben = await signs_out_on_the_other_node(one, other)
    await (await kept.open(ben.code)).send("finish")
    async with ben.at(other).socket() as socket:
        await socket.until(lambda update: update["room"]["seats"][0]["name"] == "Ann")
        await kept.at(one).request("DELETE")
        await socket.until(lambda update: update["room"]["seats"][0]["name"] == "?")


@pytest.fixture
def frequent_checks(monkeypatch):
    monkeypatch.setattr("app.sync.revocations.CHECK_SECONDS", 0.05)


async def test_a_node_that_hears_no_news_still_ends_a_revoked_token(frequent_checks, deaf_pair):
    await signs_out_on_the_other_node(*deaf_pair)
