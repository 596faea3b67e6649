"""Judges a game's file, and says why."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from app.base.tokens import seed_hash
from app.i18n.catalogue import ENGLISH
from app.replays.comparing import Comparison
from app.replays.game_file import GameFile
from app.replays.rerun import Mismatch, TooMuchWork, ended_early, rerun
from app.rooms.live.broken import REASON as BROKEN
from games.core import AnyGame


class Verdict(IntEnum):
    """The exit codes of `tenfold verify`. Like any command, it gives 2 for a wrong argument."""

    CONFIRMED = 0
    REFUTED = 1
    UNREADABLE = 3
    UNDECIDED = 4
    FROM_REPLAY = 5


@dataclass
class Report:
    verdict: Verdict = Verdict.CONFIRMED
    lines: list[str] = field(default_factory=list)

    def note(self, key: str, **values: object) -> None:
        self.lines.append(ENGLISH.say(f"verify.{key}", **values))

    def conclude(self, verdict: Verdict, key: str, **values: object) -> "Report":
        self.verdict = verdict
        self.note(key, **values)
        return self


def judge(file: GameFile, games: Mapping[str, AnyGame], noted_hash: str | None) -> Report:
    """`noted_hash` is the hash that a player saw at the deal, or its beginning."""
    report, actual = Report(), seed_hash(file.seed)
    report.note("seed", seed=file.seed, hash=actual)
    if file.seed_hash.lower() != actual:
        return report.conclude(Verdict.REFUTED, "refuted.hash")
    if noted_hash and not actual.startswith(noted_hash):
        return report.conclude(Verdict.REFUTED, "refuted.noted_hash")
    if noted_hash:
        report.note("noted_hash" if noted_hash == actual else "noted_in_part")
    else:
        report.note("no_noted_hash")
    game = games.get(file.game)
    if game is None:
        return report.conclude(Verdict.UNDECIDED, "undecided.game", game=ascii(file.game[:40]))
    report.note("game", game=game.name, seats=len(file.seats), moves=len(file.moves))
    own = Comparison(game).alike(game.components, file.components)
    report.note("own_components" if own else "a_pack")
    try:
        return _by_the_rules(report, file, game)
    except TooMuchWork as limit:
        return report.conclude(Verdict.UNDECIDED, "undecided.limit", limit=limit)


def _by_the_rules(report: Report, file: GameFile, game: AnyGame) -> Report:
    difference, newer_fields = _difference(file, game)
    if file.from_replay:
        report.note("from_replay")
    if others := {file.rules_version, file.last_rules_version} - {game.rules_version}:
        then, now = min(others), game.rules_version
        # Only today's rules are here. They can vouch for an older game, but cannot refute it.
        if difference or then < 1 or max(others) > now:
            report.lines.append(difference or ENGLISH.say("verify.all_alike"))
            return report.conclude(Verdict.UNDECIDED, "undecided.rules", then=then, now=now)
        report.note("older_rules", then=then, now=now)
    if difference and file.result.reason == BROKEN:
        return report.conclude(Verdict.UNDECIDED, "undecided.broken", difference=difference)
    if difference:
        return report.conclude(Verdict.REFUTED, "refuted", difference=difference)
    if ended_early(file):
        report.note("ended_early", how=ENGLISH.say(f"ending.{file.result.reason}"))
    _note_what_is_unchecked(report, file, newer_fields)
    if file.from_replay:
        return report.conclude(Verdict.FROM_REPLAY, "confirmed.in_part")
    return report.conclude(Verdict.CONFIRMED, "confirmed")


def _note_what_is_unchecked(report: Report, file: GameFile, newer_fields: set[str]) -> None:
    for number, seat in enumerate(file.seats):
        if seat.changed_hands:
            report.note("changed_hands", seat=number)
    if newer_fields:
        report.note("older_file", fields=", ".join(sorted(newer_fields)))
    report.note("unchecked.labels")
    if file.from_replay:
        report.note("unchecked.start")
    report.note("unchecked.moves")


def _difference(file: GameFile, game: AnyGame) -> tuple[str | None, set[str]]:
    """The first thing that differs, or else the fields that the file is too old to have."""
    try:
        return None, rerun(file, game)
    except TooMuchWork:
        raise
    except Mismatch as mismatch:
        return str(mismatch), set()
    except Exception:
        # A position or components that were edited by hand can upset an engine in any way.
        return ENGLISH.say("verify.wrong.setup"), set()
