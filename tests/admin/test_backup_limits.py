"""Files that are made to be wrong, or to take long."""

import gzip
import os
import subprocess
import sys

import pytest

from app.admin.backup import archive
from app.admin.backup.errors import BadBackup
from app.admin.backup.restoring import restore
from app.base import limits
from app.base.settings import Settings

HEADER = b'{"format":"tenfold-backup","version":1,"schema":"0003","tenfold":"0.5.0","made_at":1}\n'
ROOMS = b'{"table":"rooms","columns":["id","game","created_at","deleted_at"]}\n'
PARTS = b'{"table":"components","columns":["hash","game","body"]}\n'
FACTS = b'{"table":"database_facts","columns":["name","value"]}\n'
CHANGES = (
    b'{"table":"class_changes","columns":["class_id","version","at","actor","command_id",'
    b'"command","codec","class_state"]}\n'
)
ROOM = b'[1,"ten",0,null]\n'


@pytest.fixture
def backup_of(tmp_path):
    def write(*lines, header=HEADER):
        end = b'{"rows":%d}\n' % sum(line.startswith(b"[") for line in lines)
        (tmp_path / "file").write_bytes(gzip.compress(header + b"".join(lines) + end, 1))
        return tmp_path / "file"

    return write


def test_the_largest_values_that_fit_are_read(backup_of):
    file = backup_of(
        *(ROOMS, b'[%d,"\\u00e9",0,null]\n' % (2**63 - 1)),
        *(CHANGES, b'[1,%d,0,null,null,"+/8=","",""]\n' % (2**31 - 1)),
    )
    (_, [room]), (_, [change]) = archive.read(file)
    assert (room["id"], room["game"], change["command"]) == (2**63 - 1, "é", b"\xfb\xff")


WRONG = {
    "2^63": (ROOMS, b'[%d,"ten",0,null]\n' % 2**63),
    "10^5000": (ROOMS, b'[1%s,"ten",0,null]\n' % (b"0" * 5000)),
    "2^31 as a version": (CHANGES, b'[1,%d,0,null,null,"","",""]\n' % 2**31),
    "no date": (ROOMS, b'[1,"ten",%d,null]\n' % 2**62),
    "text as a number": (ROOMS, b'["1","ten",0,null]\n'),
    "a fraction": (ROOMS, b'[1.5,"ten",0,null]\n'),
    "a truth value": (ROOMS, b'[true,"ten",0,null]\n'),
    "an object as text": (ROOMS, b"[1,{},0,null]\n"),
    "null": (ROOMS, b"[1,null,0,null]\n"),
    "NUL": (ROOMS, b'[1,"a\\u0000",0,null]\n'),
    "half a character": (ROOMS, b'[1,"\\ud800",0,null]\n'),
    "not UTF-8": (ROOMS, b'[1,"\xff",0,null]\n'),
    "not base64": (PARTS, b'["a","ten","*"]\n'),
    "too few values": (ROOMS, b"[]\n"),
    "too many values": (ROOMS, b'[1,"ten",0,null,0]\n'),
    "a deep row": (ROOMS, b"[" * 5000 + b"\n"),
    "a deep section": (ROOMS, b'{"a":' * 5000 + b"\n"),
    "an empty line": (ROOMS, b"\n"),
    "a row of no table": (ROOM,),
    "a repeated table": (ROOMS, ROOMS),
    "an unknown table": (ROOMS.replace(b"rooms", b"lunch"),),
    "the schema's own table": (b'{"table":"tenfold_schema","columns":["version_num"]}\n',),
    "a missing column": (ROOMS.replace(b',"game"', b""),),
    "a repeated column": (ROOMS.replace(b'"game"', b'"game","game"'),),
}


@pytest.mark.parametrize("lines", WRONG.values(), ids=WRONG)
def test_a_line_that_fits_no_table_is_refused_by_its_number(backup_of, lines):
    with pytest.raises(BadBackup, match=f"damaged at line {len(lines) + 1}:"):
        archive.check(backup_of(*lines))


@pytest.mark.parametrize("value", [b"[]", b'"\\u001b[2J"', b"null"])
def test_a_wrong_header_is_not_quoted(backup_of, value):
    with pytest.raises(BadBackup, match="damaged at line 1:"):
        archive.check(backup_of(header=HEADER.replace(b'"0003"', value)))


@pytest.mark.parametrize(
    "lines",
    [(ROOMS, ROOM, ROOM), (FACTS, b'["retention","[1"]\n'), (FACTS, b'["retention","[]"]\n')],
)
async def test_rows_that_make_no_sense_together_are_refused(backup_of, sqlite_url, lines):
    with pytest.raises(BadBackup, match="damaged"):
        await restore(Settings(database_url=sqlite_url), backup_of(*lines), replace=False)


def test_each_limit_is_named(backup_of, monkeypatch):
    monkeypatch.setattr(limits, "BACKUP_FREE_ROWS", 1000)
    monkeypatch.setattr(limits, "BACKUP_FREE_UNPACKED_BYTES", 1024 * 1024)
    monkeypatch.setattr(limits, "BACKUP_UNPACKED_PER_BYTE", 20)
    for lines, saying in [
        ([b" " * limits.BACKUP_LINE_BYTES + ROOM], "longer than 8 MiB"),
        ([b"[" + b"{}," * 1_000_000 + b"{}]\n"], "more than 10,000 values"),
        ([b'{"x":[' + (b"[" * 150 + b"]" * 150 + b",") * 9000], "more than 10,000 values"),
        ([b'[%d,"ten",0,null]\n' % id_ for id_ in range(5000)], "more than 1,000 rows"),
        ([ROOM.replace(b"ten", b"x" * 100_000)] * 50, "unpacks to more than 1 MiB"),
    ]:
        with pytest.raises(BadBackup, match=saying):
            archive.check(backup_of(ROOMS, *lines))
    # Rows with random ids, as real ones have, may go on for as long as the file does.
    rows = [b'[%d,"ten",0,null]\n' % (int.from_bytes(os.urandom(8)) >> 1) for _ in range(50_000)]
    assert sum(len(batch) for _, batch in archive.read(backup_of(ROOMS, *rows))) == len(rows)


def test_what_never_unpacks_to_a_line_is_refused(backup_of, tmp_path):
    file = backup_of()
    os.truncate(file, 2**30)
    with pytest.raises(BadBackup, match="damaged"):
        archive.check(file)
    with pytest.raises(BadBackup, match="not an ordinary file"):
        archive.check(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces these caps.")
def test_a_billion_rows_are_refused_under_a_cap_on_memory_and_time(tmp_path):
    file = tmp_path / "file"
    file.write_bytes(gzip.compress(HEADER + ROOMS) + gzip.compress(ROOM * 500_000) * 2000)
    capped = 'ulimit -d 300000 && ulimit -t 20 && exec "$@"'
    done = subprocess.run(
        ["sh", "-c", capped, "sh", sys.executable, "-m", "app", "restore", file],
        env=os.environ | {"TENFOLD_DATA_DIR": str(tmp_path / "data")},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "more than 250,000 rows" in done.stderr
