"""What the commands that use the database have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from app import logs
from app.cli.shared import fail
from app.settings import Settings


@contextmanager
def configured() -> Iterator[Settings]:
    """The settings, with the log set up. A bad setting or database ends the command."""
    from app.storage.database import UnusableDatabase

    try:
        settings = Settings()
    except ValidationError as invalid:
        fail(
            "\n".join(
                f"TENFOLD_{str(bad['loc'][0]).upper()}: {bad['msg'].removeprefix('Value error, ')}"
                for bad in invalid.errors()
            )
        )
    logs.configure(settings)
    try:
        yield settings
    except UnusableDatabase as unusable:
        fail(str(unusable))
