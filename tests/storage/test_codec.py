import tracemalloc
import zlib

import orjson
import pytest
import zstandard

from app.base.limits import GAMES_PER_CLASS, OPEN_FILES, PUPILS_PER_CLASS, ROW_BYTES, ROW_VALUES
from app.classes.state import ClassState, Device, GameChoice, Pupil, Sitting, Table
from app.storage.codec import CODEC, RowTooLarge, pack, unpack
from games import GAMES
from games.core import to_data

COMPRESS = {"json+zstd": zstandard.compress, "json+zlib": zlib.compress}
every_codec = pytest.mark.parametrize("codec", COMPRESS)


@every_codec
def test_a_row_is_read_up_to_its_limits_and_no_further(codec):
    def read(raw):
        return unpack(codec, COMPRESS[codec](raw))

    assert read(b"7".ljust(ROW_BYTES)) == 7
    assert len(read(orjson.dumps([0] * ROW_VALUES))) == ROW_VALUES
    for raw in b"7".ljust(ROW_BYTES + 1), orjson.dumps([0] * (ROW_VALUES + 1)):
        with pytest.raises(RowTooLarge):
            read(raw)


@every_codec
def test_a_huge_row_is_refused_before_it_is_unpacked(codec):
    packed = COMPRESS[codec](bytes(5 * ROW_BYTES))
    tracemalloc.start()
    try:
        with pytest.raises(RowTooLarge):
            unpack(codec, packed)
        assert tracemalloc.get_traced_memory()[1] < 3 * ROW_BYTES
    finally:
        tracemalloc.stop()


def test_a_frame_that_hides_or_understates_its_size_is_refused():
    raw = b"7".ljust(2**20)
    hidden = zstandard.ZstdCompressor(write_content_size=False).compress(raw)
    size = len(raw).to_bytes(4, "little")
    understated = zstandard.compress(raw).replace(size, (2**17).to_bytes(4, "little"), 1)
    assert zstandard.frame_content_size(understated) == 2**17
    for packed in hidden, understated:
        with pytest.raises(zstandard.ZstdError):
            unpack("json+zstd", packed)


@every_codec
def test_a_row_that_is_cut_short_is_refused(codec):
    with pytest.raises((ValueError, zstandard.ZstdError)):
        unpack(codec, COMPRESS[codec](b"[1,2,3]")[:-1])


def test_what_could_not_be_read_is_not_written():
    with pytest.raises(RowTooLarge):
        pack("x" * ROW_BYTES)


def fullest_class():
    id_, choice = "x" * 32, GameChoice("black-death", 6, {"board": "R" * 200}, "f" * 64)
    return ClassState(
        code=id_,
        teacher=id_,
        projector=id_,
        choice=choice,
        pupils=[Pupil(id_, id_, id_, id_, room=2**62, card="f" * 64)] * PUPILS_PER_CLASS,
        devices=[Device(id_, link="f" * 64)] * PUPILS_PER_CLASS,
        rounds=[choice] * GAMES_PER_CLASS,
        tables=[Table(2**62, [id_] * 8)] * PUPILS_PER_CLASS,
        sittings=[Sitting(2**62, id_, 1000, 200)] * GAMES_PER_CLASS,
    )


def busiest_report():
    """As many members as a node has sockets, each in a room of their own."""
    return [{}, {f"{2**62 + n:x}": {"x" * 22: 2**41} for n in range(OPEN_FILES)}]


def largest_deal():
    """Of a pack that 0.4.0 took, and that a stored room may therefore have."""
    exodus = GAMES["exodus"]
    mileage = {str(miles): 200 for miles in range(1, 701)}
    rules = type(exodus)(to_data(exodus.components) | {"mileage": mileage})
    return rules.save(rules.setup(8, "0" * 32)[0])


@pytest.mark.parametrize("largest", [fullest_class, busiest_report, largest_deal])
def test_the_largest_honest_rows_would_fit_twice_over(largest):
    twice = [largest()] * 2
    assert unpack(CODEC, pack(twice)) == to_data(twice)
