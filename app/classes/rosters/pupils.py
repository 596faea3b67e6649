"""From one sheet's rows to its pupils."""

from app.base.errors import Refusal
from app.base.limits import ROSTER_NAME_CHARACTERS
from app.base.names import clean_text
from app.classes.rosters import bare
from app.classes.rosters.cells import is_garbled, is_suffix, name_parts
from app.classes.rosters.headings import Header, Layout, as_header, find_header, kind_of
from app.classes.rosters.notes import is_note, is_staff
from app.classes.rosters.roster import Roster, Row, bad_roster

_HEADINGS_COMPARED = 12


def pupils_in(rows: list[Row], is_unicode: bool = True) -> Roster:
    header = find_header(rows)
    if header:
        body, layouts = _body_under(header, rows), header.layouts
    else:
        rows = bare.one_to_a_row(rows)
        body, column = bare.body_and_column(rows)
        layouts = [Layout((column,))]
    # A column headed "Student" may turn out to hold numbers.
    for layout in layouts:
        taken = [(row, name) for row in body if (name := _name_in(row, layout, is_unicode))]
        if taken:
            break
    used = [row for row, _ in taken] + ([header.row] if header else [])
    columns = {column for row in used for column in row.filled()}
    return Roster(
        names=[name for _, name in taken],
        dropped_columns=len(columns - set(layout.columns)),
        skipped=sorted({row.number for row in rows} - {row.number for row in used}),
    )


def _body_under(header: Header, rows: list[Row]) -> list[Row]:
    body = []
    for row in rows[rows.index(header.row) + 1 :]:
        is_heading = kind_of(row.at(header.layouts[0].columns[0])) is not None
        if is_heading and (again := as_header(Row(row.number, row.cells[:_HEADINGS_COMPARED]))):
            # The same headings begin a new page. Others begin a table of something else.
            if again.known > 1 and row.cells != header.row.cells:
                break
        elif header.role is None or not is_staff(row.at(header.role)):
            body.append(row)
    return body


def _name_in(row: Row, layout: Layout, is_unicode: bool) -> str | None:
    cells = [row.at(column) for column in layout.columns]
    if any(is_garbled(cell, is_unicode) for cell in cells):
        raise bad_roster("encoding", row=row.number)
    parts = [name_parts(cell) for cell in cells]
    pieces = [_in_speaking_order(each, layout) for each in parts if each]
    if layout.may_overlap and len(pieces) == 2:
        shorter, longer = sorted((piece.split() for piece in pieces), key=len)
        if len(shorter) < len(longer) and set(shorter) <= set(longer):
            pieces = [" ".join(longer)]
    name = " ".join(pieces)
    if not any(map(str.isalpha, name)) or is_note(" ".join(cells), name):
        return None
    if any(map(_holds_several, cells, parts)):
        raise bad_roster("unclear_name", row=row.number)
    try:
        return clean_text(name, ROSTER_NAME_CHARACTERS)
    except Refusal:
        raise bad_roster("long_name", row=row.number, most=ROSTER_NAME_CHARACTERS) from None


def _holds_several(cell: str, parts: list[str]) -> bool:
    count = sum(not is_suffix(part) for part in parts)
    return count > (1 if ";" in cell else 2) or "\n" in cell.strip() or "\t" in cell.strip()


def _in_speaking_order(parts: list[str], layout: Layout) -> str:
    names = [part for part in parts if not is_suffix(part)]
    # "Ada Quillby, left early" is a name and a remark.
    if len(names) == 2 and names[1].islower() and not names[0].islower():
        del names[1]
    if layout.last_name_first and len(names) == 1 and len(words := names[0].split()) == 2:
        names = words
    return " ".join([*reversed(names), *filter(is_suffix, parts)])
