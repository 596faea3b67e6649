"""How a state is packed into a row. The row names its codec, so that others can follow."""

import zlib
from typing import Any

import orjson

CODEC = "json+zlib"


def pack(state: object) -> bytes:
    return zlib.compress(orjson.dumps(state), level=1)


def unpack(codec: str, packed: bytes) -> Any:
    if codec != CODEC:
        raise ValueError(f"unknown codec {codec!r}")
    return orjson.loads(zlib.decompress(packed))
