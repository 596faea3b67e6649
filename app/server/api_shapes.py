"""Every shape on the wire, by the name that the API reference and the browser's types give it."""

from typing import Any

from typing_extensions import TypedDict

from app.admin import schemas as admin_wire
from app.base.errors import ErrorBody
from app.classes import commands as class_commands
from app.classes import schemas as class_wire
from app.library.lessons import Proposal
from app.library.schemas import GameInfo, RoomGame
from app.replays import schemas as replay_wire
from app.replays.game_file import GameFile
from app.rooms import commands, schemas
from app.sync.commands import Hello
from app.web.schemas import Accepted, SecretLink


class Failure(TypedDict):
    error: ErrorBody


REQUESTS: dict[str, Any] = {
    "Command": commands.Command,
    "ClassCommand": class_commands.ClassCommand,
    "Hello": Hello,
    "NewClass": class_commands.NewClass,
    "NewMember": commands.NewMember,
    "NewPupil": class_commands.NewPupil,
    "NewRoster": class_commands.NewRoster,
    "NewRoom": commands.NewRoom,
    "PlayOn": replay_wire.PlayOn,
    "PupilSearch": admin_wire.PupilSearch,
    "Redemption": commands.Redemption,
}
ANSWERS: dict[str, Any] = {
    "Accepted": Accepted,
    "ClassSummary": class_wire.ClassSummary,
    "ClassUpdate": class_wire.PupilUpdate | class_wire.TeacherUpdate | class_wire.ProjectorUpdate,
    "Failure": Failure,
    "Games": list[GameInfo],
    "Hint": schemas.Hint,
    "Membership": schemas.Membership,
    "OwnClasses": list[class_wire.OwnClass],
    "Progress": class_wire.Progress,
    "Proposal": Proposal,
    "PupilCards": list[class_wire.PupilCard],
    "PupilPass": class_wire.PupilPass,
    "RoomGame": RoomGame,
    "RosterPreview": class_wire.RosterPreview,
    "SecretLink": SecretLink,
    "Summary": schemas.Summary,
    "TeacherPass": class_wire.TeacherPass,
    "Update": schemas.Update,
    "GameFile": GameFile,
    "MomentEvents": replay_wire.MomentEvents,
    "Moments": replay_wire.Moments,
    "Replay": replay_wire.Replay,
    "AnyEntry": admin_wire.RoomEntry | admin_wire.ClassEntry,
    "FoundPupils": admin_wire.FoundPupils,
    "LiveClasses": admin_wire.LiveClasses,
    "LiveRooms": admin_wire.LiveRooms,
    "NewTeacherKey": admin_wire.NewTeacherKey,
    "Overview": admin_wire.Overview,
    "PupilExport": admin_wire.PupilExport,
}
