"""The rows of an xlsx workbook, with a bound on the work whatever it says of its own size."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader

from app.base.errors import Refusal
from app.base.limits import ROSTER_BYTES, WORKBOOK_MARKUP, WORKBOOK_SHEETS, WORKBOOK_UNPACKED_BYTES
from app.classes.rosters.formats import refuse_other_archives
from app.classes.rosters.roster import Row, bad_roster, keep_row, too_many_cells

# Empty cells count. One that is merely formatted may lie in Excel's last row, the 1,048,576th.
_MOST_CELLS_PASSED = 2_000_000
# Excel's longest has about 80 characters.
_LONGEST_NAMESPACE = 200
_PICTURES = "xl/media/"
_ENCRYPTED = 0x1
_UNWORKED_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:
        # The libraries raise errors of every kind, and some quote the file.
        raise bad_roster("damaged") from None


def unpack(data: bytes) -> dict[str, bytes]:
    parts, room = {}, WORKBOOK_UNPACKED_BYTES
    with _or_damaged(), ZipFile(BytesIO(data)) as archive:
        refuse_other_archives(archive.namelist())
        for member in archive.infolist():
            if member.flag_bits & _ENCRYPTED:
                raise bad_roster("password")
            # Excel uses no other method, and zipfile unpacks the others without a bound.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise bad_roster("damaged")
            with archive.open(member) as file:
                parts[member.filename] = part = file.read(room + 1)
            room -= len(part)
            if room < 0:
                raise bad_roster("unpacks_too_large", mib=WORKBOOK_UNPACKED_BYTES // 2**20)
    parts = {name: part for name, part in parts.items() if not name.startswith(_PICTURES)}
    # Parsed, a tag of three bytes takes three hundred.
    markup = sum(map(_tags_and_attributes, parts.values()))
    if markup > WORKBOOK_MARKUP or markup + sum(map(_look_over, parts.values())) > WORKBOOK_MARKUP:
        raise bad_roster("too_much_markup", most=WORKBOOK_MARKUP)
    return parts


def _tags_and_attributes(part: bytes) -> int:
    return part.count(b"<") + part.count(b"=")


def _look_over(part: bytes) -> int:
    """Refuse what a parser would copy into every tag, and count the ranges in lists of them."""
    ranges, last_tag = 0, ""

    def count(name: str, value: str) -> None:
        nonlocal ranges
        # openpyxl makes an object of each range, from an attribute or an element of this name.
        if name.endswith("sqref"):
            ranges += len(value.split())

    def on_tag(tag: str, attributes: dict[str, str]) -> None:
        nonlocal last_tag
        last_tag = tag
        for name, value in attributes.items():
            if name.startswith("xmlns") and len(value) > _LONGEST_NAMESPACE:
                raise bad_roster("damaged")
            count(name, value)

    def on_doctype(*_: object) -> None:
        # It can give every tag an attribute. No spreadsheet writes one.
        raise bad_roster("damaged")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = on_tag, on_doctype
    parser.CharacterDataHandler = lambda text: count(last_tag, text)
    # Not every part is XML, and openpyxl can read no further than this in one that should be.
    with _or_damaged(), suppress(expat.ExpatError):
        parser.Parse(part, True)
    return ranges


def has_unworked_formulas(parts: dict[str, bytes]) -> bool:
    return any(map(_UNWORKED_FORMULA.search, parts.values()))


def visible_sheets(parts: dict[str, bytes]) -> list[list[Row]]:
    sheets, cells_passed, characters = [], 0, 0
    with _or_damaged():
        for sheet in _open_sheets(parts):
            sheet.reset_dimensions()
            rows: list[Row] = []
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells_passed += len(values) or 1
                if values:
                    cells = [_as_text(value) for value in values]
                    # Any number of cells can share one long string.
                    characters += sum(map(len, cells))
                    keep_row(rows, Row(number, cells))
                if cells_passed > _MOST_CELLS_PASSED or characters > ROSTER_BYTES:
                    raise too_many_cells()
            sheets.append(rows)
    return sheets


def _open_sheets(parts: dict[str, bytes]) -> Any:
    """`load_workbook` without styles, charts or hidden sheets. defusedxml refuses entities."""
    measured = BytesIO()
    with ZipFile(measured, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    reader: Any = ExcelReader(measured, read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    # By part, so that none is read twice.
    wanted = {
        link.target: sheet
        for sheet, link in reader.parser.find_sheets()
        if sheet.state == "visible" and "chartsheet" not in link.Type
    }
    if len(wanted) > WORKBOOK_SHEETS:
        raise bad_roster("too_many_sheets", most=WORKBOOK_SHEETS)
    reader.parser.sheets = list(wanted.values())
    reader.read_worksheets()
    return reader.wb.worksheets


def _as_text(value: object) -> str:
    if value is None:
        return ""
    # As a word, True would pass for a name.
    return str(int(value) if isinstance(value, bool) else value)
