"""`tenfold`, with faults whose exceptions quote what the user typed."""

import asyncio

from app.cli import cli
from app.rooms import routes
from app.rooms.rules.seating import Rename


def _fail_in_a_handler(command, change):
    try:
        int(command.name)
    except ValueError as cause:
        raise KeyError(change.room.code) from cause


def _fail_in_a_route(room, *_):
    names = list(room.texts.values())
    asyncio.get_running_loop().call_soon(int, names[0])
    raise ExceptionGroup(room.code, [LookupError(names)])


if __name__ == "__main__":
    Rename.decide = _fail_in_a_handler
    routes.summary = _fail_in_a_route
    cli()
