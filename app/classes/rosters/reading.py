"""From a file's bytes to its one list of pupils."""

from app.base.errors import Refusal
from app.base.limits import ROSTER_BYTES, ROSTER_NAMES
from app.classes.rosters import formats, text, workbook
from app.classes.rosters.headings import find_header
from app.classes.rosters.pupils import pupils_in
from app.classes.rosters.roster import Roster, Row, bad_roster

# With no heading and fewer names than this, a sheet beside a class list is a cover or a note.
_FEWEST_ON_A_BARE_SHEET = 3


def read_roster(data: bytes) -> Roster:
    """Read pasted text, CSV or xlsx, or raise a Refusal that names the cause."""
    if len(data) > ROSTER_BYTES:
        raise bad_roster("too_large", mib=ROSTER_BYTES // 2**20)
    formats.refuse_other_files(data)
    roster = _from_workbook(data) if data.startswith(formats.ZIP) else _from_text(data)
    if not roster.names:
        raise bad_roster("no_names")
    if len(roster.names) > ROSTER_NAMES:
        raise bad_roster("too_many_names", count=len(roster.names), most=ROSTER_NAMES)
    return roster


def _from_text(data: bytes) -> Roster:
    decoded, is_unicode = text.decode(data)
    formats.refuse_other_text(decoded)
    return pupils_in(text.rows_of(decoded), is_unicode)


def _from_workbook(data: bytes) -> Roster:
    parts = workbook.unpack(data)
    sheets = workbook.visible_sheets(parts)
    sheets = [rows for rows in sheets if _has_a_class(rows)] or sheets
    if len(sheets) > 1 and _has_a_class(sheets[0]):
        raise bad_roster("several_sheets", count=len(sheets))
    rosters = [roster for roster in map(pupils_in, sheets) if roster.names]
    if len(rosters) > 1:
        raise bad_roster("several_sheets", count=len(rosters))
    if not rosters:
        raise bad_roster("formulas" if workbook.has_unworked_formulas(parts) else "no_names")
    return rosters[0]


def _has_a_class(rows: list[Row]) -> bool:
    try:
        count = len(pupils_in(rows).names)
    except Refusal as refusal:
        # Names that cannot be read may still be the class that the teacher meant.
        return refusal.key != "roster.no_name_column" and len(rows) >= _FEWEST_ON_A_BARE_SHEET
    return count >= (1 if find_header(rows) else _FEWEST_ON_A_BARE_SHEET)
