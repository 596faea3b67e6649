"""No table changes, but rooms' and classes' states have fields that 0.5.0 cannot read.

A new number has the database copied first, and keeps an older server from starting on it.
"""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    pass
