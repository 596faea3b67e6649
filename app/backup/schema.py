"""Tenfold's own tables in a database, which may be of an older schema and hold others' too."""

from sqlalchemy import Connection, MetaData, Table, create_engine, inspect

from app.storage.schemas import VERSION_TABLE, upgrade_to
from app.storage.tables import nodes

_NOT_DATA = (VERSION_TABLE, nodes.name)


def own_tables(connection: Connection, schema: str) -> MetaData:
    found = MetaData()
    names = _table_names(schema)
    found.reflect(connection, only=lambda name, _: name in names)
    return found


def holding_data(tables: MetaData) -> list[Table]:
    """Parents first."""
    return [table for table in tables.sorted_tables if table.name not in _NOT_DATA]


def _table_names(schema: str) -> list[str]:
    """Only the migrations know, so they are run on a database in memory."""
    engine = create_engine("sqlite://")
    try:
        with engine.begin() as scratch:
            upgrade_to(scratch, schema)
            return inspect(scratch).get_table_names()
    finally:
        engine.dispose()
