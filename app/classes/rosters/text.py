"""The rows of pasted text or a CSV file."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

import chardet

from app.base.limits import ROSTER_BYTES
from app.classes.rosters.cells import is_suffix, name_parts
from app.classes.rosters.headings import HEADER_WITHIN, Header, find_header
from app.classes.rosters.roster import Row, bad_roster, keep_row, too_many_cells

# A few names are too little to tell one legacy code page from another, so only one is offered.
_LEGACY = "cp1252"
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _LEGACY]
# The comma is last because it also occurs inside names.
_DELIMITERS = "\t;|,"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_END_MARK = "\0"


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether the file was in a Unicode encoding."""
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=ROSTER_BYTES, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, errors="replace").rstrip("\0\x1a")
    if "\0" in text or (found["encoding"] is None and "\ufffd" in text):
        raise bad_roster("not_text")
    text = _LINE_END.sub("\n", text).replace("\ufeff", "").replace("\xa0", " ")
    return text, encoding != _LEGACY


def rows_of(text: str) -> list[Row]:
    if declared := _SEP_LINE.match(text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared and declared[1] in _DELIMITERS else None
    if delimiter is None:
        text = _aligned_as_tabs(text)
        delimiter = _delimiter_of(text)
    rows: list[Row] = []
    for row in _split(text, delimiter):
        if row.cells[-1].endswith(_END_MARK):
            if row.cells != [_END_MARK]:
                raise bad_roster("open_quote", row=row.number)
        else:
            keep_row(rows, row)
    return _rejoined(rows) if delimiter == "," else _with_typed_header(rows)


def _split(text: str, delimiter: str) -> Iterator[Row]:
    """The last row is the end mark alone, unless an open quotation mark has swallowed it."""
    # Other spaces stay: after a comma they tell "Last, First" from two columns.
    text = re.sub(rf'(^|{re.escape(delimiter)}) +"', r'\1"', text, flags=re.MULTILINE)
    records = csv.reader(StringIO(f"{text}\n{_END_MARK}"), delimiter=delimiter)
    try:
        yield from (Row(number, cells) for number, cells in enumerate(records, 1) if cells)
    except csv.Error:
        raise too_many_cells() from None


def _opening(text: str, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    for row in _split(text, delimiter):
        keep_row(rows, row)
        if len(rows) > 2 * HEADER_WITHIN:
            break
    return rows


def _delimiter_of(text: str) -> str:
    """The one that splits the headings, or else the first that splits a fair share of rows."""
    openings = {each: _opening(text, each) for each in _DELIMITERS if each in text}
    split = {each: sum(len(row.cells) > 1 for row in rows) for each, rows in openings.items()}
    for each, rows in openings.items():
        header = find_header(rows)
        # A heading line that was typed above pasted columns has its own commas.
        if header and len(header.row.cells) > 1 and split[each] > 1:
            return each
    most = max(split.values(), default=0)
    return next((each for each, count in split.items() if count and 2 * count >= most), ",")


def _aligned_as_tabs(text: str) -> str:
    """Columns lined up with spaces, if headings show that this is what the gaps are."""
    if "  " not in text or any(each in text for each in "\t;|"):
        return text
    tabbed = re.sub(r"(?<=[^\s,]) {2,}+(?=[^\s,])", "\t", text)
    header = find_header(_opening(tabbed, "\t"))
    return tabbed if header and header.known > 1 else text


def _with_typed_header(rows: list[Row]) -> list[Row]:
    """A tab cannot be typed in a browser, so headings above pasted columns may use commas."""
    if len(rows) > 1 and len(rows[0].cells) == 1 and not find_header(rows[1:]):
        typed = [Row(rows[0].number, rows[0].cells[0].split(",")), *rows[1:]]
        if find_header(typed):
            return typed
    return rows


def _rejoined(rows: list[Row]) -> list[Row]:
    """Put back together each "Last, First" that was split for want of quotation marks."""
    header = find_header(rows)
    if header:
        return [_rejoined_under(header, row) for row in rows]
    pairs = {row.number: at for row in rows if (at := _only_pair(row)) is not None}
    paired = [row.cells[pairs[row.number] :] for row in rows if row.number in pairs]
    if not _are_last_then_first([(cells[0].strip(), cells[1]) for cells in paired]):
        return rows
    return [_joined(row, pairs[row.number]) if row.number in pairs else row for row in rows]


def _are_last_then_first(pairs: list[tuple[str, str]]) -> bool:
    """Not two columns, nor whole names each followed by a group, a parent or a remark."""
    half = len(pairs) / 2
    spaced = sum(after.startswith(" ") for _, after in pairs)
    whole_already = sum(" " in before and before[0].isupper() for before, _ in pairs)
    is_category = len(pairs) > 3 and len({after for _, after in pairs}) <= half
    is_sentence = len(pairs) == 1 and " and " in pairs[0][1]
    return spaced > half and not is_sentence and whole_already <= half and not is_category


def _rejoined_under(header: Header, row: Row) -> Row:
    width, column = len(header.row.cells), header.layouts[0].whole
    if column is None or row.number <= header.row.number or len(row.cells) <= width:
        return row
    is_split = row.at(column + 1).startswith(" ") and name_parts(row.at(column + 1))
    return _joined(row, column) if is_split else row


def _only_pair(row: Row) -> int | None:
    """Where a row's two neighbouring names begin, if it has no other and is not a spaced CSV."""
    columns = [column for column in row.filled() if not is_suffix(row.cells[column])]
    if len(columns) > 2 and all(row.cells[column].startswith(" ") for column in columns[1:]):
        return None
    named = [column for column in columns[:6] if name_parts(row.cells[column])]
    is_pair = len(named) == 2 and columns.index(named[1]) == columns.index(named[0]) + 1
    return named[0] if is_pair else None


def _joined(row: Row, start: int) -> Row:
    end = start + 2 + any(is_suffix(cell) for cell in row.cells[start + 1 : start + 3])
    return Row(row.number, [*row.cells[:start], ",".join(row.cells[start:end]), *row.cells[end:]])
