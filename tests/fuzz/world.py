"""Real rooms and classes, so that generated input gets past the door."""

import json
from dataclasses import dataclass, field
from itertools import count

import httpx

from app.base import clock
from games import GAMES
from tests.support.clients import answer
from tests.support.waiting import PATIENCE_SECONDS

ADMIN_TOKEN = "an-admin-token-that-is-long-enough-for-fuzzing"
SETTINGS = {"window_seconds": None, "turn_seconds": None}
IDS = count()


@dataclass
class Visitor:
    kind: str
    """`rooms`, `classes`, `tvs` or `players`."""
    code: str
    token: str
    known: dict = field(default_factory=dict)
    """Real values, by the name of the field or parameter that takes them."""

    @property
    def path(self):
        return f"/api/v1/{self.kind}/{self.code}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}


def grounded(value, known, rng, name=None):
    """Most of the fields for which we know a real value get one."""
    if name in known and rng.random() < 0.8:
        return rng.choice(known[name])
    if isinstance(value, dict):
        return {key: grounded(each, known, rng, key) for key, each in value.items()}
    if isinstance(value, list) and name:
        return [grounded(each, known, rng) for each in value]
    # Postgres cannot store a NUL, and a short run would seldom come upon one in sound text.
    if isinstance(value, str) and name not in ("id", "type") and rng.random() < 0.2:
        return "Ann\x00Lee"
    return value


class Target:
    """A server, which must have logged no exception by the end."""

    def __init__(self, node):
        self.node, self._logged_before = node, len(node.log)
        self._lobby = None
        self.http = httpx.Client(base_url=node.url, timeout=PATIENCE_SECONDS, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        log = self.node.log[self._logged_before :]
        assert "Traceback" not in log and '"level":"error"' not in log, log

    def get(self, visitor):
        return self.http.get(visitor.path, headers=visitor.headers)

    def room(self, game, started):
        """Its host, and another player."""
        made = self._post("/api/v1/rooms", game=game, name="Ann", settings=SETTINGS)
        host = Visitor("rooms", made["code"], made["token"])
        others = [
            self._post(f"{host.path}/members", name="Ben")
            for _ in range(max(2, min(GAMES[game].seats)) - 1)
        ]
        if started:
            self._post(f"{host.path}/commands", host, id=next(IDS), type="start")
        host.known = _known(game, host.code) | {
            "member": [each["member"] for each in (made, *others)],
            "secret": [self._post(f"{host.path}/recovery-link", host)["secret"]],
        }
        return host, Visitor("rooms", host.code, others[0]["token"], host.known)

    def classroom(self, game, started):
        """Its teacher, and a pupil."""
        size = min(GAMES[game].seats)
        made = self._post("/api/v1/classes", game=game, table_size=size, settings=SETTINGS)
        teacher = Visitor("classes", made["code"], made["token"])
        self._post(f"{teacher.path}/roster", teacher, names=["Pupil One", "Pupil Two"])
        cards = [card["secret"] for card in self._post(f"{teacher.path}/cards", teacher)]
        passes = [self._post(f"{teacher.path}/members", card=card) for card in (cards[0], None)]
        pupil = Visitor("classes", teacher.code, passes[0]["token"])
        if started:
            self._post(f"{teacher.path}/commands", teacher, id=next(IDS), type="start")
        members = [each["member"] for each in passes]
        teacher.known = pupil.known = _known(game, teacher.code) | {
            "member": members,
            "swap_with": members,
            "pupil": [answer(self.get(pupil))["team"][0]["pupil"]],
            "card": cards,
        }
        return teacher, pupil

    def tv(self):
        """Of a room of its own, which no fuzzed command has switched off."""
        host, _ = self.room("exodus", started=True)
        code = self._post(f"{host.path}/tv-link", host)["code"]
        return Visitor("tvs", code, "", {"code": [code]})

    def player(self):
        """A key of its own, since a request may end it. Its player watches a lobby."""
        if self._lobby is None:
            self._lobby = self._post("/api/v1/rooms", game="exodus", name="Ann")["code"]
        seat = self._post(f"/api/v1/rooms/{self._lobby}/members", name="Ben", watch=True)
        key = Visitor("players", "me", self._post("/api/v1/players")["token"])
        self._post(f"{key.path}/seats", key, code=seat["code"], token=seat["token"])
        secret = self._post(f"{key.path}/links", key, spare=True)["secret"]
        key.known = {"code": [seat["code"]], "token": [seat["token"]], "secret": [secret]}
        key.known["device_id"] = ["this"]
        return key

    def at_home(self):
        """A pupil with homework, in a class of its own."""
        teacher, _ = self.classroom("exodus", started=False)
        task = {"game": "exodus", "table_size": 2, "games": 1, "due_at": clock.now() + clock.DAY}
        self._post(f"{teacher.path}/commands", teacher, id=next(IDS), type="set_homework", **task)
        token = self._post(f"{teacher.path}/homework-tokens", card=teacher.known["card"][0])[
            "token"
        ]
        shown = answer(self.http.get(f"{teacher.path}/homework", headers=teacher.headers))["shown"]
        return Visitor("classes", teacher.code, token, teacher.known | {"homework": [shown]})

    def table_of(self, pupil):
        code = answer(self.get(pupil))["room"]
        return Visitor("rooms", code, pupil.token, pupil.known | {"code": [code]})

    def _post(self, path, visitor=None, **body):
        headers = visitor.headers if visitor else {}
        return answer(self.http.post(path, headers=headers, content=json.dumps(body)))


def _known(game, code):
    rules = GAMES[game]
    return {
        "bot_level": list(rules.bots()),
        "code": [code],
        "game": [game],
        "level": list(rules.bots()),
        "options": [None, {}],
        "pack": [None],
        "seat": [0, 1],
        "table": [1, 2],
        "table_size": list(rules.seats),
    }
