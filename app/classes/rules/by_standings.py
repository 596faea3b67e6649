"""The next round's tables by the standings: what a class's games so far mean for pairing."""

from collections import Counter, defaultdict
from random import Random
from statistics import fmean

from app.classes.classroom import Classroom
from app.classes.reports.standings import LEAST_POINTS, Played, records
from app.classes.reports.tournament import ranking
from app.classes.rules.change import ClassChange
from app.classes.rules.pairing import Entrant, in_playing_order, pair

# Outside a tournament. Over a whole year everyone has met everyone.
ROUNDS_REMEMBERED = 4


def tables(change: ClassChange) -> list[list[str]]:
    """The same standings give the same tables, so a plan that is shown is the one that is dealt."""
    state, legal = change.state, change.next_rules.seats
    classroom, size = Classroom(change.id, state, change.next_rules), state.choice.table_size
    rng = Random(f"{change.id} {len(state.rounds)}")
    if (tournament := state.tournament) is None:
        every = records(classroom, change.statuses)
        since = len(state.rounds) - ROUNDS_REMEMBERED
        games = {r.pupil.id: [g for g in r.counted if g.sitting.round > since] for r in every}
        points = {record.pupil.id: record.points for record in every}
        return pair(_entrants(classroom, games, points, 0), size, legal, rng)
    entries = ranking(classroom, change.statuses, tournament)
    games = {each.pupil.id: list(each.games.values()) for each in entries}
    points = {each.pupil.id: each.points for each in entries}
    entrants = _entrants(classroom, games, points, LEAST_POINTS * tournament.begun(state))
    if not (state.final_is_next and entrants):
        return pair(entrants, size, legal, rng)
    ranks, last = {each.pupil.id: each.rank for each in entries}, len(entries) + 1

    def best_rank(entrant: Entrant) -> int:
        return min(ranks.get(pupil.id, last) for pupil in classroom.teams[entrant.id])

    ordered = sorted(rng.sample(entrants, len(entrants)), key=best_rank)
    seats = max((each for each in legal if each <= min(size, len(ordered))), default=len(ordered))
    return [in_playing_order(ordered[:seats], rng), *pair(ordered[seats:], size, legal, rng)]


def _entrants(
    classroom: Classroom, games: dict[str, list[Played]], points: dict[str, int], newcomers: int
) -> list[Entrant]:
    """One for each device that is present. Its past is its pupils', wherever they sat."""
    state = classroom.state
    entrants, in_room = [], defaultdict(list)
    for device in state.present():
        team = classroom.teams[device]
        played = {game.sitting.room: game for pupil in team for game in games.get(pupil.id, ())}
        entrant = Entrant(device, fmean(points.get(pupil.id, newcomers) for pupil in team))
        for room, game in played.items():
            seats = game.table_status.seats
            entrant.odd_tables += len(seats) != state.rounds[game.sitting.round - 1].table_size
            entrant.starts += (game.seat is seats[game.table_status.first]) - 1 / len(seats)
            in_room[room].append(entrant)
        entrants.append(entrant)
    for table in in_room.values():
        for entrant in table:
            entrant.met += Counter(other.id for other in table if other is not entrant)
    return entrants
