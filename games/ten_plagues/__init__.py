"""Ten Plagues, the card game."""

from games.ten_plagues.game import TenPlagues

__all__ = ["TenPlagues"]
