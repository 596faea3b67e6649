"""A room and its people by name, so that a test reads like the rule that it checks.

    room = await a_room(ANN, BEN, started=True)
    await room.goes_away(ANN)
    assert await room.refuses(BEN, "finish") == "not_host"

`room[BEN]` is his client, for whatever is not a command.
"""

import pytest

from tests.support.clients import Refused


class Person(str):
    """A name. In a command's field it stands for that member."""


ANN, BEN, CY, DI = map(Person, ["Ann", "Ben", "Cy", "Di"])


class Room:
    def __init__(self, maker, client, sockets):
        self.site, self.code = client.site, client.code
        self._clients, self._sockets, self._connected = {maker: client}, sockets, set()

    @classmethod
    async def of(cls, site, sockets, maker, *others, started=False, options=None, **settings):
        """Its maker hosts. If it is `started`, they move first, and bots are instant by default."""
        if started:
            settings = {"pace": "instant", "window_seconds": None} | settings
        room = cls(maker, await site.create(maker, options=options, settings=settings), sockets)
        for person in others:
            await room.joins(person)
        if started:
            await room.sends(maker, "set_first", member=maker)
            await room.sends(maker, "start")
        return room

    def __getitem__(self, person):
        return self._clients[person]

    async def joins(self, person, **how):
        """Returns their seat, or None if they watch."""
        self._clients[person] = await self.site.join(self.code, person, **how)
        return self[person].seat

    async def sends(self, person, command, /, **fields):
        """Returns the room's new version."""
        members = {key: self[who].member for key, who in fields.items() if isinstance(who, Person)}
        return await self[person].send(command, **fields | members)

    async def refuses(self, person, command, /, **fields):
        """Returns the refusal's code. To check its status or words too, use `refused`."""
        with pytest.raises(Refused) as caught:
            await self.sends(person, command, **fields)
        return caught.value.code

    async def goes_away(self, *people):
        """Everyone else stays connected. The server needs a short `away_seconds`."""
        staying = [person for person in self._clients if person not in people]
        for person in set(staying) - self._connected:
            await self._sockets.enter_async_context(self[person].socket())
            self._connected.add(person)
        for person in people:
            await self[staying[0]].until_away(self[person].seat)

    async def seats(self, field, seen_by):
        return [seat[field] for seat in (await self[seen_by].room())["seats"]]
