"""A slow network on loopback. Unlike Chromium's own throttle, it delays handshakes and sockets."""

import asyncio
import time
from contextlib import suppress
from typing import Self

# The figures of Lighthouse's "slow 4G".
ROUND_TRIP_SECONDS = 0.150
BITS_DOWN, BITS_UP = 1_600_000, 750_000
PACKET_BYTES = 1460


class Wire:
    """One direction, which all connections share packet by packet."""

    def __init__(self, bits_a_second: int) -> None:
        self._bits_a_second, self._free_at = bits_a_second, 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        travelling: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                arrives, packet = await travelling.get()
                await asyncio.sleep(arrives - time.monotonic())
                if not packet or writer.is_closing():
                    return writer.close()
                writer.write(packet)

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while packet := await reader.read(PACKET_BYTES):
                starts = max(self._free_at, time.monotonic())
                self._free_at = starts + 8 * len(packet) / self._bits_a_second
                travelling.put_nowait((self._free_at + ROUND_TRIP_SECONDS / 2, packet))
                await asyncio.sleep(starts - time.monotonic())
        travelling.put_nowait((0, b""))
        await delivering


class SlowLink:
    def __init__(self, port: int) -> None:
        self._target = port
        self._down, self._up = Wire(BITS_DOWN), Wire(BITS_UP)
        self._writers: list[asyncio.StreamWriter] = []

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        await self.hang_up()

    async def hang_up(self) -> None:
        while self._writers:
            self._writers.pop().close()
        await asyncio.sleep(2 * ROUND_TRIP_SECONDS)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writers.append(writer)
        # TCP's handshake.
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        await asyncio.gather(
            self._up.carry(reader, to_server), self._down.carry(from_server, writer)
        )
