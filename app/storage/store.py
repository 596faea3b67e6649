"""What the rooms ask of the database."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Executable, Row, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from app.storage.database import reading
from app.storage.tables import changes, codes, components, secrets, texts
from app.storage.writer import Writer

ROOM = "room"


@dataclass(frozen=True, slots=True)
class Packed:
    codec: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Head:
    """A room's last row, with the game state that it points to."""

    version: int
    at: int
    room_state: Packed
    game_state: Packed | None
    game_version: int | None


class Store:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self.writer = Writer(engine)

    async def close(self) -> None:
        await self.writer.close()
        await self.engine.dispose()

    async def ping(self) -> None:
        await self._value(select(1))

    async def find_code(self, code: str) -> tuple[int, bool] | None:
        """The room that a code names, and whether the code has been retired."""
        query = select(codes.c.target, codes.c.retired_at).filter_by(code=code, kind=ROOM)
        found = await self._rows(query)
        return (found[0].target, found[0].retired_at is not None) if found else None

    async def code_of(self, room_id: int) -> str | None:
        query = select(codes.c.code).filter_by(target=room_id, kind=ROOM, retired_at=None)
        code: str | None = await self._value(query)
        return code

    async def find_secret(self, fingerprint: str) -> tuple[str, int | None] | None:
        """The member that a secret stands for and, for a key, the room that it got them into."""
        query = select(secrets.c.member_id, secrets.c.room_id).filter_by(hash=fingerprint)
        found = await self._rows(query)
        return (found[0].member_id, found[0].room_id) if found else None

    async def last_version(self, room_id: int) -> int | None:
        query = select(func.max(changes.c.version)).filter_by(room_id=room_id)
        version: int | None = await self._value(query)
        return version

    async def version_of_command(self, room_id: int, actor: str, command_id: str) -> int | None:
        query = select(changes.c.version).filter_by(
            room_id=room_id, actor=actor, command_id=command_id
        )
        version: int | None = await self._value(query)
        return version

    async def head(self, room_id: int) -> Head | None:
        game_row = changes.alias()
        is_game_row = (game_row.c.room_id == room_id) & (
            game_row.c.version == changes.c.game_version
        )
        found = await self._rows(
            select(
                changes, game_row.c.codec.label("game_codec"), game_row.c.game_state.label("game")
            )
            .outerjoin(game_row, is_game_row)
            .where(changes.c.room_id == room_id)
            .order_by(changes.c.version.desc())
            .limit(1)
        )
        if not found:
            return None
        row = found[0]
        game = None if row.game is None else Packed(row.game_codec, row.game)
        return Head(row.version, row.at, Packed(row.codec, row.room_state), game, row.game_version)

    async def events(self, room_id: int, after: int, up_to: int) -> list[tuple[int, bytes]]:
        query = (
            select(changes.c.version, changes.c.events)
            .where(changes.c.room_id == room_id, changes.c.version.between(after + 1, up_to))
            .order_by(changes.c.version)
        )
        return [(row.version, row.events) for row in await self._rows(query)]

    async def texts(self, references: Collection[str]) -> dict[str, str]:
        query = select(texts.c.id, texts.c.text).where(texts.c.id.in_(references))
        return {row.id: row.text for row in await self._rows(query)}

    async def components(self, content_hash: str) -> bytes:
        body: bytes = await self._value(select(components.c.body).filter_by(hash=content_hash))
        return body

    async def _rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        async with reading(self.engine) as connection:
            return (await connection.execute(query)).all()

    async def _value(self, query: Executable) -> Any:
        rows = await self._rows(query)
        return rows[0][0] if rows else None
