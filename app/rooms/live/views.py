"""A game's views as JSON. What all viewers see alike is built once, where the game allows."""

import logging
from typing import Any

import orjson

from games.core import AnyGame

log = logging.getLogger(__name__)


class Views:
    def __init__(self, rules: AnyGame, game: Any) -> None:
        self._rules, self._game = rules, game
        self._shared: bytes | None = None
        self._built: dict[int | None, orjson.Fragment] = {}

    def of(self, seat: int | None) -> orjson.Fragment | None:
        if self._game is not None and seat not in self._built:
            try:
                self._built[seat] = orjson.Fragment(self._build(seat))
            except Exception:
                # A game that was ended because it cannot be shown still has a result to tell.
                if not self._game.ended:
                    raise
                log.exception("A finished game of %s cannot be shown", self._rules.id)
        return self._built.get(seat)

    def _build(self, seat: int | None) -> bytes:
        own = self._rules.own_view(self._game, seat)
        if own is None:
            return orjson.dumps(self._rules.view(self._game, seat))
        if self._shared is None:
            # From a spectator's view, so that a field which `own_view` forgot gives nothing away.
            view = self._rules.view(self._game, None)
            fields = view.__dataclass_fields__
            self._shared = orjson.dumps({n: getattr(view, n) for n in fields if n not in own})[:-1]
        return b"%b,%b" % (self._shared, orjson.dumps(own)[1:])
