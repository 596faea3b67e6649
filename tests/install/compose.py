"""Compose's services as local processes, from what `docker compose config` says of them.

Folders stand in for volumes, free ports for the containers' own, and local users for theirs.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from tests.support.ports import free_port
from tests.support.processes import running

ROOT = Path(__file__).parents[2]
PGDATA = "/var/lib/postgresql/data"
HOW_TO_INSTALL = (
    "Docker Compose 2.20 or later is not installed. No engine is needed:"
    " conda-forge has it as docker-compose."
)


@cache
def find_compose():
    for command in ["docker", "compose"], ["docker-compose"]:
        if shutil.which(command[0]):
            # Version 1 lacks this flag.
            asked = subprocess.run([*command, "config", "--help"], capture_output=True, text=True)
            if "--format" in asked.stdout:
                return command
    return None


def check_out(folder):
    shutil.copytree(ROOT / "deploy", folder / "deploy")
    shutil.copy(ROOT / "docker-compose.yml", folder)
    return folder


def config_of(checkout, **variables):
    command = [*(find_compose() or pytest.skip(HOW_TO_INSTALL)), "config", "--format", "json"]
    environment = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return json.loads(subprocess.check_output(command, cwd=checkout, env=environment | variables))


class Machine:
    def __init__(self, folder, postgres_programs):
        self.folder, self.programs = folder, postgres_programs
        self.ports = {inside: free_port() for inside in (5432, 8000, 18000)}
        # Postgres refuses to run as root.
        self.database_user = "nobody" if os.geteuid() == 0 else None
        folder.chmod(0o755)

    def volume(self, name):
        path = self.folder / "volumes" / name
        if not path.exists():
            path.mkdir(parents=True)
            if self.database_user and name.endswith("_database"):
                shutil.chown(path, self.database_user)
        return path

    def process(self, config, name, command=None):
        """The command, and the options of `subprocess`, for a service."""
        service = config["services"][name]
        mounts = {
            each["target"]: self.volume(config["volumes"][each["source"]]["name"])
            if each["type"] == "volume"
            else each["source"]
            for each in service["volumes"]
        }
        me = str(os.geteuid())
        words = {"0.0.0.0": "127.0.0.1", "--listen_addresses=*": "--listen_addresses=127.0.0.1"}
        words |= {"postgres": self.database_user or me, "10001": me}
        words |= {str(inside): str(ours) for inside, ours in self.ports.items()}

        def local(word):
            word = word.replace("@db/", f"@127.0.0.1:{self.ports[5432]}/")
            mounted = re.sub(f"^({'|'.join(mounts)})", lambda at: str(mounts[at[0]]), word)
            return words.get(word, mounted)

        command = command or [*(service.get("entrypoint") or []), *(service.get("command") or [])]
        command = list(map(local, command))
        # What the images set.
        if name in ("db", "setup"):
            environment, folder = {"PGDATA": PGDATA}, service.get("working_dir", "/")
        else:
            environment, folder = {"TENFOLD_DATA_DIR": "/data"}, "/data"
        if name == "db":
            command += [f"--port={self.ports[5432]}", "--unix_socket_directories="]
        environment = {key: local(v) for key, v in (environment | service["environment"]).items()}
        programs = Path(sys.executable).parent, self.programs, os.defpath
        environment["PATH"] = os.pathsep.join(map(str, programs))
        user = self.database_user if service.get("user") == "postgres" else None
        return command, {"env": environment, "cwd": local(folder), "user": user}

    def run(self, config, name, *command):
        command, options = self.process(config, name, command)
        return subprocess.run(command, capture_output=True, text=True, check=True, **options)

    @contextmanager
    def up(self, config, name, port=None):
        command, options = self.process(config, name)
        with running(command, self.ports.get(port), **options) as program:
            yield program.wait_until_listening() if port else program

    @contextmanager
    def database(self, config):
        self.run(config, "setup")
        with self.up(config, "db", 5432) as database:
            ready = [self.programs / "pg_isready", "-q", "-h", "127.0.0.1", f"-p{database.port}"]
            while subprocess.run(ready).returncode:
                assert database.process.poll() is None, database.log
            yield database

    @contextmanager
    def database_of_0_4_0(self, volume, password):
        """As the image's own entry point makes it from POSTGRES_USER and POSTGRES_PASSWORD."""
        data = self.volume(volume)

        def run(program, *arguments):
            command = [self.programs / program, *arguments]
            options = {"user": self.database_user, "cwd": "/", "env": {"PGPASSWORD": password}}
            subprocess.run(command, check=True, capture_output=True, **options)

        (secret := self.folder / "password").write_text(password)
        run("initdb", "-D", data, "-Utenfold", f"--pwfile={secret}", "-EUTF8", "--no-sync")
        # There the app comes by the last line, and never by loopback.
        (data / "pg_hba.conf").write_text("local all all trust\nhost all all all scram-sha-256\n")
        port = self.ports[5432]
        run("pg_ctl", "start", "-D", data, "-l", data / "log", "-o", f"-p {port} -k '' -F")
        try:
            run("createdb", "-h127.0.0.1", f"-p{port}", "-Utenfold", "tenfold")
            yield f"postgresql://tenfold:{password}@127.0.0.1:{port}/tenfold"
        finally:
            run("pg_ctl", "stop", "-D", data, "--mode=immediate")

    def run_script(self, config, script, *arguments):
        """With a `docker` that runs one-off commands here, and only notes the others."""
        _, options = self.process(config, "backup")
        docker, noted = self.folder / "docker", self.folder / "noted"
        docker.write_text(
            f'#!/bin/sh\nshift\n[ "$1" = run ] || {{ echo "$*" >>{noted}; exit; }}\n'
            f'echo run >>{noted}\nuntil [ "$1" = backup ]; do shift; done\nshift\n'
            f'cd {options["cwd"]} && exec "$@"\n'
        )
        docker.chmod(0o755)
        noted.write_text("")
        path = f"{self.folder}{os.pathsep}{options['env']['PATH']}"
        environment = options["env"] | {"PATH": path, "TMPDIR": str(self.folder)}
        done = subprocess.run([script, *arguments], env=environment, capture_output=True, text=True)
        return done, noted.read_text().splitlines()
