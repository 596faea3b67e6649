"""Past the limit, right and wrong guesses queue alike, and links and tokens skip the queue."""

import asyncio
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from app.base import limits
from app.base.errors import Refusal
from app.web import guesses
from tests.support.admin import TOKEN, Admin
from tests.support.classes import lesson, new_class
from tests.support.clients import refused
from tests.support.players import Keyed
from tests.support.tv import tv_link

RATES = "WRONG_CODES", "WRONG_CARDS", "WRONG_PASSPHRASES", "WRONG_ADMIN_TOKENS"


class Clock:
    """It moves only while a guess waits."""

    def __init__(self, monkeypatch):
        self.now = 1000.0
        for module in guesses, limits:
            monkeypatch.setattr(module, "time", self)
        monkeypatch.setattr(guesses, "asyncio", self)
        self.guesses = guesses.Guesses(limits.RateLimiter(enabled=True))

    def monotonic(self):
        return self.now

    async def sleep(self, seconds):
        self.now += seconds

    async def seconds_for(self, tries, right=False, address="school"):
        began = self.now
        for _ in range(tries):
            try:
                async with self.guesses.trying(limits.WRONG_CODES, address):
                    if not right:
                        raise Refusal("unknown_room")
            except Refusal:
                assert not right
        return self.now - began


async def test_past_the_limit_an_address_gets_two_tries_a_second_right_or_wrong(monkeypatch):
    clock = Clock(monkeypatch)
    assert await clock.seconds_for(5000, right=True) == 0
    assert await clock.seconds_for(601) == 0
    assert await clock.seconds_for(2000) == 1000
    assert await clock.seconds_for(20, right=True) == 10
    assert await clock.seconds_for(20, right=True, address="home") == 0
    clock.now += limits.GUESS_QUEUE_SECONDS
    assert await clock.seconds_for(100, right=True) == 0
    # Only what has grown back since the last wrong guess is free.
    assert await clock.seconds_for(200) > 60


async def test_guesses_that_arrive_together_are_counted_before_any_is_answered(monkeypatch):
    monkeypatch.setattr(limits, "GUESS_WAIT_SECONDS", 0)
    queue, answer, looked_up = guesses.Guesses(limits.RateLimiter(True)), asyncio.Event(), []

    async def guess():
        async with queue.trying(limits.WRONG_CARDS, "school"):
            looked_up.append(1)
            await answer.wait()

    monkeypatch.setattr(limits, "WRONG_CARDS", replace(limits.WRONG_CARDS, burst=5, per_minute=0))
    all_of_them = asyncio.gather(*(guess() for _ in range(50)), return_exceptions=True)
    asyncio.get_running_loop().call_soon(answer.set)
    await all_of_them
    assert len(looked_up) == 5 + 1


@pytest.fixture
async def school(serve, monkeypatch):
    """After two wrong guesses of a kind, its queue is full for the rest of the test."""
    for name in RATES:
        monkeypatch.setattr(limits, name, replace(getattr(limits, name), burst=1, per_minute=0))
    monkeypatch.setattr(limits, "GUESSES_A_SECOND", 0.001)
    return await serve(rate_limits=True, admin_token=TOKEN)


async def fill_the_queue(server):
    for code in "unknown_room", "too_many_wrong_codes":
        with refused(code):
            await server.join("BBBBBB")


async def routes_with_a_code(server):
    paths = (await server.http.get("/api/v1/openapi.json")).json()["paths"]
    found = [(method, path) for path, methods in paths.items() for method in methods]
    pages = "/join?code={code} /r/{code} /r/{code}/qr.svg /r/{code}/rules /r/{code}/replay"
    pages += " /c/{code} /c/{code}/teach /c/{code}/projector /c/{code}/qr.svg /tv/{code}"
    found += [("get", page) for page in pages.split()]
    return [(method, path) for method, path in found if "{code}" in path and "/admin/" not in path]


BODIES = {
    "/rooms/{code}/members": {"name": "Eve"},
    "/invitations/{code}": {"name": "Eve"},
    "/tokens": {"secret": "none"},
    "/replay/rooms": {"moment": 0, "seat": 0, "name": "Eve"},
}


async def test_no_route_or_page_tells_a_right_code_from_a_wrong_one_out_of_turn(school):
    ann, teacher, stranger = await school.create(), await new_class(school), await school.create()
    tv_code = (await tv_link(ann))["code"]
    key = await Keyed.new(school, stranger)
    await fill_the_queue(school)
    elsewhere = (await stranger.request("GET", "/summary"))["invite"]
    routes = await routes_with_a_code(school)
    assert len(routes) > 30
    for method, path in routes:
        right = teacher.code if "/c/" in path or "/classes/" in path else ann.code
        right = tv_code if "/tv/" in path or "/tvs/" in path else right
        body = next((each for end, each in BODIES.items() if path.endswith(end)), {})
        # A key's routes look only among its own games, so they need no queue.
        is_keys, answers = "/players/" in path, []
        bearer = {"Authorization": f"Bearer {key.token if is_keys else stranger.token}"}
        for code in right, "BBBBBB":
            url = path.format(code=code, seat=0, member="x", homework="x")
            url += f"{'&' if '?' in url else '?'}invite={elsewhere}"
            got = await school.http.request(method, url, json=body, headers=bearer)
            answers.append((got.status_code, got.text))
        assert answers[0] == answers[1], path
        assert answers[0][0] in ((204, 404) if is_keys else (429,)), path
    for code in ann.code, "BBBBBB":
        with refused("too_many_requests", 429):
            await key.add(stranger.at(code=code))
    await key.add(ann)
    for place in ann, teacher:
        async with place.at(token=stranger.token).socket() as socket:
            assert await socket.close_code() == 4429


async def test_tokens_and_links_skip_the_queue(school):
    ann = await school.create()
    teacher, (early, _) = await lesson(school, 2)
    table, projector = await early.table(), await teacher.projector()
    (card,) = await teacher.enrol("Ada Lovelace")
    await fill_the_queue(school)
    for place in ann, teacher, projector, early, table, teacher.in_room(table.code):
        await place.look()
        async with place.socket() as socket:
            await socket.next("update")

    class_link = f"/c/{teacher.code}?invite={(await teacher.look())['invite']}"
    for link in (await ann.request("POST", "/recovery-link"))["link"], card["link"], class_link:
        assert (await school.http.get(link)).status_code == 200
        assert (await school.http.get("/join", params={"code": link})).status_code == 303
    await school.post(f"/classes/{teacher.code}/members?{urlsplit(class_link).query}")


async def test_the_classs_link_buys_no_guesses_at_cards_and_a_cards_own_link_skips_them(school):
    teacher = await new_class(school)
    card, other = await teacher.enrol("Ada Lovelace", "Ben Okri")
    door = f"/classes/{teacher.code}/members"
    shared = f"{door}?invite={(await teacher.look())['invite']}"
    for code in "bad_card", "too_many_wrong_codes":
        with refused(code):
            await school.post(shared, card="BBBB-BBBB")
    own = f"{door}?{urlsplit(card['link']).query}"
    for path, typed in (shared, card), (own, other):
        with refused("too_many_requests", 429):
            await school.post(path, card=typed["secret"])
    assert (await school.post(own, card=card["secret"]))["name"] == card["name"]

    pupil = await teacher.pupil()
    for code in "bad_card", "too_many_wrong_codes", "too_many_requests":
        with refused(code):
            await pupil.send("add_teammate", card="BBBB-BBBB")


async def test_the_admin_token_and_the_passphrase_queue_in_the_same_way(school):
    for token, code in ("x", "bad_token"), ("y", "too_many_requests"), (TOKEN, "too_many_requests"):
        with refused(code):
            await Admin(school, token).get("/overview")
    school.service.settings.passphrase = school.settings.admin_token
    for typed, code in ("x", "bad_passphrase"), ("y", "bad_passphrase"):
        with refused(code):
            await school.create(passphrase=typed)
    with refused("too_many_requests"):
        await school.create(passphrase=TOKEN)
    with refused("too_many_requests"):
        await new_class(school, passphrase=TOKEN)


async def test_an_invite_outlasts_a_restart_and_an_old_code_gives_no_invite_to_the_new(server):
    teacher = await new_class(server)
    before = (await teacher.look())["invite"]
    await server.restart()
    await teacher.send("change_code")
    assert (await server.http.get(f"{teacher.path}/summary")).json()["invite"] == before
    assert (await teacher.look())["invite"] != before
