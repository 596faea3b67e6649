"""Clients that know only the wire contract."""

import asyncio
import json
import secrets
import ssl
import sys
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from random import Random

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.support.waiting import PATIENCE_SECONDS, eventually

# Made once: each client would otherwise read every certificate authority again.
_TLS = ssl.create_default_context()
# httpcore tries to import this several times a request, and Python would search for it each time.
if not find_spec("sniffio"):
    sys.modules["sniffio"] = None


class Refused(Exception):
    def __init__(self, response):
        super().__init__(response.text)
        self.status = response.status_code
        self.code = response.json()["error"]["code"]
        self.message = response.json()["error"]["message"]


@contextmanager
def refused(code, status=None, saying=""):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.code == code
    assert status in (None, caught.value.status)
    assert saying in caught.value.message


def answer(response):
    if not response.is_success:
        raise Refused(response)
    return response.json()


def random_action(prompt, rng):
    offer = rng.choice(prompt["offers"])
    action = dict(offer["action"])
    if pick := offer.get("pick"):
        action[pick["field"]] = rng.sample(pick["from"], pick["count"])
    elif text := offer.get("text"):
        action[text["field"]] = "Typed"[: text["max"]]
    return action


def eager_action(prompt, rng):
    """Any offer, but not a discard where there is a choice, so that games end soon."""
    eager = [offer for offer in prompt["offers"] if "discard" not in offer["action"]["type"]]
    return random_action({"offers": eager or prompt["offers"]}, rng)


class Site:
    def __init__(self, url):
        self.url = url
        # No connection is kept, so that a restart leaves no dead one behind.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self.http = httpx.AsyncClient(
            base_url=url, timeout=PATIENCE_SECONDS, trust_env=False, limits=limits, verify=_TLS
        )

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.http.aclose()
        await self.stop()

    def connect(self, path):
        return connect(self.url.replace("http", "ws", 1) + path, proxy=None)

    async def post(self, path, **body):
        return answer(await self.http.post(f"/api/v1{path}", json=body))

    async def create(self, name="Ann", game="exodus", **body):
        return Client(self, await self.post("/rooms", game=game, name=name, **body))

    async def join(self, code, name="Ben", **body):
        return Client(self, await self.post(f"/rooms/{code}/members", name=name, **body))

    async def redeem(self, code, secret, **body):
        return Client(self, await self.post(f"/rooms/{code}/tokens", secret=secret, **body))

    async def table(self, people=2, bots=0, game="exodus", options=None, sharing=(), **settings):
        """A started game in which the host, who is first in the list, has the first turn.

        `sharing` names more people, who play on the last one's device.
        """
        settings = {"pace": "instant", "window_seconds": None} | settings
        host = await self.create(game=game, options=options, settings=settings)
        names = ["Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hana"][: people - 1]
        others = [await self.join(host.code, name) for name in names]
        for name in sharing:
            await [host, *others][-1].add_player(name)
        for _ in range(bots):
            await host.send("add_bot")
        await host.send("set_first", member=host.member)
        await host.send("start")
        return [host, *others]


class Client:
    def __init__(self, site, membership):
        self.site, self.membership = site, membership
        self.code, self.token = membership["code"], membership["token"]
        self.member, self.seat = membership["member"], membership["seat"]
        self.path = f"/api/v1/rooms/{self.code}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def at(self, site=None, **changes):
        """The same person on another node, or with another `code`."""
        return Client(site or self.site, self.membership | changes)

    async def request(self, method, path="", **arguments):
        url = self.path + path
        return answer(await self.site.http.request(method, url, headers=self.headers, **arguments))

    async def look(self, after=None, **params):
        return await self.request(
            "GET", params=params | ({} if after is None else {"after": after})
        )

    async def add_player(self, name):
        """On this client's device. Returns their member id."""
        await self.send("add_player", name=name)
        return (await self.room())["seats"][-1]["member"]

    async def room(self):
        return (await self.look())["room"]

    async def until(self, check):
        async def passing():
            update = await self.look()
            return update if check(update) else None

        return await eventually(passing)

    async def until_away(self, seat):
        await self.until(lambda update: update["room"]["seats"][seat]["away"])

    async def give_away(self, seat):
        """As the host, reissue a seat once its player is away. Returns its new holder."""
        async with self.socket():
            await self.until_away(seat)
            link = await self.request("POST", f"/seats/{seat}/link")
            return await self.site.redeem(self.code, link["secret"])

    async def kinds(self):
        return [event["kind"] for event in (await self.look(after=0))["events"]]

    async def send(self, command_type, **fields):
        command = {"id": secrets.token_hex(8), "type": command_type, **fields}
        return (await self.request("POST", "/commands", json=command))["version"]

    async def act(self, action_type, **fields):
        """Play the first offer of a type, with `fields` laid over it."""
        prompt = (await self.look())["prompt"]
        action = next(o["action"] for o in prompt["offers"] if o["action"]["type"] == action_type)
        return await self.send("act", prompt=prompt["id"], action=action | fields)

    async def play_to_the_end(self):
        rng, update = Random(self.seat), await self.look()
        while update["status"] != "finished":
            if self.seat in update["waiting"]:
                prompt = update["prompt"]
                try:
                    await self.send("act", prompt=prompt["id"], action=eager_action(prompt, rng))
                except Refused as refusal:
                    assert refusal.code in ("illegal_action", "game_over"), "it was not overtaken"
            update = await self.look(after=update["version"])
        return update

    @asynccontextmanager
    async def socket(self, **hello):
        async with self.site.connect(f"{self.path}/ws") as connection:
            await connection.send(json.dumps({"type": "hello", "token": self.token} | hello))
            yield Socket(connection)


class Socket:
    def __init__(self, connection):
        self.connection = connection

    async def send(self, **message):
        await self.connection.send(json.dumps(message))

    async def next(self, *types):
        """The next message of one of these types. Others are passed over."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                message = json.loads(await self.connection.recv())
                if message["type"] in types:
                    return message

    async def until(self, check):
        """The next update of which `check` is true."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not check(update := await self.next("update")):
                pass
        return update

    async def close_code(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.connection.wait_closed()
        return self.connection.close_code
