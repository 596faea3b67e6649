"""What the routes of a player's record give."""

from typing_extensions import TypedDict


class ShownRating(TypedDict):
    value: int
    provisional: bool
    """It rests on too few games to be sure."""


class GameRecord(TypedDict):
    game: str
    played: int
    won: int
    """A shared win counts."""
    rated: int
    rating: ShownRating | None
    bots: dict[str, int]
    """Each level's fixed mark."""


class HeadToHead(TypedDict):
    """How often you finished ahead of them, behind them or level with them."""

    game: str
    ahead: int
    behind: int
    level: int


class FriendRecord(TypedDict):
    id: str
    name: str
    games: list[HeadToHead]


class Record(TypedDict):
    games: list[GameRecord]
    friends: list[FriendRecord]


class SeatRating(TypedDict):
    seat: int
    rating: ShownRating | None
    """Null for someone with no key or no rated game. After the end, it is what this game left."""
    change: int | None
    """Null unless the game is over and was rated."""
