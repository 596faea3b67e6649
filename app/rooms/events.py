"""What happens around the game. Everyone in the room sees all of it."""

from typing import Literal

from games.core import Event, record

Phrase = Literal[
    "hello",
    "good_luck",
    "well_played",
    "thanks",
    "oops",
    "so_close",
    "thinking",
    "be_right_back",
    "good_game",
    "thumbs_up",
    "heart",
    "wow",
    "party",
]
RoomEventKind = Literal[
    "room.joined",
    "room.left",
    "room.removed",
    "room.away",
    "room.back",
    "room.host",
    "room.started",
    "room.paused",
    "room.resumed",
    "room.held",
    "room.hinted",
    "room.undone",
    "room.timed_out",
    "room.reminded",
    "room.nudged",
    "room.handed_to_bot",
    "room.reclaimed",
    "room.resigned",
    "room.link_issued",
    "room.link_used",
    "room.settings",
    "room.last_round",
    "room.finished",
    "room.next",
]


@record
class RoomEvent(Event):
    kind: RoomEventKind
    member: str | None = None
    seat: int | None = None


@record
class Talk(Event):
    member: str
    seat: int | None
    phrase: Phrase
    kind: Literal["room.talk"] = "room.talk"
