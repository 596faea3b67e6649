"""The seats of the round in play, as pupils come, go and change devices."""

from collections.abc import Iterator

from app.classes.rules.change import ClassChange
from app.classes.state import Pupil, Table


def waiting(change: ClassChange) -> list[str]:
    seated = change.state.table_numbers()
    return [device for device in change.state.present() if device not in seated]


def hand_over(change: ClassChange, old: str, new: str) -> None:
    """Give one device's seat, and its place in the plan, to another that has none."""
    state = change.state
    if new not in state.table_numbers():
        for table in state.tables:
            table.seats = [new if seat == old else seat for seat in table.seats]
    if state.plan and not any(new in table for table in state.plan):
        state.plan = [[new if each == old else each for each in table] for table in state.plan]


def settle(change: ClassChange) -> None:
    """After any change: bots take the seats of those who went, and give way to those who came."""
    state = change.state
    teams = state.teams()
    for table in state.tables:
        table.seats = [seat if seat in teams else None for seat in table.seats]
    if not state.in_round:
        return
    for device_id in waiting(change):
        _replace_a_bot(change, device_id, teams[device_id])
    for table in state.tables:
        for index, seat in enumerate(table.seats):
            for pupil in teams[seat] if seat else ():
                pupil.room, pupil.seat = table.room, index


def _replace_a_bot(change: ClassChange, device_id: str, team: list[Pupil]) -> None:
    def liking(place: tuple[Table, int]) -> tuple[bool, bool, int]:
        table, index = place
        theirs = [
            each for each in change.state.pupils if (each.room, each.seat) == (table.room, index)
        ]
        return any(pupil in team for pupil in theirs), not theirs, table.seats.count(None)

    # Whoever has seen one hand at a table gets no other there.
    places = [
        (table, index)
        for table, index in _bots_seats(change)
        if all(pupil.room != table.room or pupil.seat == index for pupil in team)
    ]
    if places:
        table, index = max(places, key=liking)
        table.seats[index] = device_id
        for pupil in change.state.pupils:
            if (pupil.room, pupil.seat) == (table.room, index):
                pupil.seat = None


def _bots_seats(change: ClassChange) -> Iterator[tuple[Table, int]]:
    """A bot's own, and those that the teacher has handed to one for a pupil who is away."""
    away = {device.id for device in change.state.devices if device.away}
    for table in change.state.tables:
        for index, seat in enumerate(table.seats if table.room not in change.seen.finished else ()):
            if seat is None or (seat in away and seat in change.seen.stood_in_for):
                yield table, index
