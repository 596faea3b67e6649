"""Takes a backup, as of one moment, while servers go on writing."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, select

from app.backup import archive
from app.backup.archive import BadBackup, Entry, Section
from app.backup.schema import holding_data, own_tables
from app.settings import Settings
from app.storage.database import UnusableDatabase, sqlite_file
from app.storage.migrate import in_one_transaction
from app.storage.schemas import schema_of

ROWS_AT_ONCE = 200


async def back_up(settings: Settings, file: Path) -> int:
    """Returns the number of rows."""
    _require_database(settings)
    _require_replaceable(file)
    return await in_one_transaction(settings, partial(_save, file=file))


def _require_database(settings: Settings) -> None:
    source = sqlite_file(settings)
    if source and not source.is_file():
        raise UnusableDatabase(f"There is no database at {source}, so nothing to back up.")


def _require_replaceable(file: Path) -> None:
    """A slip of the hand must not overwrite the database itself."""
    try:
        if file.exists() and (not file.is_file() or file.stat().st_size):
            archive.header_of(file)
    except (BadBackup, OSError):
        raise BadBackup(f"{file} exists and is not a backup, so it was left alone.") from None


def _save(connection: Connection, file: Path) -> int:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    else:
        # The driver begins no transaction for reads, so each would see a later moment.
        connection.exec_driver_sql("BEGIN")
    schema = schema_of(connection)
    if schema is None:
        raise UnusableDatabase("Tenfold has never used this database, so nothing to back up.")
    try:
        return archive.write(file, schema, _entries(connection, schema))
    except OSError as failure:
        raise BadBackup(f"{file} was not written: {failure.strerror}.") from None


def _entries(connection: Connection, schema: str) -> Iterator[Entry]:
    for table in holding_data(own_tables(connection, schema)):
        yield Section(table=table.name, columns=table.columns.keys())
        with connection.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)) as rows:
            yield from rows
