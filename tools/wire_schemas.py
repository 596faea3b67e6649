"""Prints the JSON Schemas from which `npm run types` makes the browser's types."""

import json
from collections.abc import Iterator
from typing import Any

from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from app.admin import routes as admin_routes
from app.rooms.events import RoomEvent, Talk
from app.server.application import API
from app.web.schemas import Failure
from games import GAMES


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        # A record is always sent whole, defaults included.
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)


def module(named: dict[str, Any], *others: Any) -> dict[str, Any]:
    """The named shapes, and under their own names the others and all that any of them uses."""
    inputs: list[tuple[str | None, JsonSchemaMode, TypeAdapter[Any]]] = [
        (name, "validation", TypeAdapter(shape))
        for name, shape in [*named.items(), *((None, each) for each in others)]
    ]
    roots, shared = TypeAdapter.json_schemas(inputs, schema_generator=_Generator)
    shapes = {name: schema for (name, _), schema in roots.items() if name} | dict(shared["$defs"])
    return {
        "type": "object",
        "additionalProperties": False,
        "properties": {name: {"$ref": f"#/$defs/{name}"} for name in shapes},
        "$defs": shapes,
    }


def bodies_and_answers() -> Iterator[Any]:
    for feature in *API, admin_routes:
        for route in feature.router.routes:
            if isinstance(route, APIRoute):
                yield route.body_field and route.body_field.field_info.annotation
                yield route.response_model


def main() -> None:
    modules = {"wire": module({"AnyRoomEvent": RoomEvent | Talk}, Failure, *bodies_and_answers())}
    for game in GAMES.values():
        modules[game.id] = module(
            {
                "GameView": game.view_type,
                "GameAction": game.action_type,
                "GameEvent": game.event_type,
                "GameComponents": game.components_type,
            }
        )
    print(json.dumps(modules))


if __name__ == "__main__":
    main()
