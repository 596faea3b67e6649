"""uvicorn's websocket, with a way to write to it that needs no task and never waits.

It leans on uvicorn's internals, which is why pyproject.toml holds uvicorn to one minor version.
"""

import struct

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode

PARTING_SECONDS = 1
_PING_FRAME = b"\x89\x00"
_SHORT, _MEDIUM, _LONG = (struct.Struct(shape).pack for shape in ("!BB", "!BBH", "!BBQ"))


class SocketProtocol(WebSocketsSansIOProtocol):
    heard_at = 0.0

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and its connection hold each other, and would wait for a full collection.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        self.heard_at = self.loop.time()
        super().data_received(data)

    def forget_handshake(self) -> None:
        """Its headers would be kept for as long as the socket is open."""
        for message in self.request, self.response:
            message.headers.clear()

    @property
    def is_open(self) -> bool:
        return not (self.close_sent or self.disconnected or self.transport.is_closing())

    def is_behind(self, unread_bytes: int) -> bool:
        return not self.writable.is_set() and self.transport.get_write_buffer_size() > unread_bytes

    def write(self, messages: list[bytes], ping: bool = False) -> None:
        """Each is a text frame, in UTF-8. A browser answers `ping` even while its page sleeps."""
        if messages and self.is_open:
            parts = [_PING_FRAME] if ping else []
            for message in messages:
                parts += _text_header(len(message)), message
            self.transport.write(b"".join(parts))

    def close(self, code: int, reason: str) -> None:
        if not self.is_open:
            return
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code, "reason": reason})
        self.conn.send_close(code, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        # Closing the transport would wait for its buffer to drain, which may be never.
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def give_up(self) -> None:
        self.close(CloseCode.INTERNAL_ERROR, "keepalive ping timeout")
        self.transport.abort()

    def shutdown(self) -> None:
        super().shutdown()
        # Or one client that has stopped reading would hold up the whole server's exit.
        self.close_timer = self.loop.call_later(PARTING_SECONDS, self.transport.abort)


def _text_header(length: int) -> bytes:
    """RFC 6455, section 5.2: a final, unmasked frame. No extension is ever agreed."""
    if length < 126:
        return _SHORT(0x81, length)
    return _MEDIUM(0x81, 126, length) if length < 65_536 else _LONG(0x81, 127, length)
