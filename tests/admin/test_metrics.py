import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.admin import TOKEN, Admin
from tests.support.clients import refused

pytestmark = [pytest.mark.in_memory, pytest.mark.both_databases]

SCRAPERS = "only-for-the-scraper"


async def scrape(server, token=TOKEN):
    response = await server.http.get("/metrics", headers={"Authorization": f"Bearer {token}"})
    assert response.is_success
    families = text_string_to_metric_families(response.text)
    samples = [sample for family in families for sample in family.samples]
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


async def test_metrics_count_writes_refusals_and_connections(serve_sqlite):
    server = await serve_sqlite(admin_token=TOKEN)
    ann, ben = await server.table()
    before = await scrape(server)
    await ann.act("draw")
    with refused("not_host"):
        await ben.send("pause")
    async with ben.socket() as socket:
        await socket.send(id=1, type="pause")
        await socket.next("error")
        after = await scrape(server)
    grown = {name: value - before.get(name, 0) for name, value in after.items()}
    assert grown["tenfold_writes_total", "stored"] == grown["tenfold_commit_seconds_count",] == 1
    assert grown["tenfold_refusals_total", "not_host"] == 2
    assert (after["tenfold_rooms",], after["tenfold_connections",]) == (1, 1)
    assert not [name for name in after if {ann.code, "Ann"} & set(name)]


async def test_metrics_need_the_admin_token_and_are_off_without_one(server, serve):
    assert (await server.http.get("/metrics")).status_code == 401
    assert (await (await serve()).http.get("/metrics")).status_code == 404


async def test_the_metrics_token_opens_the_metrics_and_nothing_else(serve_sqlite):
    both = await serve_sqlite(admin_token=TOKEN, metrics_token=SCRAPERS)
    assert await scrape(both)
    assert await scrape(both, SCRAPERS)
    with refused("bad_token", 401):
        await Admin(both, SCRAPERS).get("/overview")
    await both.stop()

    alone = await serve_sqlite(metrics_token=SCRAPERS)
    assert await scrape(alone, SCRAPERS)
    for path, headers, status in [
        ("/metrics", {}, 401),
        ("/metrics", Admin(None).headers, 401),
        ("/api/v1/admin/overview", Admin(None, SCRAPERS).headers, 404),
    ]:
        assert (await alone.http.get(path, headers=headers)).status_code == status
