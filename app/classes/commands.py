"""What teachers and pupils send to a class. The docstrings appear in the API reference."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from app.base import limits
from app.base.limits import PUPILS_PER_CLASS
from app.classes.state import AtBell
from app.rooms.commands import TurnSeconds, WindowSeconds
from app.rooms.state import Pace
from app.sync.commands import BaseCommand, Key, Request

LessonMinutes = Annotated[int, Field(ge=10, le=180)]
Minutes = Annotated[float, Field(gt=0, le=240)]


class ClassSettingsChange(Request):
    """Only the settings that are given change. `young_readers` also sets clocks, bots and hints."""

    lesson_minutes: LessonMinutes | None = 45
    at_bell: AtBell = "finish"
    young_readers: bool = False
    turn_seconds: TurnSeconds | None = 60
    window_seconds: WindowSeconds | None = 3
    table_talk: bool = True
    hints: bool = False
    pace: Pace = "relaxed"
    bot_level: str = "steady"


class GameRequest(Request):
    game: str
    table_size: int
    pack: str | None = None
    options: dict[str, Any] | None = None


class NewClass(GameRequest):
    title: str | None = None
    settings: ClassSettingsChange | None = None
    key: Key | None = None
    passphrase: str | None = None


class NewPupil(Request):
    card: str | None = None
    key: Key | None = None


class NewRoster(Request):
    names: list[str] = Field(max_length=PUPILS_PER_CLASS)


class StartRound(BaseCommand):
    """Teacher: seat everyone present, and deal. `minutes` sets the bell."""

    type: Literal["start"]
    minutes: Minutes | None = None


class PauseClass(BaseCommand):
    """Teacher: pause every table, for a moment or until the next lesson."""

    type: Literal["pause"]


class ResumeClass(BaseCommand):
    """Teacher: go on. If the bell has rung meanwhile, a new one is set."""

    type: Literal["resume"]
    minutes: Minutes | None = None


class FinishRound(BaseCommand):
    """Teacher: end every game, and score it as it stands."""

    type: Literal["finish"]


class CallLastRound(BaseCommand):
    """Teacher: each table's next full round of turns is its last."""

    type: Literal["last_round"]
    on: bool = True


class SetBell(BaseCommand):
    """Teacher: the bell rings so many minutes from now or, with null, never."""

    type: Literal["set_bell"]
    minutes: Minutes | None


class Arrange(BaseCommand):
    """Teacher: plan the next round's tables by lot, or as they were, or drop the plan."""

    type: Literal["arrange"]
    how: Literal["mix", "same", "none"] = "mix"


class MovePupil(BaseCommand):
    """Teacher: move a device to a table of the plan, or to a new one after the last."""

    type: Literal["move"]
    member: str
    table: int = Field(ge=1, lt=2**63)
    swap_with: str | None = None


class SeatWaiting(BaseCommand):
    """Teacher: open more tables in this round, for those who came late."""

    type: Literal["seat_waiting"]


class SetGame(BaseCommand, GameRequest):
    """Teacher: choose the next round's game."""

    type: Literal["set_game"]


class SetClassSettings(BaseCommand):
    """Teacher: change some settings. Tables in play take them up at once."""

    type: Literal["set_settings"]
    settings: ClassSettingsChange


class SetTitle(BaseCommand):
    """Teacher: name the class, for your own list."""

    type: Literal["set_title"]
    title: str | None


class ShowMessage(BaseCommand):
    """Teacher: show a message on every screen; null takes it down."""

    type: Literal["show_message"]
    text: str | None


class LockClass(BaseCommand):
    """Teacher: stop or allow newcomers. Cards still work."""

    type: Literal["lock"]
    locked: bool = True


class ChangeCode(BaseCommand):
    """Teacher: give the class a new code. Those who are in it stay in."""

    type: Literal["change_code"]
    limit = limits.LINKS


class RenamePupil(BaseCommand):
    """Teacher: change the name by which the class sees a pupil."""

    type: Literal["rename"]
    pupil: str
    name: str


class RemovePupil(BaseCommand):
    """Teacher: shut a pupil out. A bot takes their seat, unless they have teammates."""

    type: Literal["remove"]
    pupil: str


class Readmit(BaseCommand):
    """Teacher: let a removed pupil back in."""

    type: Literal["readmit"]
    pupil: str


class ErasePupil(BaseCommand):
    """Teacher: delete a pupil's names and results for good."""

    type: Literal["erase"]
    pupil: str


class VoidCard(BaseCommand):
    """Teacher: stop a pupil's card from working. The next that is printed has a new code."""

    type: Literal["void_card"]
    pupil: str


class VoidProjector(BaseCommand):
    """Teacher: stop the projector's link from working. The next that you ask for is new."""

    type: Literal["void_projector"]
    limit = limits.LINKS


class Spin(BaseCommand):
    """Pupil, before their first game: take another name, or give a teammate one."""

    type: Literal["spin"]
    limit = limits.TEAM_CHANGES
    pupil: str | None = None


class AddTeammate(BaseCommand):
    """Pupil: share this device with a new pupil, or with the owner of a card."""

    type: Literal["add_teammate"]
    limit = limits.TEAM_CHANGES
    card: str | None = None

    @property
    def has_card(self) -> bool:
        return self.card is not None


class DropTeammate(BaseCommand):
    """Pupil: take someone off this device."""

    type: Literal["drop_teammate"]
    limit = limits.TEAM_CHANGES
    pupil: str


class SignOut(BaseCommand):
    """Pupil: "This isn't me". The token stops working."""

    type: Literal["sign_out"]


PupilCommand = Spin | AddTeammate | DropTeammate | SignOut
ClassCommand = (
    StartRound
    | PauseClass
    | ResumeClass
    | FinishRound
    | CallLastRound
    | SetBell
    | Arrange
    | MovePupil
    | SeatWaiting
    | SetGame
    | SetClassSettings
    | SetTitle
    | ShowMessage
    | LockClass
    | ChangeCode
    | RenamePupil
    | RemovePupil
    | Readmit
    | ErasePupil
    | VoidCard
    | VoidProjector
    | PupilCommand
)

CLASS_COMMAND: TypeAdapter[ClassCommand] = TypeAdapter(
    Annotated[ClassCommand, Field(discriminator="type")]
)
NEW_CLASS = TypeAdapter(NewClass)
NEW_PUPIL = TypeAdapter(NewPupil)
NEW_ROSTER = TypeAdapter(NewRoster)
