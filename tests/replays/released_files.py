"""Games as the server of each release exported them. Never edit one: it must verify for ever."""

import gzip
import json
from pathlib import Path

from games import GAMES

RELEASED = sorted(Path(__file__).with_name("released").glob("*.json.gz"))


def relabelled(file):
    """As if it had been played under today's rules, since only such a file can be refuted."""
    version = GAMES[file["game"]].rules_version
    return file | {"rules_version": version, "last_rules_version": version}


def released(game, release="0.4.0"):
    path = Path(__file__).with_name("released") / f"{release}-{game}.json.gz"
    return relabelled(json.loads(gzip.decompress(path.read_bytes())))
