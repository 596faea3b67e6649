"""Tables for games by turns and for players' keys. States have new fields too."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _for_games_by_turns()
    _for_player_keys()
    _for_results()
    _for_push()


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


def _for_player_keys() -> None:
    op.add_column("secrets", sa.Column("made_from", sa.Text))
    op.add_column("secrets", sa.Column("revoked_at", sa.BigInteger))
    revoked = sa.text("revoked_at IS NOT NULL")
    op.create_index(
        "ix_secrets_revoked_at",
        "secrets",
        ["revoked_at"],
        sqlite_where=revoked,
        postgresql_where=revoked,
    )
    _create_table(
        "players",
        {"id": sa.Text, "used_at": sa.BigInteger, "held_seat": sa.Boolean},
        key=["id"],
        parents={"id": "members.id"},
        indexed=["used_at"],
    )
    _create_table(
        "player_links",
        {"hash": sa.Text, "player_id": sa.Text, "made_by": sa.Text, "created_at": sa.BigInteger},
        sa.Column("expires_at", sa.BigInteger),
        key=["hash"],
        parents={"player_id": "players.id"},
        indexed=["player_id"],
    )
    _create_table(
        "player_devices",
        dict.fromkeys(["id", "player_id", "token_hash"], sa.Text)
        | dict.fromkeys(["created_at", "used_at"], sa.BigInteger),
        sa.Column("link", sa.Text),
        sa.Column("browser", sa.Text),
        sa.Column("system", sa.Text),
        sa.Column("ends_at", sa.BigInteger),
        sa.ForeignKeyConstraint(
            ["link"], ["player_links.hash"], name="fk_player_devices_link", ondelete="SET NULL"
        ),
        key=["id"],
        parents={"player_id": "players.id"},
        indexed=["player_id", "link", "ends_at"],
    )
    op.create_index("ix_player_devices_token_hash", "player_devices", ["token_hash"], unique=True)
    _create_table(
        "player_seats",
        {"member_id": sa.Text, "player_id": sa.Text},
        key=["member_id"],
        parents={"member_id": "members.id", "player_id": "players.id"},
        indexed=["player_id"],
    )
    _create_table(
        "device_tokens",
        {"device_id": sa.Text, "hash": sa.Text},
        key=["device_id", "hash"],
        parents={"device_id": "player_devices.id", "hash": "secrets.hash"},
        indexed=["hash"],
    )
    _create_table(
        "finished_rooms",
        {"room_id": sa.BigInteger},
        key=["room_id"],
        parents={"room_id": "rooms.id"},
        indexed=[],
    )
    _create_table(
        "friends",
        dict.fromkeys(["player_id", "friend_id", "id"], sa.Text)
        | {"played_at": sa.BigInteger, "forgotten": sa.Boolean, "blocked": sa.Boolean},
        key=["player_id", "friend_id"],
        parents={"player_id": "players.id", "friend_id": "players.id"},
        indexed=["friend_id"],
    )
    _create_table(
        "invitations",
        {"player_id": sa.Text, "room_id": sa.BigInteger, "sender_id": sa.Text}
        | {"created_at": sa.BigInteger, "answered": sa.Boolean},
        key=["player_id", "room_id"],
        parents={"player_id": "players.id", "room_id": "rooms.id", "sender_id": "players.id"},
        indexed=["room_id", "sender_id"],
    )


def _for_results() -> None:
    _create_table(
        "results",
        {"player_id": sa.Text, "room_id": sa.BigInteger, "game": sa.Text, "at": sa.BigInteger},
        sa.Column("place", sa.Integer),
        sa.Column("rivals", sa.LargeBinary),
        key=["player_id", "room_id"],
        parents={"player_id": "players.id"},
        indexed=["room_id"],
    )


def _for_push() -> None:
    _create_table(
        "notices",
        {"room_id": sa.BigInteger, "member_id": sa.Text, "kind": sa.Text}
        | {"version": sa.Integer, "due_at": sa.BigInteger},
        sa.Column("claim", sa.Text),
        key=["room_id", "member_id"],
        parents={"room_id": "rooms.id"},
        indexed=["due_at"],
    )
    _create_table(
        "push_subscriptions",
        dict.fromkeys(["id", "device_id", "service", "endpoint", "p256dh", "auth"], sa.Text)
        | {"language": sa.Text, "contact": sa.Text, "created_at": sa.BigInteger},
        sa.Column("failures", sa.Integer),
        sa.Column("paused_until", sa.BigInteger),
        key=["id"],
        parents={"device_id": "player_devices.id"},
        indexed=["device_id"],
    )
    _create_table(
        "push_deliveries",
        {"subscription_id": sa.Text, "room_id": sa.BigInteger, "version": sa.Integer}
        | {"kind": sa.Text, "created_at": sa.BigInteger, "due_at": sa.BigInteger},
        sa.Column("claim", sa.Text),
        key=["subscription_id", "room_id", "version", "kind"],
        parents={"subscription_id": "push_subscriptions.id", "room_id": "rooms.id"},
        indexed=["room_id", "due_at"],
    )


def _create_table(
    name: str,
    required: Mapping[str, Any],
    *more: Any,
    key: list[str],
    parents: dict[str, str],
    indexed: list[str],
) -> None:
    """`required` gives the types of the columns that are never null. A row goes with its parent."""
    op.create_table(
        name,
        *(sa.Column(column, kind, nullable=False) for column, kind in required.items()),
        *more,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint([column], [to], name=f"fk_{name}_{column}", ondelete="CASCADE")
            for column, to in parents.items()
        ),
    )
    for column in indexed:
        op.create_index(f"ix_{name}_{column}", name, [column])
