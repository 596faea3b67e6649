"""The seats of the round in play, as pupils come, go and change devices."""

from collections import defaultdict

from app.classes.rules.change import ClassChange
from app.classes.state import Pupil


def waiting(change: ClassChange) -> list[str]:
    seated = change.state.table_numbers()
    return [device for device in change.state.present() if device not in seated]


def in_play(change: ClassChange, device_id: str) -> bool:
    """Whether it has a seat in a game that is not over."""
    going_on = [table for table in change.state.tables if table.room not in change.finished_rooms]
    return change.state.in_round and any(device_id in table.seats for table in going_on)


def without_a_game(change: ClassChange) -> list[str]:
    """Those who are waiting, and may be dealt into a new table."""
    state = change.state
    return [each for each in waiting(change) if not all(map(state.has_had_game, state.team(each)))]


def give_up(change: ClassChange, device_id: str) -> None:
    for table in change.state.tables:
        table.seats = [None if seat == device_id else seat for seat in table.seats]


def hand_over(change: ClassChange, old: str, new: str) -> None:
    """Give one device's seat, and its place in the plan, to another that needs them."""
    state = change.state
    needs = new not in state.table_numbers() or (in_play(change, old) and not in_play(change, new))
    # In a tournament a seat follows only those who were dealt into it, which `settle` sees to.
    if needs and not state.in_tournament_round:
        give_up(change, new)
        for table in state.tables:
            table.seats = [new if seat == old else seat for seat in table.seats]
    if state.plan and not any(new in table for table in state.plan):
        state.plan = [[new if each == old else each for each in table] for table in state.plan]


def settle(change: ClassChange) -> None:
    """After any change: bots take the seats of those who went, and give way to those who came."""
    state = change.state
    teams = state.teams()
    staying = teams.keys() - state.sitting_out()
    for table in state.tables:
        table.seats = [seat if seat in staying else None for seat in table.seats]
    if not state.in_round:
        return
    if state.in_tournament_round:
        _keep_to_own_seats(change, teams)
        return
    for device_id in waiting(change):
        _find_seat(change, device_id, teams[device_id])
    for table in state.tables:
        for index, seat in enumerate(table.seats):
            for pupil in teams[seat] if seat else ():
                pupil.room, pupil.seat = table.room, index


def _keep_to_own_seats(change: ClassChange, teams: dict[str, list[Pupil]]) -> None:
    """A device holds only a seat that one of its pupils was dealt, and first one still in play."""
    state, owners = change.state, defaultdict(list)
    present = set(state.present())
    seated: set[str | None] = set()
    busy: set[str | None] = set()
    for device, team in teams.items():
        for pupil in team:
            owners[pupil.room, pupil.seat].append(device)
    for table in state.tables:
        table.seats = [s if s in owners[table.room, i] else None for i, s in enumerate(table.seats)]
        seated.update(table.seats)
        if table.room not in change.finished_rooms:
            busy.update(table.seats)
    for table in sorted(state.tables, key=lambda table: table.room in change.finished_rooms):
        taken = seated if table.room in change.finished_rooms else busy
        for index, seat in enumerate(table.seats):
            here = [d for d in owners[table.room, index] if d in present and d not in taken]
            if here and seat not in present:
                give_up(change, here[0])
                table.seats[index] = here[0]
                seated.add(here[0])
                busy.add(here[0])


def _find_seat(change: ClassChange, device_id: str, team: list[Pupil]) -> None:
    """Their own, or else a bot's. A seat stays with its pupils, even while a bot plays it."""
    state = change.state
    held = {(pupil.room, pupil.seat) for pupil in state.pupils}
    own = {(pupil.room, pupil.seat) for pupil in team}
    free = []
    for table in state.tables:
        is_open = table.room not in change.finished_rooms
        for index, seat in enumerate(table.seats if is_open else ()):
            if (table.room, index) in own and (seat is None or change.device(seat).away):
                table.seats[index] = device_id
                return
            # Whoever has seen one hand at a table gets no other there.
            been_here = any(pupil.room == table.room for pupil in team)
            if seat is None and (table.room, index) not in held and not been_here:
                free.append((table, index))
    if free:
        table, index = max(free, key=lambda place: place[0].seats.count(None))
        table.seats[index] = device_id
