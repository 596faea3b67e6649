"""Every limit that the server enforces, and the buckets that meter the rates."""

import time
from dataclasses import dataclass

from cachetools import LRUCache

from app.base.errors import Refusal

BODY_BYTES = 16 * 1024
# Up to here a frame is read, so that it can be answered. Beyond, the socket is closed.
FRAME_BYTES = 256 * 1024
HEAD_BYTES = 32 * 1024
PIPELINED_REQUESTS = 16
UNANSWERED_FRAMES = 1024
# Requests, hellos and frames that have not wholly arrived: for each, and for all together.
ARRIVAL_SECONDS = 60
ARRIVING_BYTES = 32 * 1024 * 1024
ARRIVING_CONNECTIONS = 4000
OPEN_FILES = 65_536
NAME_CHARACTERS = 24
PACK_BYTES = 1024 * 1024
PACK_NAME_CHARACTERS = 40
# Black Death's largest map, with every bend in every line, has about 30,000.
PACK_VALUES = 50_000
# Of brackets, and of the dots in one key.
PACK_DEPTH = 8
PACK_WORD_CHARACTERS = 100
ROSTER_BYTES = 1024 * 1024
ROSTER_NAMES = 200
ROSTER_NAME_CHARACTERS = 80
ROSTER_ROWS = 2000
ROSTER_COLUMNS = 256
WORKBOOK_UNPACKED_BYTES = 4 * 1024 * 1024
WORKBOOK_SHEETS = 30
WORKBOOK_MARKUP = 300_000
SPECTATORS = 200
CONNECTIONS_PER_MEMBER = 8
CHANGES_PER_GAME = 20_000
# Changes that are not moves: talk, names, settings, comings and goings.
EXTRAS_PER_MEMBER = 2000
EXTRAS_PER_ROOM = 20_000
CHANGES_PER_CLASS = 50_000
EVENTS_PER_UPDATE = 200
UNREAD_BYTES = 512 * 1024
POLL_SECONDS = 25
PUPILS_PER_CLASS = 200
PUPILS_PER_DEVICE = 3
GAMES_PER_CLASS = 1000
TITLE_CHARACTERS = 40
MESSAGE_CHARACTERS = 200
# The waiting requests and sockets of /check, of which each visitor has two.
HELD_CHECKS = 500
# Rosters being read and cards being drawn, or waiting to be.
SLOW_JOBS = 8
# Requests of replays that are being answered, or waiting to be.
REPLAY_REQUESTS = 200
GAME_FILE_BYTES = 64 * 1024 * 1024
# A backup may be of any size, so the work of reading one is bound by how much of it has been read.
BACKUP_LINE_BYTES = 8 * 1024 * 1024
BACKUP_LINE_VALUES = 10_000
BACKUP_FREE_ROWS = 250_000
BACKUP_BYTES_PER_ROW = 8
BACKUP_FREE_UNPACKED_BYTES = 256 * 1024 * 1024
BACKUP_UNPACKED_PER_BYTE = 200
GAME_FILE_VALUES = 100 * CHANGES_PER_GAME
# A change is one move, and the passes that were made for every seat after it.
GAME_FILE_MOVES = 10 * CHANGES_PER_GAME
GAME_FILE_EVENTS = 10 * CHANGES_PER_GAME
GAME_FILE_SEATS = 100
# In a file's components, and in its first position.
GAME_FILE_SETUP_VALUES = 100_000
# An engine may count up to a number in a position, or lay out a board from a text.
POSITION_NUMBERS = range(-100, 1_000_001)
POSITION_TEXT_CHARACTERS = 200
RERUN_SECONDS = 60
RERUN_MOVE_SECONDS = 2
# One stored state or node's report, unpacked.
ROW_BYTES = 8 * 1024 * 1024
ROW_VALUES = 500_000


# Past its limit of wrong guesses, an address queues until it has made none for a while.
GUESSES_A_SECOND = 2
GUESS_QUEUE_SECONDS = 60
GUESS_WAIT_SECONDS = 15
# A page gives up sooner, since the one that it then shows can use the browser's token.
GUESS_PAGE_WAIT_SECONDS = 1


@dataclass(frozen=True, eq=False)
class Rate:
    error: str
    per_minute: int
    burst: int


COMMANDS = Rate("too_many_commands", per_minute=20 * 60, burst=60)
TALK = Rate("too_much_talk", per_minute=20, burst=5)
LINKS = Rate("too_many_links", per_minute=20, burst=20)
# What a pupil does to their name and team is a change to the whole class.
TEAM_CHANGES = Rate("too_many_changes", per_minute=20, burst=15)
# A teacher's rosters, cards, codes and downloads, each of which takes the server a while.
PAPERWORK = Rate("too_many_requests", per_minute=60, burst=60)
# Per address, and generous: a whole school shares one.
NEW_ROOMS = Rate("too_many_rooms", per_minute=60, burst=600)
NEW_MEMBERS = Rate("too_many_members", per_minute=300, burst=2000)
WRONG_CODES = Rate("too_many_wrong_codes", per_minute=60, burst=600)
WRONG_CARDS = Rate("too_many_wrong_codes", per_minute=60, burst=600)
WRONG_PASSPHRASES = Rate("bad_passphrase", per_minute=10, burst=20)
# Per member where a replay needs a token, and otherwise per address.
REPLAY_PAGES = Rate("too_many_replays", per_minute=1200, burst=1200)
EXPORTS = Rate("too_many_exports", per_minute=20, burst=60)
WRONG_ADMIN_TOKENS = Rate("too_many_requests", per_minute=10, burst=20)


class RateLimiter:
    """A token bucket for each rate and spender."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._buckets: LRUCache[tuple[Rate, str], tuple[float, float]] = LRUCache(50_000)

    def spend(self, rate: Rate, spender: str) -> None:
        if not self._enabled:
            return
        now, key = time.monotonic(), (rate, spender)
        tokens, then = self._buckets.get(key, (rate.burst, now))
        tokens = min(rate.burst, tokens + (now - then) * rate.per_minute / 60)
        if tokens < 1:
            raise Refusal(rate.error, per_minute=rate.per_minute, per_second=rate.per_minute // 60)
        self._buckets[key] = tokens - 1, now

    def refund(self, rate: Rate, spender: str) -> None:
        if bucket := self._buckets.get((rate, spender)):
            self._buckets[rate, spender] = bucket[0] + 1, bucket[1]
