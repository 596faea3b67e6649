"""What is taken as a subscription, and when one ends. Nothing here is sent anywhere."""

import asyncio
import json

import pytest
from sqlalchemy import select

from app.base.limits import SUBSCRIPTIONS_PER_DEVICE
from app.players.push.services import service_of
from app.players.push.vapid import NO_CONTACT, contact_for
from app.storage.tables import push_subscriptions
from tests.support.clients import refused
from tests.support.players import Keyed
from tests.support.push import Subscriber, encoded

pytestmark = pytest.mark.in_memory

TAKEN = {
    "https://fcm.googleapis.com/fcm/send/dP3-x_9:APA91bH": "google",
    "https://fcm.googleapis.com:443/wp/dP3": "google",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAAABn==": "mozilla",
    "https://web.push.apple.com/QGuQyavXut-_": "apple",
    "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2bx%2f%3d": "microsoft",
}
REFUSED = [
    "",
    "fcm.googleapis.com/x",
    "http://fcm.googleapis.com/x",
    "https://push.example/x",
    "https://127.0.0.1/x",
    "https://[::1]/x",
    "https://fcm.googleapis.com:8443/x",
    "https://fcm.googleapis.com./x",
    "https://fcm.googleapis.com.push.example/x",
    "https://fcm-googleapis.com/x",
    "https://a.fcm.googleapis.com/x",
    "https://push.apple.com/x",
    "https://.push.apple.com/x",
    "https://webpush.apple.com/x",
    "https://xn--.push.apple.com/x",
    "https://a.notify.windows.com.example/x",
    "https://ann@fcm.googleapis.com/x",
    "https://@fcm.googleapis.com/x",
    "https://fcm.googleapis.com@push.example/x",
    "https://fcm.googleapis.com:443@push.example/x",
    "https://fcm.googleapis.com\\@push.example/x",
    "https://push.example#.push.apple.com/x",
    "https://push.example?.push.apple.com/x",
    "https://push.example%2f.push.apple.com/x",
    "https://push.example/fcm.googleapis.com/x",
    "https://fcm\u3002googleapis.com/x",
    "https://fcm.g\u043e\u043egleapis.com/x",
    " https://fcm.googleapis.com/x",
    "https://fcm.googleapis.com/x\n",
    "https://fcm.googleapis.com/x\r\nHost: push.example",
]


async def subscribe(device, **changes):
    given = Subscriber().to_json() | changes
    await device.request("POST", "/push", **given)
    return given


async def stored(server):
    return {row.endpoint for row in await server.rows(select(push_subscriptions))}


def test_the_four_services_are_known():
    assert {endpoint: service_of(endpoint) for endpoint in TAKEN} == TAKEN


@pytest.mark.parametrize(
    ("site", "contact"),
    [
        ("https://Games.School.edu:8443/play", "https://games.school.edu"),
        ("http://games.xn--4dbrk0ce", "https://games.xn--4dbrk0ce"),
        ("http://localhost:8000", NO_CONTACT),
        ("https://pi.local", NO_CONTACT),
        ("https://games.home.arpa", NO_CONTACT),
        ("https://192.168.1.20", NO_CONTACT),
        ("https://[fd00::1]", NO_CONTACT),
    ],
)
def test_the_contact_is_in_a_public_domain(site, contact):
    assert contact_for(site) == contact


async def test_any_other_endpoint_and_bad_keys_get_422(server):
    device, good = await Keyed.new(server), Subscriber().to_json()["keys"]
    for endpoint in REFUSED:
        with refused("unknown_push_service", 422):
            await subscribe(device, endpoint=endpoint)
    off_the_curve = encoded(b"\4" + bytes(64))
    bad = [{"p256dh": key} for key in ("", "é", "a", good["auth"], off_the_curve, None)]
    for keys in *bad, {"auth": ""}, {"auth": good["p256dh"]}, {"auth": "!" * 22}:
        with refused("invalid", 422):
            await subscribe(device, keys=good | keys)
    with refused("invalid", 422):
        await subscribe(device, endpoint="https://fcm.googleapis.com/" + "x" * 3000)
    with refused("bad_token", 401):
        await subscribe(Keyed(server, "guess"))
    assert await stored(server) == set()


@pytest.mark.both_databases
async def test_a_device_keeps_its_latest_few_and_a_repeat_is_one(server, skip_ahead):
    device, given = await Keyed.new(server), []
    for _ in range(SUBSCRIPTIONS_PER_DEVICE + 1):
        skip_ahead(1)
        given.append(await subscribe(device, expirationTime=4e12))
        await asyncio.gather(subscribe(device, **given[-1]), subscribe(device, **given[-1]))
    assert await stored(server) == {each["endpoint"] for each in given[1:]}
    twice = Subscriber().to_json()
    await asyncio.gather(subscribe(device, **twice), subscribe(device, **twice))
    download = await device.get("/download")
    assert [each["service"] for each in download["notices"]] == ["google"] * 4
    assert twice["endpoint"] not in json.dumps(download)


@pytest.mark.parametrize(
    ("method", "path", "body", "others_stay"),
    [
        ("DELETE", "/push", {}, True),
        ("DELETE", "/devices/this", {}, True),
        ("POST", "/devices/this", {"shared": True}, True),
        ("POST", "/key", {"key": "k" * 32}, False),
        ("DELETE", "", {}, False),
    ],
)
async def test_it_ends_with_its_device(server, method, path, body, others_stay):
    phone = await Keyed.new(server)
    laptops, strangers = (
        await subscribe(await phone.another()),
        await subscribe(await Keyed.new(server)),
    )
    await subscribe(phone)
    await phone.request(method, path, **body)
    left = [strangers, laptops] if others_stay else [strangers]
    assert await stored(server) == {each["endpoint"] for each in left}


async def test_a_shared_device_cannot_subscribe(server):
    with refused("shared_device", 409):
        await subscribe(await Keyed.new(server, shared=True))


@pytest.mark.both_databases
async def test_nodes_that_race_agree_on_the_servers_key(server, serve):
    device, other = await Keyed.new(server), await serve()
    one, two = await asyncio.gather(device.get("/push"), device.at(other).get("/push"))
    assert one == two


async def test_the_servers_key_survives_a_restore(server, server_type, command, tmp_path):
    device = await Keyed.new(server)
    key, given = await device.get("/push"), await subscribe(device)
    file, new = tmp_path / "all.backup", f"sqlite:///{tmp_path / 'new.sqlite3'}"
    assert (await command("backup", file, on=server.settings.database_url)).exit_code == 0
    assert (await command("restore", file, on=new)).exit_code == 0
    async with server_type(new) as restored:
        assert await device.at(restored).get("/push") == key
        assert await stored(restored) == {given["endpoint"]}
