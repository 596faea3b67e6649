"""Every shape on the wire, by the name that the API reference and the browser's types give it."""

from typing import Any

from typing_extensions import TypedDict

from app.admin import schemas as admin_schemas
from app.base.errors import ErrorBody
from app.classes import schemas as class_schemas
from app.classes.commands import ClassCommand
from app.library.lessons import Proposal
from app.library.schemas import GameInfo, RoomGame
from app.replays import schemas as replay_schemas
from app.replays.game_file import GameFile
from app.rooms import schemas
from app.rooms.commands import RoomCommand
from app.sync.commands import Hello
from app.web.schemas import Accepted, SecretLink


class Failure(TypedDict):
    error: ErrorBody


REQUESTS: dict[str, Any] = {
    "Command": RoomCommand,
    "ClassCommand": ClassCommand,
    "Hello": Hello,
    "NewClass": class_schemas.NewClass,
    "NewMember": schemas.NewMember,
    "NewPupil": class_schemas.NewPupil,
    "NewRoster": class_schemas.NewRoster,
    "NewRoom": schemas.NewRoom,
    "PlayOn": replay_schemas.PlayOn,
    "PupilSearch": admin_schemas.PupilSearch,
    "Redemption": schemas.Redemption,
}
ANSWERS: dict[str, Any] = {
    "Accepted": Accepted,
    "ClassSummary": class_schemas.ClassSummary,
    "ClassUpdate": class_schemas.PupilUpdate
    | class_schemas.TeacherUpdate
    | class_schemas.ProjectorUpdate,
    "Failure": Failure,
    "Games": list[GameInfo],
    "Hint": schemas.Hint,
    "Membership": schemas.Membership,
    "OwnClasses": list[class_schemas.OwnClass],
    "Progress": class_schemas.Progress,
    "Proposal": Proposal,
    "PupilCards": list[class_schemas.PupilCard],
    "PupilPass": class_schemas.PupilPass,
    "RoomGame": RoomGame,
    "RosterPreview": class_schemas.RosterPreview,
    "SecretLink": SecretLink,
    "Summary": schemas.Summary,
    "TeacherPass": class_schemas.TeacherPass,
    "Update": schemas.Update,
    "GameFile": GameFile,
    "MomentEvents": replay_schemas.MomentEvents,
    "Moments": replay_schemas.Moments,
    "Replay": replay_schemas.Replay,
    "AnyEntry": admin_schemas.RoomEntry | admin_schemas.ClassEntry,
    "FoundPupils": admin_schemas.FoundPupils,
    "LiveClasses": admin_schemas.LiveClasses,
    "LiveRooms": admin_schemas.LiveRooms,
    "NewTeacherKey": admin_schemas.NewTeacherKey,
    "Overview": admin_schemas.Overview,
    "PupilExport": admin_schemas.PupilExport,
}
