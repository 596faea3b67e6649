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
from tests.support.ports import free_port
from tests.support.waiting import PATIENCE_SECONDS

_LAUNCHER = """
import resource
from app.base import limits
vars(limits).update({limits!r})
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


@contextmanager
def running(command, port, host="127.0.0.1", **options):
    """It does not wait for the program to listen, so that several can start together."""
    with tempfile.TemporaryDirectory(prefix="tenfold-log-") as folder:
        log_file = Path(folder) / "log"
        with log_file.open("wb") as log:
            process = subprocess.Popen(command, stdout=log, stderr=log, **options)
        program = Program(process, host, port, log_file)
        try:
            yield program
        finally:
            program.stop()


def running_node(database_url, host="127.0.0.1", port=None, limits=None, caps=None, **settings):
    """`tenfold serve`. `limits` replaces some of `app.limits`; `caps` are its resource limits."""
    port = port or free_port()
    launcher = _LAUNCHER.format(limits=limits or {}, caps=caps or {})
    settings = {"database_url": database_url, "rate_limits": "off", "away_seconds": 3600} | settings
    environment = {f"TENFOLD_{name.upper()}": str(value) for name, value in settings.items()}
    command = [sys.executable, "-c", launcher, "serve", "--host", host, "--port", str(port)]
    return running(command, port, host, env=os.environ | environment)


class RunningSite(Site):
    """A site that something else starts and stops."""

    async def start(self):
        pass

    async def stop(self):
        pass
