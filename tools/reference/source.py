"""Reads what Python does not keep at run time: comments, and the docstrings of attributes."""

import ast
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).parents[2]


def nodes_in(*patterns: str) -> Iterator[ast.AST]:
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        yield from ast.walk(ast.parse(path.read_text("utf-8")))


@cache
def _classes() -> list[ast.ClassDef]:
    nodes = nodes_in("app/**/*.py", "games/core/*.py")
    return [node for node in nodes if isinstance(node, ast.ClassDef)]


def attribute_docs(class_name: str) -> dict[str, str]:
    """The docstring under each attribute that has one, inherited ones included."""
    docs: dict[str, str] = {}
    for found in (each for each in _classes() if each.name == class_name):
        for base in {ast.unparse(base) for base in found.bases} - {class_name}:
            docs |= attribute_docs(base)
        for pair in pairwise(found.body):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(doc))):
                    docs[name] = doc
    return docs


def commented_constants(path: Path) -> dict[str, dict[str, str]]:
    """Each constant's comment, from above it or beside it, by the heading that it is under.

    A heading is a comment with a blank line after it.
    """
    sections: dict[str, dict[str, str]] = {}
    heading, above = "", ""
    for line in path.read_text("utf-8").splitlines():
        statement, _, comment = line.partition("# ")
        name = statement.partition(" = ")[0]
        if name.isidentifier() and name.isupper():
            if not (words := f"{above} {comment}".strip()):
                raise ValueError(f"{name} in {path.name} needs a comment, for the manual.")
            sections.setdefault(heading, {})[name] = words
        elif above and not line:
            heading = above
        above = f"{above} {comment}".strip() if line.startswith("# ") else ""
    return sections
