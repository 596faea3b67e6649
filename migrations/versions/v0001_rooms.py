"""Rooms, their changes, their members and their codes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("target", sa.BigInteger, nullable=False, index=True),
        sa.Column("retired_at", sa.BigInteger),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "memberships",
        sa.Column("room_id", sa.BigInteger, _owned_by("rooms"), primary_key=True),
        sa.Column("member_id", sa.Text, _owned_by("members"), primary_key=True, index=True),
    )
    op.create_table(
        "secrets",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("member_id", sa.Text, _owned_by("members"), nullable=False, index=True),
        sa.Column("room_id", sa.BigInteger),
    )
    op.create_table(
        "texts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("member_id", sa.Text, _owned_by("members"), nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "components",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "changes",
        sa.Column("room_id", sa.BigInteger, _owned_by("rooms"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("actor", sa.Text),
        sa.Column("command_id", sa.Text),
        sa.Column("command", sa.LargeBinary, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("events", sa.LargeBinary, nullable=False),
        sa.Column("revealed", sa.Boolean, nullable=False),
        sa.Column("drew_randomness", sa.Boolean, nullable=False),
        sa.Column("codec", sa.Text, nullable=False),
        sa.Column("room_state", sa.LargeBinary, nullable=False),
        sa.Column("game_state", sa.LargeBinary),
        sa.Column("game_version", sa.Integer),
    )
    op.create_index(
        "ix_changes_command",
        "changes",
        ["room_id", "actor", "command_id"],
        unique=True,
        sqlite_where=sa.text("command_id IS NOT NULL"),
        postgresql_where=sa.text("command_id IS NOT NULL"),
    )


def _owned_by(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
