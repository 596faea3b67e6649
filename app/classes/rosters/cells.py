"""Takes the name out of a cell, and leaves whatever else was typed there."""

from itertools import dropwhile, takewhile

import regex

from app.base.errors import Refusal
from app.base.names import clean_text

_LONGEST_CELL = 400
_CODE_FENCE = "```"
_BULLET = regex.compile(r"^(?:\(?\d{1,3}[.):]|[a-z]\)|[a-z]\. |[^\p{L}\p{N}\"“(\[<=@#+])+")
_ASIDE = regex.compile(r"<[^>]*>?|\([^)]*\)?|\[[^\]]*\]?|\uff08[^\uff09]*\uff09?")
_NICKNAME = regex.compile(r'(?<=\p{L} )["“][^"”]*["”](?= \p{L})')
_ADDRESS = regex.compile(r"(?<![^\s,;])[^\s,;@\uff20]*+ ?[@\uff20] ?[^\s,;]*")
_REMARK = regex.compile(r" [-\u2013\u2014] .*")
_WORD = regex.compile(r"&|(?=.*\p{L})[\p{L}\p{M}\p{Pd}\u200c\u200d'`.?·・\xb4\u2018\u2019\u05f3]+")
_DOMAIN = regex.compile(r"\p{L}\.\p{Ll}{2}")
_NUMBERED = regex.compile(r"\p{L}{2,} \d{1,2}")
_SUFFIX = regex.compile(r"(?i:jr|sr|jnr|snr)\.?|II|III|IV")
# UTF-8 that was once read as Windows-1252, and bytes that could not be read at all.
_GARBLED = regex.compile("\ufffd|[ÃÂ][\x80-\xbf]|â€")
# What other code pages look like as Windows-1252: signs or capitals in a word, or all accents.
_OTHER_CODE_PAGE = regex.compile(
    r"\p{Ll}[\p{Lu}--\p{ASCII}]|[\xc0-\xff]{4}|[\p{L}--\p{ASCII}][\p{S}--\p{ASCII}]"
    r"|\p{L}[ƒ†‡‰\u02c6\u02dc\u201a\u201e\xa1-\xac\xaf-\xb3\xb5\xb6\xb8-\xba\xbc-\xbf]|[£¥¯]\p{L}",
    regex.VERSION1,
)


def _tidy(cell: str) -> str:
    try:
        return clean_text(cell, _LONGEST_CELL)
    except Refusal:
        return ""


def is_garbled(cell: str, is_unicode: bool) -> bool:
    return bool(_GARBLED.search(cell) or (not is_unicode and _OTHER_CODE_PAGE.search(cell)))


def is_suffix(cell: str) -> bool:
    return bool(_SUFFIX.fullmatch(cell.strip()))


def unlisted(cell: str) -> str:
    """Without the number or bullet of a list. The apostrophe of 't Hart is no bullet."""
    text = _tidy(cell)
    return text if regex.match(r"['\u2019]\p{Ll} ", text) else _BULLET.sub("", text)


def name_parts(cell: str) -> list[str]:
    """The runs of words between a cell's commas, without addresses, numbers or remarks."""
    text = _ASIDE.sub(" ", _NICKNAME.sub("", unlisted(cell)))
    if text.startswith(("=", "#")) or cell.startswith(_CODE_FENCE):
        return []
    text = _REMARK.sub("", _ADDRESS.sub(" @ ", text)).strip()
    # Teachers tell two of a name apart as Sam 1 and Sam 2.
    if _NUMBERED.fullmatch(text):
        return [text]
    return [part for part in map(_first_words, regex.split("[,;\uff0c]", text)) if part]


def _first_words(text: str) -> str:
    words = (word.strip('"“”*') for word in text.split())
    return " ".join(takewhile(_is_word, dropwhile(lambda word: not _is_word(word), words)))


def _is_word(word: str) -> bool:
    return bool(_WORD.fullmatch(word)) and not _DOMAIN.search(word)
