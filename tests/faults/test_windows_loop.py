"""asyncio's own proactor loop and our real server, over a stand-in for Windows' own part."""

import asyncio
import errno
import select
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

import httpx
import pytest

from app.server import running as server_module
from app.server.service import Service
from app.storage.migrate import migrate
from tests.support.servers import LocalServer
from tests.support.waiting import eventually


class Proactor:
    """Real sockets, but each accept first uses up one of `failures`."""

    def __init__(self, failures):
        self._failures, self._waiting = failures, []

    def set_loop(self, loop):
        self._loop = loop

    def _when_readable(self, socket, operation):
        self._waiting.append((socket, operation, future := self._loop.create_future()))
        return future

    def select(self, timeout):
        self._waiting = [
            each for each in self._waiting if not each[2].done() and each[0].fileno() > 0
        ]
        sockets = [socket for socket, _, _ in self._waiting]
        readable, _, _ = select.select(sockets, [], [], 0 if timeout == 0 else 0.001)
        for socket, operation, future in self._waiting:
            if socket in readable:
                try:
                    future.set_result(operation())
                except OSError as failure:
                    future.set_exception(failure)
        return []

    def accept(self, listener):
        if self._failures and self._failures[0].errno == errno.ENOBUFS:
            raise self._failures.pop(0)

        def finish():
            if self._failures:
                raise self._failures.pop(0)
            return listener.accept()

        return self._when_readable(listener, finish)

    def recv_into(self, socket, buffer):
        return self._when_readable(socket, lambda: socket.recv_into(buffer))

    def send(self, socket, data):
        socket.sendall(data)
        (sent := self._loop.create_future()).set_result(len(data))
        return sent

    def _stop_serving(self, _listener):
        pass

    def close(self):
        pass


def hung_up():
    failure = OSError(errno.EINVAL, "The specified network name is no longer available")
    failure.winerror = 64
    return failure


@pytest.mark.parametrize("ours", [True, False])
async def test_a_failed_accept_closes_asyncios_listener_and_not_ours(
    sqlite_url, monkeypatch, caplog, ours
):
    failures = [hung_up(), ConnectionResetError(), OSError(errno.ENOBUFS, "No buffer space")]
    monkeypatch.setattr(asyncio, "IocpProactor", lambda: Proactor(failures), raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
    site = LocalServer(sqlite_url)
    await migrate(site.settings)
    with monkeypatch.context() as on_windows:
        on_windows.setattr(server_module, "sys", SimpleNamespace(platform="win32"))
        server = server_module.Server(Service(site.settings))
    if not ours:
        server.config.loop = lambda: BaseProactorEventLoop(Proactor(failures))
    listener = server_module.listen("127.0.0.1", site.port)
    running = asyncio.create_task(asyncio.to_thread(server.run, [listener]))
    try:
        await eventually(lambda: server.started)
        if ours:
            assert (await site.create()).code
            assert failures == []
            assert caplog.text.count("could not be accepted") == 1
        else:
            with pytest.raises(httpx.TransportError):
                await site.create()
            assert listener.fileno() == -1
    finally:
        server.should_exit = True
        await running
        await site.http.aclose()
