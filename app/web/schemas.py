"""Answers that rooms and classes both give."""

from typing_extensions import TypedDict

from app.base.errors import ErrorBody


class Failure(TypedDict):
    error: ErrorBody


class Accepted(TypedDict):
    version: int


class SecretLink(TypedDict):
    secret: str
    link: str
    qr: str
    """The link as an image, in a `data:` address."""
