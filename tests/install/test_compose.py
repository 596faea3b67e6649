"""The steps of docs/host/docker.md. No container runs: see `compose.py`."""

import sys
import tempfile
from pathlib import Path

import asyncpg
import httpx
import pytest

from tests.install.compose import ROOT, Machine, check_out, config_of
from tests.storage import test_released
from tests.support import postgres
from tests.support.databases import fill_as_release
from tests.support.processes import RunningSite
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The scripts are for Linux.")

HTTPS = {"COMPOSE_PROFILES": "https", "TENFOLD_DOMAIN": "games.example.org"}


@pytest.fixture
def machine():
    programs = postgres.find_programs() or pytest.skip(postgres.HOW_TO_INSTALL)
    # Not under pytest's folder, which the database's user cannot enter.
    with tempfile.TemporaryDirectory(prefix="tenfold-compose-") as folder:
        yield Machine(Path(folder), programs)


async def ask(machine, query, user, **secret):
    """The answer, or None if the password is refused."""
    address = {"host": "127.0.0.1", "port": machine.ports[5432], "database": "tenfold"}
    try:
        connection = await asyncpg.connect(user=user, **address, **secret)
    except asyncpg.InvalidPasswordError:
        return None
    try:
        return await connection.fetchval(query)
    finally:
        await connection.close()


async def is_believed(machine, port):
    """From an address that is not 127.0.0.1, as Docker's gateway is not."""
    transport = httpx.AsyncHTTPTransport(local_address="127.0.0.9")
    async with httpx.AsyncClient(transport=transport, trust_env=False) as client:
        site, headers = f"http://127.0.0.1:{machine.ports[port]}", {"X-Forwarded-Proto": "https"}
        made = await client.post(f"{site}/api/v1/rooms", json={"game": "exodus", "name": "Ann"})
        page = await client.get(f"{site}/r/{made.json()['code']}", headers=headers)
        return "https://127.0.0.1" in page.raise_for_status().text


def test_one_image_is_built_at_every_start_and_never_pulled():
    services = config_of(ROOT, **HTTPS)["services"]
    ours = [services[name] for name in ("app", "replica", "backup")]
    assert len({each["image"] for each in ours}) == 1
    assert [(each["pull_policy"], "build" in each) for each in ours] == [
        ("build", True),
        ("never", False),
        ("never", False),
    ]


def test_no_other_machine_reaches_a_port_whose_forwarded_addresses_are_believed(tmp_path):
    for variables in {}, HTTPS:
        app = config_of(check_out(tmp_path / str(len(variables))), **variables)["services"]["app"]
        believed = {int(app["command"][app["command"].index("--proxy-port") + 1])}
        if app["environment"]["TENFOLD_TRUSTED_PROXIES"]:
            believed.add(8000)
        on_loopback = {
            each["target"] for each in app["ports"] if each.get("host_ip") == "127.0.0.1"
        }
        assert believed == on_loopback


@pytest.mark.parametrize("env_file", [None, "TENFOLD_PORT=9000"])
def test_volumes_keep_the_names_that_0_4_0_gave_them_when_the_folder_is_renamed(machine, env_file):
    checkout = check_out(machine.folder / "School Games")
    if env_file:
        (checkout / ".env").write_text(env_file)
    before = config_of(checkout)
    assert before["volumes"]["database"]["name"] == "schoolgames_database"
    machine.run(before, "setup")
    written = (checkout / ".env").read_text()

    after = config_of(renamed := checkout.rename(machine.folder / "tenfold"))
    assert after["volumes"] == before["volumes"]
    assert after["services"]["app"]["ports"] == before["services"]["app"]["ports"]
    machine.run(after, "setup")
    assert (renamed / ".env").read_text() == written


async def test_a_new_site_has_its_own_secret_and_survives_a_later_postgres_password(machine):
    checkout = check_out(machine.folder / "tenfold")
    config, passfile = config_of(checkout), machine.volume("tenfold_secrets") / "pgpass"
    powers = "SELECT rolsuper OR rolcreaterole OR rolcreatedb FROM pg_roles WHERE rolname = user"
    with machine.database(config):
        assert await ask(machine, powers, "tenfold_app", passfile=passfile) is False
        for user in "tenfold", "tenfold_app":
            assert await ask(machine, powers, user, password="tenfold") is None
        done, _ = machine.run_script(
            config, checkout / "deploy" / "restore.sh", test_released.FOLDER / "0.4.0.backup"
        )
        assert "Restored 2 rooms and 1 class" in done.stdout
    secret, own = passfile.read_text(), "it's \\ é;\n\n%s"
    with machine.database(config_of(checkout, POSTGRES_PASSWORD=own)):
        assert await ask(machine, "SELECT count(*) FROM rooms", "tenfold_app", passfile=passfile)
        assert await ask(machine, powers, "tenfold", password=own) is True
    assert passfile.read_text() == secret


async def test_a_volume_of_0_4_0_is_copied_upgraded_served_backed_up_and_restored(machine):
    with machine.database_of_0_4_0("old_database", password="tenfold") as url:
        await fill_as_release(url, "0.4.0")
    checkout = check_out(machine.folder / "old")
    config, data = config_of(checkout), machine.volume("old_data")
    with machine.database(config):
        assert await ask(machine, "SELECT 1", "tenfold", password="tenfold") is None
        with machine.up(config, "app", 8000) as app, machine.up(config, "backup") as backup:
            async with RunningSite(app.url) as site:
                await site.table()
            assert [await is_believed(machine, port) for port in (8000, 18000)] == [False, True]
            await eventually(lambda: "A backup was taken" in backup.log)
        assert len(list(data.glob("*.before-upgrade.backup"))) == 1

        (nightly,) = (f"nightly/{each.name}" for each in data.glob("nightly/*"))
        done, steps = machine.run_script(config, checkout / "deploy" / "restore.sh", nightly)
        assert (done.returncode, "--replace" in done.stderr) == (1, True)
        assert steps == ["stop app replica backup", "up --detach --wait db", "run", "up --detach"]
