import re
from dataclasses import replace

import pytest

from app.admin import routes
from app.base import limits
from tests.support.admin import TOKEN, Admin
from tests.support.classes import new_class
from tests.support.clients import refused

pytestmark = pytest.mark.in_memory

ROUTES = [
    (method, re.sub(r"\{\w+\}", "BBBBBB", route.path))
    for route in routes.router.routes
    for method in route.methods
]


async def test_without_the_setting_there_is_no_page_and_no_route(sqlite_server):
    for method, path in [("GET", "/admin"), ("PUT", ROUTES[0][1]), *ROUTES]:
        response = await sqlite_server.http.request(method, path, headers=Admin(None).headers)
        assert response.status_code == 404, path


async def test_every_route_wants_the_token_and_takes_it_only_from_its_header(serve_sqlite):
    server = await serve_sqlite(admin_token=TOKEN)
    teacher = await new_class(server)
    wrong = [
        {},
        teacher.headers,
        Admin(None, TOKEN[:-1]).headers,
        {"Authorization": b"Bearer \xe9"},
    ]
    for method, path in ROUTES:
        for headers in wrong:
            query = {"token": TOKEN, "limit": "x"}
            response = await server.http.request(method, path, headers=headers, params=query)
            assert response.status_code == 401, path
    page = await server.http.get("/admin")
    assert page.is_success
    assert TOKEN not in page.text
    assert "/api/v1/admin/overview" in (await server.http.get("/api/docs")).text


async def test_wrong_guesses_are_metered_but_never_block_the_right_token(serve_sqlite, monkeypatch):
    rate = replace(limits.WRONG_ADMIN_TOKENS, burst=2, per_minute=1)
    monkeypatch.setattr(limits, "WRONG_ADMIN_TOKENS", rate)
    server = await serve_sqlite(admin_token=TOKEN, rate_limits=True)
    for code in "bad_token", "bad_token", "too_many_requests":
        with refused(code):
            await Admin(server, "a guess").get("/overview")
    assert "version" in await Admin(server).get("/overview")


@pytest.mark.parametrize(
    ("name", "value", "saying"),
    [
        ("admin_token", "hunter2".ljust(19, "x"), "secrets.token_urlsafe()"),
        ("admin_token", "hunter2".ljust(30), "at least 20 characters"),
        ("admin_token", "hunter2-über" * 2, "ASCII"),
        ("metrics_token", "hunter2", "at least 20 characters"),
        ("passphrase", "  ", "only spaces"),
        ("trusted_proxies", "10.0.0.5,proxy", "addresses or networks"),
        ("log_format", "xml", "'json' or 'text'"),
    ],
)
def test_a_bad_setting_stops_the_start_and_is_not_echoed(tenfold, name, value, saying):
    result = tenfold("migrate", **{name: value})
    assert result.exit_code == 1
    assert f"TENFOLD_{name.upper()}" in result.stderr
    assert saying in result.stderr
    assert "hunter2" not in result.output


async def test_a_passphrase_is_needed_to_make_a_room_but_not_to_join_or_play_again(serve_sqlite):
    server = await serve_sqlite(passphrase="café au lait")
    for given in None, "", "cafe au lait":
        with refused("bad_passphrase", 403):
            await server.create(passphrase=given)
    ann = await server.create(passphrase="cafe\u0301 au lait ")
    await server.join(ann.code)
    for step in "start", "finish", "play_again":
        await ann.send(step)
    assert (await ann.room())["next"]


async def test_only_a_teachers_key_stands_in_for_the_passphrase(serve_sqlite):
    server = await serve_sqlite(passphrase="open sesame")
    with refused("bad_passphrase", 403):
        await new_class(server)
    teacher = await new_class(server, passphrase="open sesame")
    assert (await new_class(server, teacher=teacher)).token == teacher.token
    with refused("not_teacher"):
        await new_class(server, teacher=await teacher.pupil())
    with refused("bad_token"):
        await new_class(server, teacher=teacher.at(token="BBBB" * 6))


async def test_a_passphrase_is_ignored_where_none_is_set(sqlite_server):
    assert await sqlite_server.create(passphrase="from before it was lifted")
