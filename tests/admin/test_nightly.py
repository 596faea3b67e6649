import os

import pytest

from app.admin.backup.nightly import back_up_if_due
from app.admin.backup.restoring import restore
from app.base import clock
from app.base.settings import Settings
from app.storage.migrate import migrate
from tests.support.databases import execute

NEW_YEAR = 1_798_761_600_000


@pytest.fixture
async def settings(sqlite_url):
    settings = Settings(database_url=sqlite_url)
    await migrate(settings)
    await execute(sqlite_url, "INSERT INTO rooms VALUES (1, 'ten', 0, NULL)")
    return settings


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "nightly").mkdir()
    return tmp_path / "nightly"


@pytest.fixture
def nights(settings, folder, monkeypatch):
    """Runs on these days of January 2027, and returns the days whose backups are then kept."""

    async def run(*days):
        for day in days:
            monkeypatch.setattr(clock, "now", lambda day=day: NEW_YEAR + (day - 1) * clock.DAY)
            await back_up_if_due(settings, folder)
        return sorted(int(file.stem[-2:]) for file in folder.glob("2027-01-??.backup"))

    return run


async def test_a_backup_is_taken_once_a_day_and_kept_for_14(nights, folder):
    strays = folder / "monday.backup", folder / ".2027-01-01.backup.x.part"
    for stray in strays:
        stray.write_text("names")
        os.utime(stray, (0, 0))
    assert await nights(1, 2, 14) == [1, 2, 14]
    first = (folder / "2027-01-14.backup").stat()
    assert await nights(14, 15) == [2, 14, 15]
    assert (folder / "2027-01-14.backup").stat().st_ino == first.st_ino
    assert [stray.exists() for stray in strays] == [True, False]
    assert await nights(31) == [31]


async def test_while_backups_fail_only_the_last_whole_one_outlives_its_time(
    nights, folder, tmp_path, caplog
):
    await nights(1, 2, 3)
    newest = folder / "2027-01-03.backup"
    newest.write_bytes(newest.read_bytes()[:-20])
    (tmp_path / "tenfold.sqlite3").unlink()
    assert await nights(30) == [2]
    assert "backup failed" in caplog.text and "An old backup is kept" in caplog.text


async def test_nothing_is_deleted_while_no_backup_can_be_read(nights, folder, tmp_path):
    await nights(1)
    (folder / "2027-01-01.backup").write_text("not for this version to read")
    (tmp_path / "tenfold.sqlite3").unlink()
    assert await nights(30) == [1]


async def test_backups_of_a_new_database_do_not_push_out_the_lost_ones_last(
    nights, settings, folder, tmp_path
):
    await nights(1, 2)
    (tmp_path / "tenfold.sqlite3").unlink()
    await migrate(settings)
    assert await nights(3, 20) == [2, 20]
    await restore(settings, folder / "2027-01-02.backup", replace=True)
    assert await nights(21) == [20, 21]
