"""How a class's games stand: no more than a spectator at each would see."""

from dataclasses import dataclass

from app.base.errors import Refusal
from app.classes.state import Sitting
from app.rooms.live.cache import Rooms
from app.rooms.live.organised_room import OrganisedRoom
from app.rooms.organiser import Orders, Organiser
from app.rooms.room import Room
from app.rooms.state import Status
from app.storage.store import ROOMS


@dataclass(frozen=True, slots=True)
class SeatStatus:
    member: str | None
    pupils: tuple[str, ...]
    former: tuple[str, ...]
    bot: str | None
    away: bool
    score: int
    rank: int
    asked_at: int | None
    timeouts: int


@dataclass(frozen=True, slots=True)
class TableStatus:
    version: int
    status: Status
    rounds: int
    last_round: bool
    reason: str | None
    seats: list[SeatStatus]


class TableStatuses:
    """A room is opened only if it, or what its class asks of it, has changed."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._seen: dict[int, tuple[TableStatus, Orders]] = {}

    async def at(self, organiser: Organiser, sittings: list[Sitting]) -> dict[int, TableStatus]:
        """By room. One that cannot be read is left out, and stops none of the others."""
        versions = await self._rooms.store.last_versions(ROOMS, [each.room for each in sittings])
        for sitting in sittings:
            table_status, orders = self._seen.get(sitting.room, (None, None))
            if (
                table_status is None
                or table_status.version != versions.get(sitting.room)
                or (
                    orders != organiser.latest_orders(sitting.room)
                    and self._matters(organiser, table_status, sitting)
                )
            ):
                await self._look(organiser, sitting, versions.get(sitting.room, 0))
        return {each.room: self._seen[each.room][0] for each in sittings if each.room in self._seen}

    def _matters(self, organiser: Organiser, table_status: TableStatus, sitting: Sitting) -> bool:
        """A game that its table has left behind takes up its orders if it is ever opened."""
        return table_status.status != "finished" or bool(
            organiser.latest_orders(sitting.room).seats
        )

    async def _look(self, organiser: Organiser, sitting: Sitting, version: int) -> None:
        orders = organiser.latest_orders(sitting.room)
        try:
            async with self._rooms.open(sitting.code) as room:
                assert isinstance(room, OrganisedRoom)
                if room.log.version < version:
                    await room.log.refresh()
                await room.follow()
                async with room.log.reading() as current:
                    self._seen[sitting.room] = _status_of(current), orders
        except Refusal as refusal:
            if refusal.code not in ("room_failed", "room_expired"):
                raise
            self._seen.pop(sitting.room, None)


def _status_of(room: Room) -> TableStatus:
    state = room.state
    assert state.lesson
    standings = state.result.standings if state.result else room.rules.standings(room.game)
    seats = []
    for standing in sorted(standings, key=lambda standing: standing.seat):
        seat = state.seats[standing.seat]
        member = state.member(seat.occupant)
        seats.append(
            SeatStatus(
                member=member.id if member else None,
                pupils=tuple(member.pupils) if member else (),
                former=tuple(member.former) if member else (),
                bot=seat.bot,
                away=member.away if member else False,
                score=standing.score,
                rank=standing.rank,
                asked_at=seat.asked_at if state.status == "playing" and not seat.bot else None,
                timeouts=seat.timeouts,
            )
        )
    return TableStatus(
        version=room.version,
        status=state.status,
        rounds=room.game.rounds if room.game else 0,
        last_round=state.lesson.last_round,
        reason=state.result.reason if state.result else None,
        seats=seats,
    )
