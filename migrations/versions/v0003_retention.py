"""What a database knows of itself, and marks for what is being deleted in steps."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    facts = op.create_table(
        "database_facts",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(
        facts,
        [
            {"name": "id", "value": secrets.token_hex(8)},
            {"name": "invite_key", "value": secrets.token_urlsafe(32)},
            {"name": "retention", "value": "{}"},
        ],
    )
    marked = sa.text("deleted_at IS NOT NULL")
    for table in "rooms", "classes":
        op.add_column(table, sa.Column("deleted_at", sa.BigInteger))
        op.create_index(
            f"ix_{table}_deleted_at",
            table,
            ["deleted_at"],
            sqlite_where=marked,
            postgresql_where=marked,
        )
