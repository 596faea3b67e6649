"""How long things are kept. The database holds the periods, since pages promise dates by them."""

from dataclasses import dataclass, replace
from typing import Literal

import orjson
from sqlalchemy import Connection, Executable, update

from app.base.clock import DAY
from app.storage.tables import database_facts
from games.core import from_data

Kind = Literal["lobby", "room", "class", "teacher", "player"]

FACT = "retention"
UNSTARTED_DAYS = 14
# Longer than any school holiday, so that a printed key still works after one.
IDLE_TEACHER_DAYS = 365
# As long as a browser keeps a cookie, so that a game at each new year keeps a key.
IDLE_PLAYER_DAYS = 400
RETIRED_CODE_DAYS = 365

LONG_STOP = 7 * DAY
GRACE = 14 * DAY
# Time to notice that 3 was typed for 30.
NOTICE = DAY


@dataclass(frozen=True)
class Periods:
    room_days: float = 60
    class_days: float = 180

    def days(self, kind: Kind) -> float:
        match kind:
            case "room":
                return self.room_days
            case "class":
                return self.class_days
            case "lobby":
                return min(self.room_days, UNSTARTED_DAYS)
            case "teacher":
                return IDLE_TEACHER_DAYS
            case "player":
                return IDLE_PLAYER_DAYS

    def lifetime(self, kind: Kind) -> int:
        return int(self.days(kind) * DAY)

    def shortens(self, earlier: "Periods") -> bool:
        return self.room_days < earlier.room_days or self.class_days < earlier.class_days


@dataclass(frozen=True)
class Extension:
    """Whatever `periods` make due before `due_before` is kept at least `until`."""

    periods: Periods
    due_before: int
    until: int


@dataclass(frozen=True)
class Retention:
    periods: Periods = Periods()
    swept_at: int = 0
    """When a server last looked for what has expired. 0 after a restore."""
    extensions: tuple[Extension, ...] = ()

    def expires_at(self, kind: Kind, changed_at: int) -> int:
        due = changed_at + self.periods.lifetime(kind)
        # Only the first counts, or a server that runs once a month would never delete anything.
        for each in self.extensions:
            if changed_at + each.periods.lifetime(kind) < each.due_before:
                return max(due, each.until)
        return due

    def for_sweep(self, now: int, keep_days: float | None) -> "Retention":
        """What a sweep at `now` goes by. `keep_days` is the setting, if it is being given."""
        periods = self.periods if keep_days is None else Periods(keep_days, keep_days)
        # One that is far ahead was made while the machine's clock was wrong.
        extensions = [each for each in self.extensions if each.until <= now + GRACE + LONG_STOP]
        if now - self.swept_at > LONG_STOP:
            extensions.append(Extension(periods, now, now + GRACE))
        if periods.shortens(self.periods):
            until = now + min(NOTICE, periods.lifetime("room"))
            extensions.append(Extension(periods, until, until))
        return Retention(periods, now, tuple(extensions))

    def after_sweep(self, now: int) -> "Retention":
        """Extensions that have run out have nothing left to keep."""
        return replace(self, extensions=tuple(e for e in self.extensions if e.until >= now))


def kind_of_room(organised: bool, started: bool) -> Kind:
    return "class" if organised else "room" if started else "lobby"


def read_retention(stored: str) -> Retention:
    retention: Retention = from_data(Retention, orjson.loads(stored))
    return retention


def replacing_retention(stored: str, new: Retention) -> Executable:
    """It changes nothing if another node has replaced `stored` meanwhile."""
    value = orjson.dumps(new).decode()
    return update(database_facts).filter_by(name=FACT, value=stored).values(value=value)


def note_restore(connection: Connection) -> None:
    """The next start gives whatever is overdue its grace, even if it has had one before."""
    stored = connection.execute(database_facts.select().filter_by(name=FACT)).one().value
    restored = replace(read_retention(stored), swept_at=0, extensions=())
    connection.execute(replacing_retention(stored, restored))
