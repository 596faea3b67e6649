"""The packs in TENFOLD_PACKS_DIR. Files may come, change and go while the server runs."""

import logging
from collections.abc import Mapping
from pathlib import Path

from app.library.packs.files import SUFFIX, BadPack, Pack, read_pack
from games.core import AnyGame

log = logging.getLogger(__name__)

Stamp = tuple[Path, int, int]


class PackFolder:
    def __init__(self, folder: Path | None, games: Mapping[str, AnyGame]) -> None:
        self._folder, self._games = folder, games
        self._read: dict[Stamp, Pack | None] = {}
        if folder and not folder.is_dir():
            log.warning("TENFOLD_PACKS_DIR is not a folder: %s", folder)
        self._refresh()

    def for_game(self, game_id: str) -> dict[str, Pack]:
        self._refresh()
        return {pack.id: pack for pack in self._read.values() if pack and pack.rules.id == game_id}

    def _refresh(self) -> None:
        """Each version of a file is read, and if need be complained of, once."""
        self._read = {
            stamp: self._read[stamp] if stamp in self._read else self._try(stamp[0])
            for stamp in self._stamps()
        }

    def _stamps(self) -> list[Stamp]:
        stamps = []
        for path in sorted(self._folder.glob("[!.]*")) if self._folder else ():
            try:
                if SUFFIX.search(path.name) and path.is_file():
                    status = path.stat()
                    stamps.append((path, status.st_mtime_ns, status.st_size))
            except OSError:
                continue
        return stamps

    def _try(self, path: Path) -> Pack | None:
        try:
            return read_pack(path, self._games)
        except BadPack as bad:
            log.warning("A pack is left out. %s", bad)
            return None
