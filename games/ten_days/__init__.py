"""Ten Days 'Til Doom."""

from games.ten_days.game import TenDays

__all__ = ["TenDays"]
