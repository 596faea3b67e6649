"""How a state is packed into a row. The row names its codec, so that others can follow."""

import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

import orjson
import zstandard

from app.base.json_values import count_values
from app.base.limits import ROW_BYTES, ROW_VALUES

CODEC = "json+zstd"

# One context for all rows, which only the event loop's thread may use. zlib sets up a new one
# each time, which took a tenth of a move.
_COMPRESSOR = zstandard.ZstdCompressor(level=1, write_checksum=True)


class RowTooLarge(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a row may unpack to {ROW_BYTES // 2**20} MiB and {ROW_VALUES:,} values")


def _from_zlib(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    raw = stream.decompress(packed, ROW_BYTES + 1)
    if len(raw) <= ROW_BYTES and not stream.eof:
        raise ValueError("the row is cut short")
    return raw


def _from_zstd(packed: bytes) -> bytes:
    # zstandard refuses a frame that states no size, or that holds more than it states.
    if zstandard.frame_content_size(packed) > ROW_BYTES:
        raise RowTooLarge
    return zstandard.decompress(packed)


_DECOMPRESS: dict[str, Callable[[bytes], bytes]] = {
    "json+zlib": _from_zlib,
    "json+zstd": _from_zstd,
}


class Packed(NamedTuple):
    codec: str
    data: bytes

    def unpacked(self) -> Any:
        return unpack(self.codec, self.data)


def pack(state: object) -> bytes:
    """What could not be read back is not written."""
    return _COMPRESSOR.compress(_within_limits(orjson.dumps(state)))


def unpack(codec: str, packed: bytes) -> Any:
    if codec not in _DECOMPRESS:
        raise ValueError(f"unknown codec {codec!r}")
    return orjson.loads(_within_limits(_DECOMPRESS[codec](packed)))


def _within_limits(raw: bytes) -> bytes:
    # An ordinary row is too short to be worth counting.
    if len(raw) > ROW_BYTES or (len(raw) > ROW_VALUES and count_values(raw) > ROW_VALUES):
        raise RowTooLarge
    return raw
