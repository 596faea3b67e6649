"""What a class's state means for each of its rooms."""

from app.classes.classroom import Classroom
from app.classes.state import ClassState
from app.rooms.organiser import Orders, Player, Register
from app.rooms.state import RoomSettings


def register_of(classroom: Classroom) -> Register:
    pupils = classroom.state.pupils
    return Register(
        teacher=classroom.state.teacher,
        names={pupil.id: pupil.name for pupil in pupils},
        texts={pupil.name: classroom.name_of(pupil) for pupil in pupils},
        barred=classroom.barred,
    )


def orders_for(classroom: Classroom, register: Register, room_id: int) -> Orders:
    state = classroom.state
    table = next((table for table in state.tables if table.room == room_id), None)
    if table is None:
        after = _next_room(state, room_id)
        return Orders(classroom.version, register, "finished", "class_ended", next_room=after)
    seats = [
        None if seat is None else Player(seat, tuple(pupil.id for pupil in classroom.teams[seat]))
        for seat in table.seats
    ]
    sat_here = [pupil for pupil in state.pupils if pupil.room == room_id and not pupil.removed]
    return Orders(
        classroom.version,
        register,
        state.status,
        state.ending,
        tuple(seats),
        room_settings(state, len(seats)),
        state.settings.bot_level,
        ends_at(state),
        state.last_call,
        credited={pupil.id: pupil.seat for pupil in sat_here if pupil.seat is not None},
    )


def room_settings(state: ClassState, seats: int) -> RoomSettings:
    settings = state.settings
    return RoomSettings(
        seats,
        settings.pace,
        settings.turn_seconds,
        settings.window_seconds,
        settings.table_talk,
        settings.hints,
    )


def ends_at(state: ClassState) -> int | None:
    return state.bell_at if state.settings.at_bell == "finish" else None


def _next_room(state: ClassState, room_id: int) -> tuple[int, str] | None:
    """The game that the same table went on to, in the same round."""
    place = None
    for sitting in state.sittings:
        if place == (sitting.round, sitting.table):
            return sitting.room, sitting.code
        if sitting.room == room_id:
            place = sitting.round, sitting.table
    return None
