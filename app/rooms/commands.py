"""What clients send. The docstrings appear in the API reference."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from app.base import limits
from app.rooms.events import Phrase
from app.rooms.state import Pace
from app.sync.commands import BaseCommand, Key, Request, Version

TurnSeconds = Annotated[int, Field(ge=1, le=7 * 24 * 3600)]
WindowSeconds = Annotated[int, Field(ge=1, le=120)]


class SettingsChange(Request):
    """Only the settings that are given change."""

    max_seats: int = Field(default=0, ge=1)
    pace: Pace = "relaxed"
    turn_seconds: TurnSeconds | None = None
    window_seconds: WindowSeconds | None = 3
    table_talk: bool = True
    hints: bool = False


class NewRoom(Request):
    game: str
    name: str
    pack: str | None = None
    options: dict[str, Any] | None = None
    settings: SettingsChange | None = None
    guided: bool = False
    key: Key | None = None
    passphrase: str | None = None


class NewMember(Request):
    name: str
    watch: bool = False
    key: Key | None = None


class Redemption(Request):
    secret: str
    key: Key | None = None


class Act(BaseCommand):
    """Play one of the offers of your prompt."""

    type: Literal["act"]
    prompt: str
    action: dict[str, Any]


class Undo(BaseCommand):
    """Take back your last move, while `can_undo` says so. With `seen`, only one made by then."""

    type: Literal["undo"]
    seen: Version | None = None


class AddBot(BaseCommand):
    """Host, in the lobby: seat a bot."""

    type: Literal["add_bot"]
    level: str = "steady"


class SetBotLevel(BaseCommand):
    """Host, in the lobby: change a bot's level."""

    type: Literal["set_bot_level"]
    member: str
    level: str


class Remove(BaseCommand):
    """Host: remove a player or a bot from the lobby, or a spectator at any time."""

    type: Literal["remove"]
    member: str


class MoveSeat(BaseCommand):
    """Host, in the lobby: move a player or a bot to another place in the order."""

    type: Literal["move_seat"]
    member: str
    seat: int


class Rename(BaseCommand):
    """Change your name. The host may change anyone's."""

    type: Literal["rename"]
    name: str
    member: str | None = None


class Lock(BaseCommand):
    """Host: stop or allow newcomers. Members and their links still get in."""

    type: Literal["lock"]
    locked: bool = True


class Sit(BaseCommand):
    """In the lobby: stop watching and take a free seat."""

    type: Literal["sit"]


class Watch(BaseCommand):
    """In the lobby: give up your seat and watch."""

    type: Literal["watch"]


class Leave(BaseCommand):
    """Leave the room for good. In a running game this resigns; a result keeps your name."""

    type: Literal["leave"]


class MakeHost(BaseCommand):
    """Host: pass hosting to another person."""

    type: Literal["make_host"]
    member: str


class SetFirst(BaseCommand):
    """Host, in the lobby: choose who takes the first turn; null leaves it to chance."""

    type: Literal["set_first"]
    member: str | None


class SetOptions(BaseCommand):
    """Host, in the lobby: change some of the game's options."""

    type: Literal["set_options"]
    options: dict[str, Any]


class SetPack(BaseCommand):
    """Host, in the lobby: play with one of the game's packs; null goes back to the house's."""

    type: Literal["set_pack"]
    pack: str | None


class SetSettings(BaseCommand):
    """Host: change some of the room's settings, in the lobby or during the game."""

    type: Literal["set_settings"]
    settings: SettingsChange


class Start(BaseCommand):
    """Host: deal."""

    type: Literal["start"]


class Pause(BaseCommand):
    """Host: stop all moves, bots and clocks."""

    type: Literal["pause"]


class Resume(BaseCommand):
    """Host: go on. Clocks start afresh."""

    type: Literal["resume"]


class Finish(BaseCommand):
    """Host: end the game and score it as it stands."""

    type: Literal["finish"]


class HoldWindow(BaseCommand):
    """Keep a reaction window that awaits you open for 20 seconds, once."""

    type: Literal["hold_window"]
    window: int


class PassUntilTurn(BaseCommand):
    """Pass in every reaction window until your next turn begins."""

    type: Literal["pass_until_turn"]
    on: bool = True


class HandToBot(BaseCommand):
    """Let a bot play your seat. The host may do so for a player who is away."""

    type: Literal["hand_to_bot"]
    seat: int
    level: str = "steady"


class ReclaimSeat(BaseCommand):
    """Take your seat back from the bot that stands in, or from the device that it was given to."""

    type: Literal["reclaim_seat"]


class Resign(BaseCommand):
    """Give your seat to a bot for good, and watch."""

    type: Literal["resign"]


class PlayAgain(BaseCommand):
    """After the end: make the next room of the series, which `room.next` then names."""

    type: Literal["play_again"]


class Say(BaseCommand):
    """Say a preset phrase or reaction."""

    type: Literal["say"]
    limit = limits.TALK
    phrase: Phrase


Command = (
    Act
    | Undo
    | AddBot
    | SetBotLevel
    | Remove
    | MoveSeat
    | Rename
    | Lock
    | Sit
    | Watch
    | Leave
    | MakeHost
    | SetFirst
    | SetOptions
    | SetPack
    | SetSettings
    | Start
    | Pause
    | Resume
    | Finish
    | HoldWindow
    | PassUntilTurn
    | HandToBot
    | ReclaimSeat
    | Resign
    | PlayAgain
    | Say
)

COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
NEW_ROOM = TypeAdapter(NewRoom)
NEW_MEMBER = TypeAdapter(NewMember)
REDEMPTION = TypeAdapter(Redemption)
