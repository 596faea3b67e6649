"""Programs of our own on loopback, which outlive a test's event loop and whose log can be read."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.clients import Site
from tests.support.forked import Fork
from tests.support.ports import free_port
from tests.support.waiting import PATIENCE_SECONDS

_LAUNCHER = """
import resource
for name, caps in {caps!r}.items():
    resource.setrlimit(getattr(resource, name), caps)
from app.cli import cli
cli()
"""


def installed(name):
    """Debian keeps servers in /usr/sbin, which is off a user's PATH."""
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return path or pytest.skip(f"{name} is not installed. Debian or Ubuntu: apt-get install {name}")


class Program:
    def __init__(self, process, host, port, log_file):
        self.process, self.host, self.port, self._log_file = process, host, port, log_file
        self.url = f"http://{host}:{port}"

    @property
    def log(self):
        return self._log_file.read_text("utf-8", "replace")

    def wait_until_listening(self):
        deadline = time.monotonic() + 4 * PATIENCE_SECONDS
        while True:
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            with suppress(OSError), socket.create_connection((self.host, self.port)):
                return self
            time.sleep(0.02)

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()


def running(command, port, host="127.0.0.1", **options):
    """It does not wait for the program to listen, so that several can start together."""
    return _running(
        lambda log: subprocess.Popen(command, stdout=log, stderr=log, **options), host, port
    )


@contextmanager
def _running(start, host, port):
    with tempfile.TemporaryDirectory(prefix="tenfold-log-") as folder:
        log_file = Path(folder) / "log"
        with log_file.open("wb") as log:
            process = start(log)
        program = Program(process, host, port, log_file)
        try:
            yield program
        finally:
            program.stop()


def running_node(database_url, host="127.0.0.1", port=None, constants=None, caps=None, **settings):
    """`tenfold serve`. It takes other `constants`, by their full names, or resource `caps`."""
    port = port or free_port()
    settings = {"database_url": database_url, "rate_limits": "off", "away_seconds": 3600} | settings
    environment = {f"TENFOLD_{name.upper()}": str(value) for name, value in settings.items()}
    arguments = ["serve", "--host", host, "--port", str(port)]
    # Caps must hold from the first import.
    if not caps:
        return _running(lambda log: Fork(arguments, environment, log, constants), host, port)
    assert not constants
    command = [sys.executable, "-c", _LAUNCHER.format(caps=caps), *arguments]
    return running(command, port, host, env=os.environ | environment)


class RunningSite(Site):
    """A site that something else starts and stops."""

    async def start(self):
        pass

    async def stop(self):
        pass
