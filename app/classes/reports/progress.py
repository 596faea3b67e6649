"""The dashboard's and the projector's picture of the tables. It holds no real name."""

from collections import Counter
from collections.abc import Mapping

from app.base import clock
from app.classes import schemas
from app.classes.classroom import Classroom
from app.classes.live.updates import nicknamed
from app.classes.reports.standings import Record, records
from app.classes.reports.table_status import Glance


def progress(classroom: Classroom, glances: Mapping[int, Glance]) -> schemas.Progress:
    state = classroom.state
    games = Counter(each.table for each in state.sittings if each.round == len(state.rounds))
    tables: list[schemas.TableProgress] = []
    for number, table in enumerate(state.tables, start=1):
        glance = glances.get(table.room)
        tables.append(
            {
                "table": number,
                "room": classroom.room_codes[table.room],
                "status": glance.status if glance else "broken",
                "games": games[number],
                "rounds": glance.rounds if glance else 0,
                "last_round": glance is not None and glance.last_round,
                "seats": _seats(classroom, glance) if glance else [],
            }
        )
    standings = [_standing(classroom, each) for each in records(classroom, glances) if each.games]
    return {"round": len(state.rounds), "tables": tables, "standings": standings}


def _seats(classroom: Classroom, glance: Glance) -> list[schemas.SeatProgress]:
    now, pupils = clock.now(), classroom.state.pupils
    away = {device.id for device in classroom.state.devices if device.away}
    return [
        {
            "seat": index,
            "member": seat.member,
            "pupils": [nicknamed(classroom, pupil) for pupil in pupils if pupil.id in seat.pupils],
            "bot": seat.bot,
            "away": seat.member in away or (seat.away and glance.status != "finished"),
            "score": seat.score,
            "rank": seat.rank,
            "waiting_ms": None if seat.asked_at is None else max(0, now - seat.asked_at),
            "timeouts": seat.timeouts,
        }
        for index, seat in enumerate(glance.seats)
    ]


def _standing(classroom: Classroom, record: Record) -> schemas.ClassStanding:
    best = map(record.best_of, range(1, len(classroom.state.rounds) + 1))
    return {
        **nicknamed(classroom, record.pupil),
        "rank": record.rank,
        "points": record.points,
        "games": len(record.games),
        "wins": record.wins,
        "rounds": [game.points if game else None for game in best],
    }
