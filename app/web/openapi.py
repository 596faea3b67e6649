"""JSON Schema for what goes over the wire: for the API reference and the browser's types."""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from starlette.responses import Response


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        # A record is always sent whole, defaults included.
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)


def definitions(shapes: dict[str, Any], reference: str) -> dict[str, Any]:
    """A schema for each named shape and for all that they use."""
    inputs: Iterable[tuple[str, JsonSchemaMode, TypeAdapter[Any]]] = [
        (name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()
    ]
    roots, shared = TypeAdapter.json_schemas(
        inputs, ref_template=reference + "{model}", schema_generator=_Generator
    )
    return {name: schema for (name, _), schema in roots.items()} | dict(shared["$defs"])


def documented(answer: str | None, status: int = 200, body: str | None = None) -> dict[str, Any]:
    """Route arguments that describe a route which reads and writes its own JSON."""

    def content(name: str) -> dict[str, Any]:
        return {
            "content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}
        }

    return {
        "status_code": status,
        "response_class": Response,
        "responses": {
            status: content(answer)
            if answer
            else {"content": {"text/csv": {}} if status == 200 else {}},
            "4XX": {"description": "Refused", **content("Failure")},
            503: {"description": "The database or the room failed", **content("Failure")},
        },
        "openapi_extra": {"requestBody": {"required": True, **content(body)}} if body else None,
    }


def file_body() -> dict[str, Any]:
    content = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    return {"openapi_extra": {"requestBody": {"required": True, "content": content}}}
