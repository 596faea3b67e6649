"""Recognises the files that we do not read, so that the teacher is told what to do."""

import re
from collections.abc import Collection

from app.classes.rosters.roster import bad_roster

ZIP = b"PK\x03\x04"

# Office's container for its old formats, and for any file with a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|RIFF....WEBP|\0...ftyp", re.DOTALL
)
_TEXT_FORMATS = {
    "PDF": r"%PDF-",
    "Rich text (.rtf)": r"\{\\rtf",
    # Many school systems export one of these and call it .xls.
    "HTML and XML": r"<(?:!doctype|!--|\?xml|html|head|meta|style|div|table)\b|MIME-Version:",
    "JSON": r'\{\s*"|\[\s*["{]',
    "Contact (.vcf)": r"BEGIN:VCARD",
}
_PACKED_FORMATS = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "xl/workbook.bin": "Binary Excel (.xlsb)",
    "content.xml": "OpenDocument (.ods, .odt)",
    "Index/Document.iwa": "Numbers and Pages",
    "Index.zip": "Numbers and Pages",
}


def refuse_other_files(data: bytes) -> None:
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise bad_roster("password")
        is_word = "WordDocument".encode("utf-16-le") in data
        raise bad_roster("other_format", kind="Word" if is_word else "Old Excel (.xls)")
    if data.startswith(b"%PDF-"):
        raise bad_roster("other_format", kind="PDF")
    if _PICTURE.match(data):
        raise bad_roster("picture")


def refuse_other_text(text: str) -> None:
    for kind, opening in _TEXT_FORMATS.items():
        if re.match(opening, text.lstrip(), re.IGNORECASE):
            raise bad_roster("other_format", kind=kind)


def refuse_other_archives(members: Collection[str]) -> None:
    for member, kind in _PACKED_FORMATS.items():
        if member in members:
            raise bad_roster("other_format", kind=kind)
    if "[Content_Types].xml" not in members:
        raise bad_roster("archive")
