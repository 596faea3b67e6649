"""Games as the server of each release exported them. Never edit one: it must verify for ever."""

import gzip
import json
from pathlib import Path

RELEASED = sorted(Path(__file__).with_name("released").glob("*.json.gz"))


def released(game, release="0.4.0"):
    path = Path(__file__).with_name("released") / f"{release}-{game}.json.gz"
    return json.loads(gzip.decompress(path.read_bytes()))
