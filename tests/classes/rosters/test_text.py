import unicodedata

import pytest

from app.classes.rosters import Roster
from tests.classes.rosters.samples import NAMES, lines, read, refusal

BARE_LINES = [
    *("{f} {l}", "{l}, {f}", '"{l}, {f}"', "  {f}   {l} ", "{f}\xa0{l}", "{l},\xa0{f}", "{f} {l},"),
    *("{n}. {f} {l}", "{n}) {l}, {f}", "{n} {f} {l}", "• {f} {l}", "- {f} {l}", "•\t{f} {l}"),
    *("{f} {l} <{e}>", '"{l}, {f}" <{e}>;', "{f} {l} {e}", "{e} {f} {l}", "{f} {l} ({e})"),
    *("{n},{f} {l},{e}", "{e};{l}, {f};F", "{f} {l}, {e}", "{l}, {f},{e}", "{f} {l}\tOwls"),
    *("{f} {l} - nut allergy", "{f} {l} 1000{n}", "{f} {l}, Female", "\u202e{f}\u200f {l}\x07"),
    "{f} {l}\n",
]
TABLES = {
    "Name": "{l}, {f}",
    "NAME,Email": '"{l}, {f}",{e}',
    "Name,Email": "{l}, {f},{e}",
    "first_name,LAST NAME": "{f}, {l}",
    "Last, First": "{l}, {f}",
    "Last name, First name": "{l}\t{f}",
    "Surname\tForename\tReg": "{l}\t{f}\t7B",
    "sep=;\nNom;Prénom;Courriel": "{l};{f};{e}",
    "Nom de l'élève;Prénom de l'élève": "{l};{f}",
    "Name;Vorname;Klasse": "{l};{f};7b",
    "Apellidos,Nombre,Correo": "{l},{f},{e}",
    "Roepnaam;Achternaam": "{f};{l}",
    "Name,Surname": "{f},{l}",
    "Name,First name": "{f} {l},{f}",
    "Student,Name": "{n},{f} {l}",
    "Teacher Name,Parent First Name,Pupil's name": "Tam Tutor,Pat,{f} {l}",
    "Name (parent),Name (pupil)": "Pat Parent,{f} {l}",
    "Legal Surname,Preferred Forename,Middle Name,Legal Forename": "{l},Zed,Mid,{f}",
    "Student_Number\tLastFirst\tGrade_Level": "{n}\t{l}, {f}\t7",
    "Full Name,First Name,Last Name,Email Address": "{f} {l},{f},{l},{e}",
    "Name        Gender": "{f} {l}    Other",
    "| Name | Email |\n|---|---|": "| {f} {l} | {e} |",
    "Students\n\nID,Name,Notes": '{n},{f} {l},"one; two\nthree"',
}


@pytest.mark.parametrize("pattern", BARE_LINES)
def test_a_list_with_no_headings(pattern):
    roster = read(lines(pattern))
    assert (roster.names, roster.skipped) == (NAMES, [])


@pytest.mark.parametrize("headings", TABLES)
def test_a_table_with_headings(headings):
    assert read(lines(TABLES[headings], headings)).names == NAMES


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_encodings_and_line_ends(encoding, end):
    assert read(lines("{l};{f}", "Nom;Prénom", end=end).encode(encoding)).names == NAMES


@pytest.mark.parametrize("name", ["Zoë", "Seán O\u2019Madeup", "Šárka Žu", "Niccolò Foà", "Þór"])
def test_a_short_windows_1252_list_is_not_taken_for_another_code_page(name):
    assert read(name.encode("cp1252")).names == [name]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Иван Тестов", "cp1251"), ("Paweł Próbny", "cp1250"), ("Renée Faux", "mac_roman")],
)
def test_another_code_page_is_refused_and_not_garbled(name, encoding):
    cause, message = refusal(f"Ada Quillby\n{name}".encode(encoding))
    assert (cause, "row 2" in message) == ("encoding", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_other_scripts_and_decomposed_accents(encoding):
    names = ["王小假", "Иван Тестов", "שרה בדיקה", "علی\u200cقلی نمونه", "नकली नाम", "Nguyễn Thử"]
    assert read(unicodedata.normalize("NFD", "\n".join(names)).encode(encoding)).names == names


@pytest.mark.parametrize(
    "pattern", ["{f} {l}, ", "{l}, {f}; ", "{f} {l}\t", '"{l}, {f}" <{e}>, ', "{f} {l} <{e}>; "]
)
def test_a_class_on_one_line(pattern):
    assert read(lines(pattern, end="")).names == NAMES


@pytest.mark.parametrize(
    "title",
    [
        "Class 7B",
        "Mrs Tansy's Owls",
        "Owls 2031",
        "Class list",
        "Owls:",
        "Owls",
        "```txt",
        "Year 7, History",
    ],
)
def test_a_title_and_a_total_are_reported_as_skipped(title):
    assert read(lines("{f} {l}", title, "Total: 4")) == Roster(NAMES, 0, [1, 6])


def test_names_that_look_like_something_else_are_kept():
    names = ["Ada Page", "Bo List", "Ismail", "Sam 2", "Cy St.John", "Di Last", "J. R. Madeup"]
    assert read("\n".join(names)).names == names
    assert read("Quillby, Ada, Jr.\nLast, Bo\nMadeup, Jr., Cy").names == [
        "Ada Quillby Jr.",
        "Bo Last",
        "Cy Madeup Jr.",
    ]


def test_a_pupil_whose_name_is_also_a_heading():
    assert read("Nemo, Ada\nChild, Bo\nKind, Cy").names == ["Ada Nemo", "Bo Child", "Cy Kind"]
    assert read("Child\nAda Nemo").names == ["Ada Nemo"]


@pytest.mark.parametrize("line", ["Ada, Bo and Cy", "Ada, Bo, and Cy"])
def test_a_class_in_a_sentence(line):
    assert read(line).names == ["Ada", "Bo", "Cy"]


def test_last_names_in_several_columns():
    dutch = "Achternaam;Tussenvoegsel;Voornaam\nNergens;van;Jo\nNep;;Bo"
    assert read(dutch).names == ["Jo van Nergens", "Bo Nep"]
    assert read("Apellido 1;Apellido 2;Nombre\nFalso;Nadie;Ana").names == ["Ana Falso Nadie"]
    assert read("Surname Forename,Reg\nQuillby Ada,7B").names == ["Ada Quillby"]


def test_canvas():
    above = "Student,ID,SIS Login ID,Quiz (12)\n    Points Possible,,,10"
    export = lines('"{l}, {f}",{n},{e},9', above, '"Student, Test",9,abc,')
    assert read(export) == Roster(NAMES, 3, [2, 7])


def test_google_classroom():
    above = "Last Name,First Name,Email Address,Essay\nDate,,,1 May\nPoints,,,10\nClass average,,,9"
    assert read(lines("{l},{f},{e},9", above)) == Roster(NAMES, 2, [2, 3, 4])


def test_a_teams_attendance_report_gives_each_pupil_once_and_no_teacher():
    above = "1. Summary\nMeeting title\tOwls\n\n2. Participants\nName\tFirst Join\tEmail\tRole"
    above += "\nTam Tutor\t9:00\ttam@school.example\tOrganizer"
    below = lines("{f} {l}\t9:00\t{e}", "\n3. In-Meeting Activities\nName\tJoin Time\tEmail")
    assert read(lines("{f} {l}\t9:00\t{e}\tAttendee", above, below).encode("utf-16")).names == NAMES


def test_headings_repeated_on_a_second_page():
    assert read(lines("{f},{l}", "First,Last") * 2) == Roster(NAMES * 2, 0, [6])


def test_a_remark_after_a_comma_is_never_taken_for_a_first_name():
    assert read("Name\nAda Quillby, nut allergy").names == ["Ada Quillby"]
    assert refusal("Bo Madeup\nAda Quillby, Asthma\nCy Nemo")[0] == "needs_headings"


def test_an_address_in_the_name_column_is_not_a_name():
    roster = read("Name,Notes\nada@school.example,Secret\nBo Madeup,\nbo.madeup,")
    assert roster == Roster(["Bo Madeup"], 1, [2, 4])


@pytest.mark.parametrize(
    ("text", "cause", "saying"),
    [
        ("", "no_names", "one name on each line"),
        ("Name,Email\n", "no_names", "No names"),
        (lines("{n},{e}"), "no_names", "No names"),
        (lines("{f},{l}"), "needs_headings", "Row 1"),
        (lines("{n}, {f}, {l}, {e}"), "needs_headings", "Row 1"),
        ("Ada Quillby, Pat Quillby\nBo Madeup, Kim Madeup", "needs_headings", "Row 1"),
        (lines("{f} {l},{e}", "Parent name,Email"), "no_name_column", "row 1"),
        ('Name,Notes\nAda Quillby,"Secret\nBo Madeup,', "open_quote", "row 2"),
        ('Name,Notes\n"Ada Quillby\nSecret",', "unclear_name", "Row 2"),
        ("Ada\nQuillby" + "y" * 74, "long_name", "row 2"),
        ("Ada Quillby\n" * 201, "too_many_names", "200"),
        ("Ada Quillby\n" * 2001, "too_many_cells", "2000"),
        ("Name" + ",x" * 256, "too_many_cells", "256"),
        (" " * (2**20 + 1), "too_large", "1 MiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause_and_quotes_nothing(text, cause, saying):
    found, message = refusal(text)
    assert (found, saying in message) == (cause, True)
    assert not any(secret in message for secret in ("Quillby", "Secret", "@"))


def test_the_limits_themselves_are_allowed():
    assert read(("Q" + "y" * 79 + "\n") * 200).names == ["Q" + "y" * 79] * 200
