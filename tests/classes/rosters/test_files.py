import struct
from zipfile import ZIP_BZIP2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.base.errors import Refusal
from app.classes.rosters import Roster
from tests.classes.rosters.samples import (
    NAMES,
    PUPILS,
    book,
    parts_of,
    read,
    refusal,
    saved,
    zipped,
)

CLASS = [["First name", "Last name"], *PUPILS]
SHEET = "xl/worksheets/sheet1.xml"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(40)


def edited(old, new, rows=CLASS):
    parts = parts_of(book(rows))
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_a_workbook_with_a_merged_title_and_other_columns():
    rows = [[None, 7, last, first, True, "kid@school.example"] for first, last in PUPILS]
    workbook = book([["Owls"], [], [None, "ID", "Surname", "Forename", "Paid", "Email"], *rows])
    workbook.active.merge_cells("A1:F1")
    assert read(saved(workbook)) == Roster(NAMES, 3, [1])


def test_covers_empty_sheets_and_hidden_sheets_are_passed_over():
    workbook = book([["Read me first"]], [], CLASS, [["Name"], ["Hidden Person"]])
    workbook.worksheets[3].sheet_state = "hidden"
    assert read(saved(workbook)).names == NAMES


def test_two_classes_in_a_workbook_are_not_guessed_between():
    assert refusal(saved(book(CLASS, [[name] for name in NAMES])))[0] == "several_sheets"


def test_a_formula_gives_its_saved_value():
    rows = [["Name"], ["=B2"]]
    worked = b'<c r="A2" t="str"><f>B2</f><v>Ada Quillby</v></c>'
    assert read(edited(b'<c r="A2"><f>B2</f><v /></c>', worked, rows)).names == ["Ada Quillby"]
    assert refusal(saved(book(rows)))[0] == "formulas"


@pytest.mark.parametrize("declared", [b"A1:A1", b"A1:XFD1048576"])
def test_a_sheets_declared_size_is_ignored(declared):
    assert read(edited(b"A1:B5", declared)).names == NAMES


def test_a_row_far_beyond_the_last_is_not_walked_to():
    assert refusal(edited(b'<row r="5"', b'<row r="999999999999"'))[0] == "too_many_cells"


def test_a_workbook_may_not_unpack_to_too_much():
    padded = edited(b"<sheetData>", b"<sheetData>" + b" " * 2**23)
    assert refusal(padded)[0] == "unpacks_too_large"
    understated = bytearray(padded)
    entry = understated.rindex(SHEET.encode()) - 46
    struct.pack_into("<I", understated, entry + 24, 100)
    assert refusal(bytes(understated))[0] == "damaged"


def test_a_small_workbook_may_not_hold_a_million_tags():
    assert refusal(edited(b"<sheetData>", b"<sheetData>" + b"<a>" * 10**6))[0] == "too_much_markup"


@pytest.mark.parametrize(
    "ranges",
    [
        b'<conditionalFormatting sqref="%b"/>',
        b"<conditionalFormatting><sqref>%b</sqref></conditionalFormatting>",
    ],
)
def test_each_range_in_a_list_of_them_counts_as_a_tag(ranges):
    end = b"</sheetData>"
    assert read(edited(end, end + ranges % (b"A1 " * 500))).names == NAMES
    assert refusal(edited(end, end + ranges % (b"A1 " * 300_000)))[0] == "too_much_markup"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nothing_long_is_copied_into_every_tag(encoding):
    parts = parts_of(book(CLASS))
    sheet, long = parts[SHEET].decode(), "x" * 1000
    assert read(zipped(parts | {SHEET: sheet.encode(encoding)})).names == NAMES
    for copied in (
        sheet.replace("<sheetData>", f'<sheetData><a xmlns="{long}"><b/></a>'),
        sheet.replace("<sheetData>", f'<sheetData><a xmlns:p="{long}" p:b=""/>'),
        f'<!DOCTYPE worksheet [<!ATTLIST c b CDATA "{long}">]>{sheet}',
    ):
        assert refusal(zipped(parts | {SHEET: copied.encode(encoding)}))[0] == "damaged"


def test_pictures_and_printer_settings_are_passed_over():
    others = {
        "xl/media/image1.svg": b'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" ""><svg/>',
        "xl/printerSettings/printerSettings1.bin": bytes(range(256)),
    }
    assert read(zipped(parts_of(book(CLASS)) | others)).names == NAMES


def test_entities_are_not_expanded():
    parts = parts_of(book(CLASS))
    sheet = b'<!DOCTYPE worksheet [<!ENTITY a "Quillby">]>' + parts[SHEET].replace(b"Bo", b"&a;")
    assert refusal(zipped(parts | {SHEET: sheet}))[0] == "damaged"


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        (COMPOUND_FILE, ".xls"),
        (COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"content.xml": ""}), ".ods"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (zipped({"class.csv": "Ada"}), "Unpack"),
        (zipped(parts_of(book(CLASS)), ZIP_BZIP2), "damaged"),
        (saved(book(CLASS))[:900], "damaged"),
        (saved(book(*[[]] * 31)), "30 sheets"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"<html><table><tr><td>Ada", "HTML"),
        (b"{\\rtf1 Ada}", ".rtf"),
        (bytes(range(256)), "neither text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_what_to_do(data, saying):
    assert saying in refusal(data)[1]


PIECES = [*',;\t\n"<>()@ -&.\u202e\u0301', "Name", "First", "Last", "Ada", "Jr.", "7", "sep=", ", "]
PIECES += [" secret@school.example", "Total", "Email", "  "]
WORKBOOK = parts_of(book(CLASS))


def spliced(name, at, junk):
    return zipped(WORKBOOK | {name: WORKBOOK[name][:at] + junk + WORKBOOK[name][at + 1 :]})


@settings(max_examples=400)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
    | st.builds(
        spliced, st.sampled_from(list(WORKBOOK)), st.integers(0, 900), st.binary(max_size=2)
    )
)
@pytest.mark.slow
def test_any_bytes_give_names_or_a_refusal(data):
    try:
        names = read(data).names
    except Refusal as refused:
        assert "secret" not in refused.body()["message"]
    else:
        assert names
        assert not any(part in name for name in names for part in ("@", "secret", "school."))
