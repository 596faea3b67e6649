"""Exodus: The Card Game, by Dan Harper."""

from games.exodus.game import Exodus

__all__ = ["Exodus"]
