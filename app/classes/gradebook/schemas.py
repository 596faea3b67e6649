"""The gradebook on the wire."""

from typing import Literal

from typing_extensions import TypedDict

Verdict = Literal["too_few", "unclear", "above", "below"]


class Choices(TypedDict):
    verdict: Verdict
    """How their choices compare with the class's. It is `unclear` if chance could explain it."""
    games: int
    """Those that it rests on."""
    low: int | None
    """With `high`, the range of their mean percentile. The class's is 50, and more is better."""
    high: int | None


class Work(TypedDict):
    pupil: str
    games: int
    homework_games: int
    """Those of `games` that were homework, and were played to the end."""
    late_games: int
    team_games: int
    decisions: int
    """The moves that their device made and did not take back."""
    hints: int
    judged: int
    """The reviewed decisions that had no hint, and were neither forced nor too late to matter."""
    loss: float | None
    """The chance of winning given up for each of those. It is null if they are fewer than 10."""
    class_loss: float | None
    """The whole class's, in the same mix of games."""
    to_review: int
    """The games whose reviews are still to come."""
    answers: int
    right: int
    wrong: int


class PupilWork(Work):
    school_id: str | None
    choices: Choices


class MarkedGame(TypedDict):
    room: str
    game: str
    round: int | None
    """Null for homework."""
    late: bool
    cut_short: bool
    seat: int
    seats: int
    place: int | None
    to_review: bool


class DayWork(Work):
    date: str
    played: list[MarkedGame]


class Gradebook(TypedDict):
    pupils: list[PupilWork]
    """Over all dates."""
    dates: list[str]
    """The latest first, as 2031-01-31."""
    days: list[DayWork]
    """Those of the `pupil` or the `date` that was asked for."""
    to_read: int
    """The games that are not in these figures yet. Ask again for them."""
    to_review: int
    unreviewed: int
    """The games for which this server can make no review."""
