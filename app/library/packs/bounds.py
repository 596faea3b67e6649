"""Refuses TOML that would be slow to parse. tomllib has no limits of its own."""

import re

from app.base.limits import PACK_DEPTH, PACK_VALUES, PACK_WORD_CHARACTERS
from games.core import BadData

# A string that is never closed matches too, or each of its quotation marks would start a search.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\[^\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_MARK = re.compile(r"[\[\]{}=,.]")
_LONG_WORD = re.compile(rf"(?<![\w-])[\w-]{{{PACK_WORD_CHARACTERS + 1}}}")


def check_bounds(text: str) -> None:
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)

    def at(found: re.Match[str], cause: str) -> BadData:
        line = bare.count("\n", 0, found.start()) + 1
        return BadData(f"line {line}: {cause}")

    if sum(map(bare.count, "[{=,.")) > PACK_VALUES:
        raise BadData(f"a pack may hold at most {PACK_VALUES:,} keys and values")
    if word := _LONG_WORD.search(bare):
        raise at(word, f"a number or a key may be at most {PACK_WORD_CHARACTERS} characters long")
    depth = dots = 0
    for mark in _MARK.finditer(bare):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        dots = dots + 1 if mark[0] == "." else 0
        if depth < 0:
            # tomllib stops here at the latest, and says why.
            return
        if depth > PACK_DEPTH:
            raise at(mark, f"lists and tables may be nested at most {PACK_DEPTH} deep")
        if dots > PACK_DEPTH:
            raise at(mark, f"a key may have at most {PACK_DEPTH} dots")
