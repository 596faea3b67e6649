"""Finds the column of names in a list that has no headings."""

from itertools import dropwhile

import regex

from app.classes.rosters.cells import name_parts, unlisted
from app.classes.rosters.headings import kind_of
from app.classes.rosters.notes import is_note, is_title
from app.classes.rosters.roster import Row, bad_roster

_MOST_COLUMNS = 20
_AND = " (?:and|&) "
# Scripts without capitals often write a whole name with no space.
_CASED_WORD = regex.compile(r"\p{Cased}+")
_CATEGORY = regex.compile(r"[a-z]|male|female|boy|girl|yes|no|true|false|present|absent", regex.I)


def one_to_a_row(rows: list[Row]) -> list[Row]:
    """Spread out a class that was typed on a single line."""
    lines = list(dropwhile(lambda row: len(row.filled()) == 1 and _is_title(row), rows))
    if len(lines) != 1:
        return rows
    cells = [lines[0].cells[column] for column in lines[0].filled()]
    if len(cells) > 1:
        cells[-1:] = filter(str.strip, regex.split(_AND, cells[-1]))
    if not all(map(_could_be_name, cells)) or (len(cells) == 2 and " " not in cells[0].strip()):
        return rows
    return [*rows[:-1], *(Row(lines[0].number, [cell]) for cell in cells)]


def body_and_column(rows: list[Row]) -> tuple[list[Row], int]:
    """The rows below any title, and the one column that can hold their names."""
    for row in rows[:3]:
        headings = [cell for cell in row.cells if kind_of(cell) == "other"]
        if any(regex.search("(?i)mail|name|id", cell) for cell in headings) or len(headings) > 1:
            raise bad_roster("no_name_column", row=row.number)
    for row in rows:
        if len(row.filled()) > _MOST_COLUMNS:
            raise bad_roster("needs_headings", row=row.number)
    body = _below_titles(rows)
    named: dict[int, list[Row]] = {}
    for row in body:
        for column in row.filled():
            if _could_be_name(row.cells[column]):
                named.setdefault(column, []).append(row)
    if len(named) < 2:
        return body, min(named, default=0)
    values = {column: [row.cells[column].strip() for row in named[column]] for column in named}
    varied = [column for column in sorted(named) if not _is_repetitive(values[column])]
    if len(varied) == 1 and _mostly([" " in value for value in values[varied[0]]]):
        return body, varied[0]
    raise bad_roster("needs_headings", row=named[sorted(named)[1]][0].number)


def _below_titles(rows: list[Row]) -> list[Row]:
    is_wide = len(rows) > 2 and all(len(row.filled()) > 1 for row in rows[len(rows) // 2 : -1])
    has_digits = _mostly([_has_digits(row) for row in rows])

    def is_above_the_list(row: Row) -> bool:
        is_alone = len(row.filled()) == 1
        stray_digits = not has_digits and _has_digits(row)
        return _is_title(row) or (is_alone and (stray_digits or (is_wide and not _is_full(row))))

    body = list(dropwhile(is_above_the_list, rows))
    # One word above nothing but full names is what the class is called.
    texts = [" ".join(row.cells).strip() for row in body]
    is_named = len(texts) > 3 and _CASED_WORD.fullmatch(texts[0])
    return body[1:] if is_named and all(" " in text for text in texts[1:]) else body


def _is_title(row: Row) -> bool:
    cell = row.cells[row.filled()[0]]
    return is_title(cell) or cell.rstrip().endswith(":")


def _is_full(row: Row) -> bool:
    """A pupil whose other cells are empty still has a name of two or three capitalised words."""
    parts = name_parts(row.cells[row.filled()[0]])
    return 1 < len(" ".join(parts).split()) < 4 and " ".join(parts).istitle()


def _has_digits(row: Row) -> bool:
    text = regex.sub(r"[(<\[].*|\S*@.*", "", unlisted(row.cells[row.filled()[0]]))
    return bool(regex.search(r"\d\d|\d\p{L}", text))


def _could_be_name(cell: str) -> bool:
    name = " ".join(name_parts(cell))
    return bool(name) and not _CATEGORY.fullmatch(name) and not is_note(cell, name)


def _is_repetitive(values: list[str]) -> bool:
    return len(values) > 2 and 2 * len(set(values)) <= len(values)


def _mostly(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
