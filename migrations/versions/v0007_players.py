"""Tables for games by turns and for players' keys. States have new fields too."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _for_games_by_turns()


def _for_games_by_turns() -> None:
    op.create_table(
        "wakeups",
        sa.Column("room_id", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("room_id", name="pk_wakeups"),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name="fk_wakeups_room_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_wakeups_due_at", "wakeups", ["due_at"])
    op.create_table(
        "uptimes",
        sa.Column("began_at", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("began_at", name="pk_uptimes"),
    )
