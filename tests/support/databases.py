"""Looks into a database, or fills one, while no server has it."""

import json

from sqlalchemy import MetaData, select

from app.base.settings import Settings
from app.storage.migrate import in_one_transaction
from tests.storage import test_released


async def everything_in(url):
    def read(connection):
        schema = MetaData()
        schema.reflect(connection)
        return {
            name: set(map(tuple, connection.execute(select(table))))
            for name, table in schema.tables.items()
            if name != "nodes"
        }

    return await in_one_transaction(Settings(database_url=url), read)


async def what_travels(url):
    """What a restore brings back as it was."""
    everything = await everything_in(url)
    return everything | {"database_facts": dict(everything["database_facts"])["invite_key"]}


async def execute(url, *statements):
    def run(connection):
        for statement in statements:
            connection.exec_driver_sql(statement)

    await in_one_transaction(Settings(database_url=url), run)


async def fill_as_first_release(url):
    await fill_as_release(url, "0.1.0")


async def fill_as_release(url, version):
    release = json.loads((test_released.FOLDER / f"{version}.json").read_text())
    settings = Settings(database_url=url)
    await in_one_transaction(settings, lambda to: test_released.restore(to, release))
