"""Finds the row of headings, and the columns under it that hold the pupil's name."""

import re
import unicodedata
from dataclasses import dataclass

from app.classes.rosters.roster import Row

HEADER_WITHIN = 30
_LONGEST_HEADING = 60

# All are matched against a heading's bare letters and digits: "Pupil's name" is "pupilsname".
_PUPIL = (
    "(?:student|pupil|child|children|learner|participant|member|eleve|etudiant|enfant|schuler"
    "|schueler|kind|alumno|alumna|estudiante|leerling)(?:s|es|e|a|in|innen|en)?"
)
_OF = "(?:of|ofthe|de|del|dela|du|des|der|van|vande)?"
_FIRST = (
    "(?:first|given|fore|christian|f)names?|first|given|prenoms?|vornamen?|voorna(?:am|men)"
    "|primernombre|nombredepila"
)
_LAST = (
    "(?:last|family|sur|second|l)names?|last|nomdefamille|nachname|familienname|achternaam"
    "|familienaam|apellidos?|primerapellido|apellido(?:1|paterno)"
)
_PLAIN = "names?|noms?|namen|naam|nombres?"
_KINDS = {
    "first": _FIRST,
    "last": _LAST,
    "plain": _PLAIN,
    "whole": "(?:full|display|complete|sortable)names?|nomcomplet|nombrecompleto|volledigenaam"
    f"|voll(?:standig)?ername|(?:{_FIRST}|{_PLAIN})(?:and|et|und|y|en)?(?:{_LAST})"
    f"|(?:{_FIRST})(?:et|und|en)?(?:{_PLAIN})|namefirstlast",
    "reversed": f"(?:name)?(?:{_LAST}|{_PLAIN})(?:and|et|und|y|en)?(?:{_FIRST})(?:m|mi|middle)?"
    "|apellidosy?nombres?",
    "called": f"(?:preferred|chosen)(?:{_FIRST}|name)|knownas|nickname|rufname|roepnaam",
    "called_last": f"(?:preferred|chosen)(?:{_LAST})",
    "particle": "tussenvoegsels?|voorvoegsels?",
    "second_last": "segundoapellido|apellido(?:2|materno)",
    "role": "role|rolle|rol|usertype",
}
_PATTERNS = {
    kind: re.compile(f"({_PUPIL})?(?:legal)?(?:{words})(?:legal)?({_OF}{_PUPIL})?")
    for kind, words in _KINDS.items()
}
# "Child, Ada" is a pupil, so these need another heading beside them.
_ALSO_NAMES = {"child", "enfant", "first", "given", "kind", "last", "schuler", "schueler"}
_JUST_PUPIL = re.compile(_PUPIL)
_OTHER = re.compile(
    r".*e?mail(?:address|adresse?)?|courriel|correo.*|(?:student|pupil|user|sis)?(?:id|number)"
    r"|(?:parent|guardian|teacher|tutor|contact|mother|father|user|middle|class|school).*names?"
    r"|gender|dob|dateofbirth|classe?|klasse|grade|notes?|teacher|parents"
)


@dataclass(frozen=True)
class Layout:
    """Either one column with the whole name, or the columns of its parts in speaking order."""

    columns: tuple[int, ...]
    last_name_first: bool = False
    may_overlap: bool = False
    """One of the parts is headed just "Name", so it may hold the other too."""

    @property
    def whole(self) -> int | None:
        return self.columns[0] if len(self.columns) == 1 else None


@dataclass(frozen=True)
class Header:
    row: Row
    layouts: list[Layout]
    """Best first."""
    role: int | None
    known: int
    """How many of its headings we recognise."""


def find_header(rows: list[Row]) -> Header | None:
    """The likeliest row, since a title too may read "Students". The last heads nothing."""
    headers = filter(None, map(as_header, (rows[:-1] or rows)[:HEADER_WITHIN]))
    return max(headers, key=lambda each: (each.known, len(each.row.filled())), default=None)


def as_header(row: Row) -> Header | None:
    kinds = [kind_of(cell) for cell in row.cells]
    found = {kind: kinds.index(kind) for kind in kinds if kind}
    known = sum(map(bool, kinds))
    heads_a_plain_list = row.number == 1 and len(row.filled()) == 1
    if known == 1 and not heads_a_plain_list and _ALSO_NAMES & set(map(_bare, row.cells)):
        return None
    layouts = _layouts(found)
    return Header(row, layouts, found.get("role"), known) if layouts else None


def kind_of(cell: str) -> str | None:
    if len(cell) > _LONGEST_HEADING or "@" in cell:
        return None
    heading = _bare(cell)
    if _JUST_PUPIL.fullmatch(heading):
        return "pupil"
    for kind, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(heading):
            return "pupil_name" if kind == "plain" and any(match.groups()) else kind
    # "Name (as on register)"
    if "(" in cell and not re.search(r"parent|guardian|teacher|contact", heading):
        return kind_of(cell.partition("(")[0])
    # Ismail is a pupil.
    is_mail = "mail" in heading and not re.search(r"\be\W?mail|^mail", cell.strip().casefold())
    return "other" if _OTHER.fullmatch(heading) and not is_mail else None


def _bare(cell: str) -> str:
    letters = unicodedata.normalize("NFKD", cell[:_LONGEST_HEADING]).casefold()
    return "".join(filter(str.isalnum, letters))


def _layouts(found: dict[str, int]) -> list[Layout]:
    def column(*kinds: str) -> int | None:
        return next((found[kind] for kind in kinds if kind in found), None)

    first, last = column("first", "called"), column("last", "called_last")
    # "Nom" beside "Prénom" is the last name, and "Nombre" beside "Apellidos" is the first.
    plain = column("pupil_name", "plain")
    if "first" in found and last is None:
        last = plain
    elif "first" not in found and last is not None and plain is not None:
        first = plain
    layouts = []
    if first is not None and last is not None:
        parts = first, column("particle"), last, column("second_last")
        columns = tuple(part for part in parts if part is not None)
        layouts.append(Layout(columns, may_overlap=plain in columns))
    for kind in "pupil_name", "whole", "reversed", "pupil", "plain", "first", "called", "last":
        if kind in found:
            layouts.append(Layout((found[kind],), last_name_first=kind == "reversed"))
    return layouts
