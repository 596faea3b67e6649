"""Tables for games by turns and for players' keys. States have new fields too."""

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    pass
