"""What a route needs in order to reach classes."""

from contextlib import AbstractAsyncContextManager

from starlette.requests import HTTPConnection

from app.classes.live.admission import ClassAdmission
from app.classes.live.cache import Classes
from app.classes.live.classroom import LiveClass
from app.web.context import context_of


def classes_of(connection: HTTPConnection) -> Classes:
    found: Classes = connection.app.state.classes
    return found


def admission_of(connection: HTTPConnection) -> ClassAdmission:
    found: ClassAdmission = connection.app.state.class_admission
    return found


def open_class(
    code: str, connection: HTTPConnection, token: str = ""
) -> AbstractAsyncContextManager[LiveClass]:
    return context_of(connection).open(classes_of(connection), code, connection, token)
