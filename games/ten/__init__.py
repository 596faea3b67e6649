"""TEN, by Molly Johnson, Robert Melvin and Shawn Stankewich."""

from games.ten.game import Ten

__all__ = ["Ten"]
