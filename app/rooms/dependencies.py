"""What a route needs in order to reach rooms."""

from contextlib import AbstractAsyncContextManager

from starlette.requests import HTTPConnection

from app.rooms.live.admission import Admission
from app.rooms.live.cache import Rooms
from app.rooms.live.room import LiveRoom
from app.web.context import context_of


def rooms_of(connection: HTTPConnection) -> Rooms:
    found: Rooms = connection.app.state.rooms
    return found


def admission_of(connection: HTTPConnection) -> Admission:
    found: Admission = connection.app.state.admission
    return found


def open_room(
    code: str, connection: HTTPConnection, token: str = ""
) -> AbstractAsyncContextManager[LiveRoom]:
    return context_of(connection).open(rooms_of(connection), code, connection, token)
