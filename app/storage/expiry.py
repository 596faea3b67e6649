"""Deletes rooms that have lain unchanged, with everything that only they needed."""

from sqlalchemy import ColumnElement, case, delete, exists, literal, select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from app.clock import DAY
from app.limits import UNSTARTED_DAYS
from app.storage.store import ROOM
from app.storage.tables import changes, codes, members, memberships, rooms

RETIRED_CODE_DAYS = 365
# Small, so that one transaction never keeps SQLite's writer waiting for long.
ROOMS_AT_ONCE = 10


def lifetime(keep_days: float, started: bool) -> int:
    """How long after its last change a room is deleted, in milliseconds."""
    return int((keep_days if started else min(keep_days, UNSTARTED_DAYS)) * DAY)


async def delete_expired(engine: AsyncEngine, keep_days: float, now: int) -> list[int]:
    expired = _has_expired(keep_days, now)
    async with engine.connect() as connection:
        due = list(await connection.scalars(select(rooms.c.id).where(expired)))
    deleted: list[int] = []
    for start in range(0, len(due), ROOMS_AT_ONCE):
        chunk = due[start : start + ROOMS_AT_ONCE]
        async with engine.begin() as connection:
            # Asked again, since someone may have come back meanwhile.
            statement = delete(rooms).where(rooms.c.id.in_(chunk), expired).returning(rooms.c.id)
            gone = list(await connection.scalars(statement))
            await connection.execute(
                update(codes)
                .where(codes.c.kind == ROOM, codes.c.target.in_(gone))
                .values(retired_at=now)
            )
        deleted += gone
    async with engine.begin() as connection:
        in_some_room = exists().where(memberships.c.member_id == members.c.id)
        await connection.execute(delete(members).where(~in_some_room))
        forgotten = codes.c.retired_at < now - RETIRED_CODE_DAYS * DAY
        await connection.execute(delete(codes).where(forgotten))
    return deleted


def _has_expired(keep_days: float, now: int) -> ColumnElement[bool]:
    kept_for = case(
        (changes.c.game_version.is_(None), literal(lifetime(keep_days, False), changes.c.at.type)),
        else_=literal(lifetime(keep_days, True), changes.c.at.type),
    )
    expires_at = (
        select(changes.c.at + kept_for)
        .where(changes.c.room_id == rooms.c.id)
        .order_by(changes.c.version.desc())
        .limit(1)
        .scalar_subquery()
    )
    return expires_at < now
