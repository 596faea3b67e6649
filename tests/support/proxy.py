"""A school's network, on loopback: it can refuse websockets, or silently lose everything."""

import asyncio
from contextlib import suppress


class Proxy:
    def __init__(self, port, block_websockets=False):
        self._target, self._block_websockets = port, block_websockets
        self._writers = set()
        self.upgrades_refused = 0
        self.silent = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _serve(self, from_client, to_client):
        self._writers.add(to_client)
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
            self._writers.add(to_server)
            await asyncio.gather(
                self._pump(from_client, to_server), self._pump(from_server, to_client)
            )
        to_client.close()

    async def _pump(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self._block_websockets and b"upgrade: websocket" in data.lower():
                    self.upgrades_refused += 1
                    break
                if not self.silent:
                    writer.write(data)
        writer.close()
