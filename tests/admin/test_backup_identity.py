"""A backup is replaced by one of the same database, and by no other."""

import gzip
import shutil

import orjson
import pytest

from app.admin.backup.errors import BadBackup
from app.admin.backup.restoring import restore
from app.admin.backup.saving import back_up
from app.base.settings import Settings
from app.storage.migrate import migrate
from tests.storage import test_released
from tests.support.databases import execute, fill_as_release

ANOTHERS_BACKUP = test_released.FOLDER / "0.4.0.backup"


@pytest.fixture
def at(tmp_path):
    return lambda name: Settings(database_url=f"sqlite:///{tmp_path / name}")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "monday.backup"


@pytest.fixture(params=["schema 0003", "schema 0002", "0.4.0"])
async def real(request, at, file):
    """A database in use, whose backup is in `file`. In two of these, the backup has no id."""
    settings = at("real")
    await fill_as_release(settings.database_url, "0.4.0")
    if request.param == "schema 0003":
        await migrate(settings)
    await back_up(settings, file)
    if request.param == "0.4.0":
        first, _, rest = gzip.decompress(file.read_bytes()).partition(b"\n")
        header = orjson.loads(first)
        del header["source"], header["database_ids"], header["contents"]
        file.write_bytes(gzip.compress(orjson.dumps(header) + b"\n" + rest, 1))
    return settings


async def may_replace(settings, file):
    """Tried on a copy of the file."""
    tried = file.with_name("tried")
    shutil.copy(file, tried)
    try:
        await back_up(settings, tried)
    except BadBackup as bad:
        assert "different database" in str(bad)
        assert tried.read_bytes() == file.read_bytes()
        return False
    return True


async def test_the_real_database_stays_itself_through_expiry_upgrade_and_restore(real, file):
    assert await may_replace(real, file)
    one_room = "SELECT min(id) FROM rooms WHERE id NOT IN (SELECT room_id FROM class_rooms)"
    await execute(real.database_url, f"DELETE FROM rooms WHERE id = ({one_room})")
    await migrate(real)
    assert await may_replace(real, file)
    await restore(real, file, replace=True)
    assert await may_replace(real, file)

    await back_up(real, file)
    await restore(real, ANOTHERS_BACKUP, replace=True)
    assert await may_replace(real, file)


async def test_an_empty_database_a_trial_restore_or_a_stale_copy_is_another(
    real, file, at, tmp_path
):
    await migrate(at("empty"))
    assert not await may_replace(at("empty"), file)
    for replace in False, True:
        await restore(at("trial"), file, replace)
        assert not await may_replace(at("trial"), file)
    shutil.copy(tmp_path / "real", tmp_path / "stale")
    await execute(at("stale").database_url, "DELETE FROM changes WHERE version > 2")
    assert not await may_replace(at("stale"), file)

    (tmp_path / "real").unlink()
    await migrate(real)
    assert not await may_replace(real, file)


async def test_a_lost_database_that_is_restored_in_its_place_is_itself(at, file, tmp_path):
    real = at("real")
    await migrate(real)
    await back_up(real, file)
    (tmp_path / "real").unlink()
    await restore(real, file, replace=False)
    assert await may_replace(real, file)


async def test_a_copy_of_postgres_is_another_database_though_it_has_the_same_id(postgres, file):
    real, copy = [Settings(database_url=await postgres.new_database()) for _ in range(2)]
    for each in real, copy:
        await migrate(each)
        await execute(each.database_url, "UPDATE database_facts SET value='1' WHERE name='id'")
    await back_up(real, file)
    assert (await may_replace(real, file), await may_replace(copy, file)) == (True, False)


def test_cron_without_the_servers_settings_is_refused_and_told_why(tenfold, file, tmp_path):
    shutil.copy(ANOTHERS_BACKUP, file)
    tenfold("migrate")
    result = tenfold("backup", str(file))
    assert result.exit_code == 1
    assert f"{tmp_path / 'data' / 'tenfold.sqlite3'}, which holds 0 rooms" in result.stderr
    assert file.read_bytes() == ANOTHERS_BACKUP.read_bytes()
    assert "Saved 0 rooms and 0 classes" in tenfold("backup", str(file), "--replace").stdout
