"""JSON Schema for what goes over the wire: for the API reference and the browser's types."""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from typing_extensions import TypedDict

from app.errors import ErrorBody
from app.rooms import commands, wire


class Failure(TypedDict):
    error: ErrorBody


REQUESTS: dict[str, Any] = {
    "Command": commands.Command,
    "Hello": commands.Hello,
    "NewMember": commands.NewMember,
    "NewRoom": commands.NewRoom,
    "Redemption": commands.Redemption,
}
ANSWERS: dict[str, Any] = {
    "Accepted": wire.Accepted,
    "Failure": Failure,
    "Games": list[wire.GameInfo],
    "Membership": wire.Membership,
    "RoomGame": wire.RoomGame,
    "SecretLink": wire.SecretLink,
    "Summary": wire.Summary,
    "Update": wire.Update,
}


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


def documented(answer: str, status: int = 200, body: str | None = None) -> dict[str, Any]:
    """Route arguments that describe a route which reads and writes its own JSON."""

    def content(name: str) -> dict[str, Any]:
        return {
            "content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}
        }

    return {
        "status_code": status,
        "responses": {
            status: content(answer),
            "4XX": {"description": "Refused", **content("Failure")},
            503: {"description": "The database or the room failed", **content("Failure")},
        },
        "openapi_extra": {"requestBody": {"required": True, **content(body)}} if body else None,
    }
