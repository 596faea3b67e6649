"""Prints the JSON Schemas from which `npm run types` makes the browser's types."""

import json
from typing import Any

from app.rooms.events import RoomEvent, Talk
from app.server.api_shapes import ANSWERS, REQUESTS
from app.web.openapi import definitions
from games import GAMES


def module(shapes: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "additionalProperties": False,
        "properties": {name: {"$ref": f"#/$defs/{name}"} for name in shapes},
        "$defs": definitions(shapes, "#/$defs/"),
    }


def main() -> None:
    modules = {"wire": module(REQUESTS | ANSWERS | {"AnyRoomEvent": RoomEvent | Talk})}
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
