"""Class lists as teachers have them. Names come out, and nothing else does."""

from app.classes.rosters.reading import read_roster
from app.classes.rosters.roster import Roster

__all__ = ["Roster", "read_roster"]
