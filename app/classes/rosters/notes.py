"""Tells titles, totals and other notes from pupils."""

import regex

from app.classes.rosters.cells import unlisted

_MOST_WORDS_IN_A_NAME = 9


def _words(text: str) -> list[str]:
    return regex.findall(r"\p{L}[\p{L}\p{M}]*", text.casefold())


# Nobody is called any of these.
_NEVER_NAMES = """total totals subtotal totaal gesamt summe average averages moyenne durchschnitt
    promedio gemiddelde roster pupils students élèves schüler alumnos leerlingen printed exported
    generated attendance activities confidential klassenliste klassenlijst"""
# Somebody may be called List or Page, but not Class List.
_SELDOM_NAMES = """class classe klasse clase klas list liste lista lijst register report period
    year grade form group groupe gruppe grupo groep table team room section term semester page date
    points possible count sum end of the my boys girls school academy teacher homeroom maths math
    science history english absent unknown none null tbc tbd"""
_NEVER, _SELDOM = set(_words(_NEVER_NAMES)), set(_words(_SELDOM_NAMES))
_TITLE_WORDS = _SELDOM - {"page", "list", "date", "sum", "my", "the", "english", "room", "points"}
_ADULT = regex.compile(
    r"(?:mr|mrs|ms|miss|mx|dr|mme|herr|frau|sra|juf)\b\.? |.*\w['\u2019]s ", regex.I
)
_STAFF = regex.compile(
    r"(?:co-?)?(?:teacher|organi[sz]er)|owner|instructor|staff|ta|observer|parent|guardian"
    r"|enseignante?|lehrer(?:in)?|lehrkraft|profesora?|docente?",
    regex.IGNORECASE,
)


def is_note(cell: str, name: str) -> bool:
    """Whether `name`, which was found in `cell`, is not a pupil's wherever it stands."""
    words, text = _words(name), unlisted(cell)
    return (
        len(name.split()) > _MOST_WORDS_IN_A_NAME
        # Canvas adds this pupil to every course.
        or words == ["test", "student"]
        or not _NEVER.isdisjoint(words)
        or _SELDOM.issuperset(words)
        or bool(regex.match(r"[^(<\[@\d]*:", text))
        or (words[0] in _SELDOM and bool(regex.match(r"\p{L}+ \d", text)))
    )


def is_title(cell: str) -> bool:
    """A wider net, for the lines at the top of a list that has no headings."""
    text = regex.sub(r"[(<\[].*|\S*@.*| - .*", "", unlisted(cell))
    return bool(_ADULT.match(text)) or not _TITLE_WORDS.isdisjoint(_words(text))


def is_staff(role: str) -> bool:
    return bool(_STAFF.fullmatch(role.strip()))
