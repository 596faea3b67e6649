"""The seats of the round in play, as pupils come, go and change devices."""

from app.classes.rules.change import ClassChange
from app.classes.state import Pupil


def waiting(change: ClassChange) -> list[str]:
    seated = change.state.table_numbers()
    return [device for device in change.state.present() if device not in seated]


def in_play(change: ClassChange, device_id: str) -> bool:
    """Whether it has a seat in a game that is not over."""
    going_on = [table for table in change.state.tables if table.room not in change.finished_rooms]
    return change.state.in_round and any(device_id in table.seats for table in going_on)


def give_up(change: ClassChange, device_id: str) -> None:
    for table in change.state.tables:
        table.seats = [None if seat == device_id else seat for seat in table.seats]


def hand_over(change: ClassChange, old: str, new: str) -> None:
    """Give one device's seat, and its place in the plan, to another that needs them."""
    state = change.state
    if new not in state.table_numbers() or (in_play(change, old) and not in_play(change, new)):
        give_up(change, new)
        for table in state.tables:
            table.seats = [new if seat == old else seat for seat in table.seats]
    if state.plan and not any(new in table for table in state.plan):
        state.plan = [[new if each == old else each for each in table] for table in state.plan]


def settle(change: ClassChange) -> None:
    """After any change: bots take the seats of those who went, and give way to those who came."""
    state = change.state
    teams = state.teams()
    staying = teams.keys() - {device.id for device in state.devices if device.sitting_out}
    for table in state.tables:
        table.seats = [seat if seat in staying else None for seat in table.seats]
    if not state.in_round:
        return
    for device_id in waiting(change):
        _find_seat(change, device_id, teams[device_id])
    for table in state.tables:
        for index, seat in enumerate(table.seats):
            for pupil in teams[seat] if seat else ():
                pupil.room, pupil.seat = table.room, index


def _find_seat(change: ClassChange, device_id: str, team: list[Pupil]) -> None:
    """Their own, or else a bot's. A seat stays with its pupils, even while a bot plays it.

    In a tournament only their own, even if its game is over, so that nobody plays twice.
    """
    state = change.state
    own_only = state.in_tournament_round
    held = {(pupil.room, pupil.seat) for pupil in state.pupils}
    own = {(pupil.room, pupil.seat) for pupil in team}
    free = []
    for table in state.tables:
        is_open = own_only or table.room not in change.finished_rooms
        for index, seat in enumerate(table.seats if is_open else ()):
            if (table.room, index) in own and (seat is None or change.device(seat).away):
                table.seats[index] = device_id
                return
            # Whoever has seen one hand at a table gets no other there.
            been_here = any(pupil.room == table.room for pupil in team)
            if seat is None and (table.room, index) not in held and not been_here:
                free.append((table, index))
    if free and not own_only:
        table, index = max(free, key=lambda place: place[0].seats.count(None))
        table.seats[index] = device_id
