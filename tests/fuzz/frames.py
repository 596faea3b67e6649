"""Commands in the shape that the server describes, with tame values and wild ones."""

import json

from hypothesis import strategies as st

_WILD_VALUES = st.sampled_from(
    [
        *("", " ", "\x00", "a\x00b", "\ud800", "\udfff\ud800", "\uffff", "\u202e", "\U0010ffff"),
        *("e" + "\u0301" * 500, "x" * 5000, "{most}", "%s", "\u0663", "\u00b2", "9" * 5000),
        *(-1, 0, 2**31, 2**63 - 1, 2**63, 2**64, -(2**70), 10**400),
        *(float("nan"), float("inf"), -float("inf"), 1e308, 5e-324, -0.0, 1.0),
        *(None, True, [], {}, {"\x00": 2**70}, {"type": []}),
        *(json.loads("[" * depth + "]" * depth) for depth in (100, 190, 300)),
        json.loads('{"a":' * 190 + "0" + "}" * 190),
    ]
)
WILD = st.one_of(
    _WILD_VALUES,
    st.lists(_WILD_VALUES, max_size=3),
    st.text(st.characters(), max_size=30),
    st.integers(),
)
_PLAIN = {
    "boolean": st.booleans(),
    "integer": st.integers(-1, 12),
    "null": st.none(),
    "number": st.floats(0, 240),
    "string": st.text(max_size=24),
}
JUNK = st.one_of(
    st.binary(max_size=40),
    st.text(max_size=40),
    WILD.map(json.dumps),
    st.sampled_from(["[" * 20_000, '{"id":' * 2000, '{"id":"\\ud800"}', '{"id":1e999}']),
)


def mostly(tame):
    return st.integers(0, 4).flatmap(lambda roll: WILD if roll == 4 else tame)


def fitting(schema, shapes):
    """Values of a JSON Schema, any part of which may be wild instead."""
    if "$ref" in schema:
        return fitting(shapes[schema["$ref"].rpartition("/")[2]], shapes)
    if "const" in schema:
        return st.just(schema["const"])
    if "anyOf" in schema:
        return st.one_of([fitting(each, shapes) for each in schema["anyOf"]])
    if "enum" in schema:
        return mostly(st.sampled_from(schema["enum"]))
    if "properties" in schema:
        fields = {name: fitting(each, shapes) for name, each in schema["properties"].items()}
        required = {name: fields.pop(name) for name in schema.get("required", ())}
        return st.fixed_dictionaries(required, optional=fields)
    if schema.get("type") == "object":
        return st.dictionaries(st.text(max_size=5), WILD, max_size=2)
    return mostly(_PLAIN.get(schema.get("type"), WILD))


def commands_of(union, shapes):
    """One command of each type."""
    return st.tuples(*(fitting(each, shapes) for each in shapes[union]["oneOf"]))
