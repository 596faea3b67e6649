"""Installed outside the checkout, as an admin would. These fetch packages, so they are slow."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution
from importlib.util import cache_from_source
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.servers import ServerProcess

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd, **arguments):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The working tree as a repository of its own, with nothing built."""
    copy = tmp_path / "source"
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = "-c", "user.name=Tenfold", "-c", "user.email=tenfold@example.org"
    for command in ("init",), ("add", "."), (*identity, "commit", "--no-gpg-sign", "-m", "Copy"):
        run("git", *command, cwd=copy)
    return copy


def as_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    return f"git+{source.as_uri()}"


def needed_by(requirements, extras=()):
    """The names of the distributions that these bring in, as this environment has them."""
    for each in map(Requirement, requirements or ()):
        if not each.marker or any(each.marker.evaluate({"extra": e}) for e in ("", *extras)):
            yield canonicalize_name(each.name)
            yield from needed_by(distribution(each.name).requires, each.extras)


def new_environment(folder):
    """It is lent the declared dependencies and no others, which saves pip fetching them again."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "venv"}))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for lent in map(distribution, set(needed_by(project["dependencies"]))):
        for file in lent.files:
            if file.parts[0] != ".." and file.suffix != ".pyc":
                lend(file.locate(), packages / file)


def lend(file, to):
    """A copy, since pip may replace it, which keeps the date that its bytecode is checked by."""
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(file, to)
    if file.suffix == ".py" and (compiled := Path(cache_from_source(file))).exists():
        lend(compiled, Path(cache_from_source(to)))


def install(package, folder):
    """Into the folder's environment, in place of any Tenfold that it has."""
    programs = folder / "venv" / SCRIPTS
    pip = sys.executable, "-m", "pip", "--python", programs / "python"
    if any(programs.glob("tenfold*")):
        run(*pip, "uninstall", "--yes", "tenfold", cwd=folder)
    pinned = "--constraint", ROOT / "constraints.txt"
    run(*pip, "install", "--no-compile", *pinned, package, cwd=folder)
    return programs / "tenfold"


async def test_tenfold_from_a_wheel_or_from_git_hosts_a_game(source, tmp_path):
    new_environment(tmp_path)
    for package in as_wheel, as_git_url:
        installed = install(package(source), tmp_path)
        away = source.rename(tmp_path / "out-of-reach")
        await hosts_a_game(installed, tmp_path)
        away.rename(source)


async def hosts_a_game(installed, tmp_path):
    settings = {"data_dir": tmp_path / "data", "rate_limits": "off"}
    async with ServerProcess([installed], cwd=tmp_path, **settings) as server:
        (ann,) = await server.table(people=1, bots=1)
        for path in "/", "/rules/exodus", f"/r/{ann.code}":
            files = re.findall(r'"(/static/[^"]+)"', (await server.http.get(path)).text)
            assert {Path(name).suffix for name in files} >= {".js", ".css", ".svg"}
            for name in files:
                assert (await server.http.get(name)).is_success
        assert (await ann.play_to_the_end())["result"]["standings"]


def test_building_without_node_says_so_plainly(source, tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--wheel"],
        cwd=source,
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert "needs Node.js 20 or later" in done.stdout + done.stderr
