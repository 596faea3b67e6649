"""Restores a backup in one transaction: all of it, or nothing."""

from base64 import b64decode
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, LargeBinary, MetaData, Table, exists, select
from sqlalchemy.exc import IntegrityError

from app import clock
from app.backup import archive
from app.backup.archive import BadBackup, Section
from app.backup.schema import holding_data, own_tables
from app.cluster.heartbeat import DEAD_AFTER_MS
from app.settings import Settings
from app.storage.database import UnusableDatabase
from app.storage.lock import sole_use
from app.storage.migrate import in_one_transaction, take_turn
from app.storage.schemas import adopt_version_table, schema_of, schemas, upgrade_to
from app.storage.tables import database_facts, nodes

ROWS_AT_ONCE = 200


async def restore(settings: Settings, file: Path, replace: bool) -> int:
    """Returns the number of rows."""
    try:
        schema = archive.check(file, schemas())
    except OSError as failure:
        raise BadBackup(f"{file} cannot be read: {failure.strerror}.") from None
    with sole_use(settings):
        work = partial(_restore, file=file, schema=schema, replace=replace)
        return await in_one_transaction(settings, work)


def _restore(connection: Connection, file: Path, schema: str, replace: bool) -> int:
    # A server that starts meanwhile waits here too, as it would for a migration.
    take_turn(connection)
    if present := schema_of(connection):
        adopt_version_table(connection)
        _clear(connection, own_tables(connection, present), replace)
    upgrade_to(connection, schema)
    tables = {table.name: table for table in holding_data(own_tables(connection, schema))}
    if database_facts.name in tables:
        connection.execute(database_facts.delete())
    restored = 0
    try:
        for table, rows in _batches(file, tables):
            connection.execute(table.insert(), rows)
            restored += len(rows)
    except (IntegrityError, KeyError, TypeError, ValueError):
        raise archive.damaged(file) from None
    upgrade_to(connection, "head")
    return restored


def _clear(connection: Connection, tables: MetaData, replace: bool) -> None:
    alive = exists().where(nodes.c.seen_at >= clock.now() - DEAD_AFTER_MS)
    if nodes.name in tables.tables and connection.scalar(select(alive)):
        raise UnusableDatabase(
            "A Tenfold server is running on this database. Stop every one first. One that was"
            f" killed counts as running for {DEAD_AFTER_MS // clock.SECOND} seconds."
        )
    filled = [each for each in holding_data(tables) if each.name != database_facts.name]
    in_use = (connection.scalar(select(select(each).exists())) for each in filled)
    if not replace and any(in_use):
        raise UnusableDatabase("The database is not empty. --replace deletes all that it holds.")
    tables.drop_all(connection)


def _batches(file: Path, tables: dict[str, Table]) -> Iterator[tuple[Table, list[dict[str, Any]]]]:
    section, binary = Section(table="", columns=[]), set[str]()
    batch: list[dict[str, Any]] = []
    for entry in archive.read(file):
        if batch and (isinstance(entry, Section) or len(batch) >= ROWS_AT_ONCE):
            yield tables[section.table], batch
            batch = []
        if isinstance(entry, Section):
            section, columns = entry, tables[entry.table].columns
            binary = {name for name in entry.columns if isinstance(columns[name].type, LargeBinary)}
        else:
            row = dict(zip(section.columns, entry, strict=True))
            batch.append(
                row | {name: b64decode(row[name]) for name in binary if row[name] is not None}
            )
    if batch:
        yield tables[section.table], batch
