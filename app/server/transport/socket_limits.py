"""Bounds what a websocket can make the server hold, and hands it to its route."""

from functools import partial
from typing import ClassVar

import orjson
from websockets.frames import CloseCode
from websockets.protocol import State

from app.base import limits
from app.base.errors import Refusal
from app.server.transport.connection_limits import ConnectionLimits
from app.server.transport.sender import SocketSender
from app.server.transport.websocket import SocketProtocol
from app.web.commands import EXTENSION

# A read can hold 40,000 empty frames, so it is parsed a little at a time.
_SLICE_BYTES = 8 * 1024


class GuardedSocket(SocketProtocol):
    connection_limits: ClassVar[ConnectionLimits]
    _greeted = False

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"make": partial(SocketSender, self)}
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][EXTENSION]

    def connection_lost(self, exc: Exception | None) -> None:
        self.connection_limits.release(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE_BYTES):
            super().data_received(data[start : start + _SLICE_BYTES])
            if self.queue.qsize() + len(self.frames) > limits.UNANSWERED_FRAMES:
                self._refuse_flood()
            if self.transport.is_closing():
                return
        size = len(self.conn.reader.buffer) + sum(map(len, self.frames))
        if size or not self._greeted:
            self.connection_limits.wait_for(self, size)
        else:
            self.connection_limits.release(self)

    def send_receive_event_to_app(self) -> None:
        self._greeted = True
        self.connection_limits.release(self)
        if self.curr_msg_data_type == "text" and not _is_utf8(b"".join(self.frames)):
            # uvicorn would close it too, but log a traceback each time.
            self.frames = []
            self.close(CloseCode.INVALID_DATA, "not UTF-8")
            return
        self.curr_msg_data_type = "bytes"
        super().send_receive_event_to_app()

    def handle_ping(self) -> None:
        # The pongs of a client that does not read would pile up.
        if self.transport.get_write_buffer_size() > limits.FRAME_BYTES:
            self._refuse_flood()
        elif not self.transport.is_closing():
            super().handle_ping()

    def _refuse_flood(self) -> None:
        self.refuse(Refusal("too_many_commands", "limit.frames", most=limits.UNANSWERED_FRAMES))

    def refuse(self, why: Refusal) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_text(orjson.dumps({"type": "error", "id": None, "error": why.body()}))
            self.conn.send_close(4000 + why.status, why.code)
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = self.disconnected = True
        while not self.queue.empty() and self.handshake_complete:
            self.queue.get_nowait()
        self.transport.abort()


def _is_utf8(message: bytes) -> bool:
    try:
        message.decode()
    except UnicodeDecodeError:
        return False
    return True
