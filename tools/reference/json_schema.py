"""Says in words what a JSON Schema allows."""

from collections.abc import Iterator
from typing import Any

from tools.reference.markdown import as_json, either

Schema = dict[str, Any]

_BOUNDS = {
    "minimum": "at least {}",
    "exclusiveMinimum": "over {}",
    "maximum": "at most {}",
    "minLength": "at least {} characters",
    "maxLength": "at most {} characters",
    "maxItems": "at most {} items",
}


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def alternatives(schema: Schema) -> list[Schema]:
    return list(schema.get("anyOf") or schema.get("oneOf") or ())


def describe(schema: Schema) -> str:
    if "$ref" in schema:
        return f"[{name_of(schema)}](shapes.md#{name_of(schema).lower()})"
    if alternatives(schema) or "const" in schema or "enum" in schema:
        return either(_choices(schema))
    kind: str = schema.get("type", "any value")
    inner = schema.get("items") or schema.get("additionalProperties")
    if inner and isinstance(inner, dict):
        kind += f" of ({describe(inner)})" if alternatives(inner) else f" of {describe(inner)}"
    bounds = [say.format(f"{schema[key]:,.0f}") for key, say in _BOUNDS.items() if key in schema]
    if "pattern" in schema:
        bounds.append(f"`{schema['pattern']}`")
    return f"{kind} ({', '.join(bounds)})" if bounds else kind


def _choices(schema: Schema) -> list[str]:
    if "const" in schema or "enum" in schema:
        return [as_json(value) for value in schema.get("enum") or [schema["const"]]]
    return [word for each in alternatives(schema) for word in _choices(each)] or [describe(schema)]


def field(name: str, schema: Schema, required: bool) -> str:
    default = schema.get("default")
    # A default that a request could not send only marks the field as left out.
    if required or default is None or ("minimum" in schema and default < schema["minimum"]):
        return f"`{name}`{'' if required else ' (optional)'}: {describe(schema)}"
    return f"`{name}` (default {as_json(default)}): {describe(schema)}"


def fields(shape: Schema) -> Iterator[tuple[str, str]]:
    for name, schema in shape.get("properties", {}).items():
        yield name, field(name, schema, name in shape.get("required", ()))
