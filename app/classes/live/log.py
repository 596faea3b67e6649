"""A class's log of changes."""

from collections.abc import Callable

import orjson

from app.base import clock
from app.base.errors import Refusal
from app.base.limits import CHANGES_PER_CLASS
from app.classes.classroom import Classroom
from app.classes.rules import seating, seats
from app.classes.rules.change import ClassChange, Seen
from app.classes.state import GameChoice, load_class_state
from app.library.games import Library
from app.storage.codec import unpack
from app.storage.store import CLASSES, Store
from app.sync.log import ChangeLog
from games.core import AnyGame


class ClassLog(ChangeLog[Classroom, ClassChange]):
    stored_in = CLASSES

    def __init__(
        self,
        class_id: int,
        store: Store,
        library: Library,
        on_change: Callable[[Classroom], None],
    ) -> None:
        super().__init__(class_id, store, on_change)
        self.seen = Seen()
        self._library = library

    @property
    def committed(self) -> Classroom:
        """The last version that this node knows of. It needs no lock, but must have been read."""
        assert self._subject
        return self._subject

    def begin(self, kind: str) -> ClassChange:
        """For a change that must commit together with other classes'. Refresh after it."""
        return self._begin(self.committed, kind, None, None)

    def _begin(
        self, subject: Classroom, kind: str, actor: str | None, command_id: str | None
    ) -> ClassChange:
        return ClassChange(
            id=self.id,
            version=subject.version + 1,
            now=clock.now(),
            state=load_class_state(orjson.loads(orjson.dumps(subject.state))),
            texts=dict(subject.texts),
            library=self._library,
            next_rules=subject.next_rules,
            round_rules=subject.round_rules,
            seen=self.seen,
            command={"type": kind},
            actor=actor,
            command_id=command_id,
        )

    async def _attempt(self, change: ClassChange, decide: Callable[[ClassChange], None]) -> bool:
        decide(change)
        seats.settle(change)
        seating.follow_arrivals(change)
        # A command is stored even if it changes nothing, or its resending might later do harm.
        if change.command_id is None and change.state == self.committed.state:
            return True
        _check_length(change)
        self._in_doubt = True
        stored = await self._store.writer.commit(change.finished_write())
        self._in_doubt = False
        if stored:
            state, rules = change.state, (change.next_rules, change.round_rules)
            texts = {
                each: change.texts[each] for each in state.references() if each in change.texts
            }
            self._subject = Classroom(self.id, state, *rules, change.version, change.now, texts)
            self._on_change(self._subject)
        return stored

    async def _load(self, known: int) -> Classroom:
        head = await self._store.class_head(self.id)
        if head is None:
            raise Refusal("class_expired")
        version, at, packed = head
        state = load_class_state(unpack(packed.codec, packed.data))
        next_rules = await self._rules(state.choice)
        round_rules = await self._rules(state.rounds[-1]) if state.rounds else None
        texts = await self._store.texts(state.references())
        return Classroom(self.id, state, next_rules, round_rules, version, at, texts)

    async def _rules(self, choice: GameChoice) -> AnyGame:
        return await self._library.as_begun(choice.game, choice.components)


def _check_length(change: ClassChange) -> None:
    """A class whose log is full can still be wound up, and its pupils erased."""
    if change.actor and change.version > CHANGES_PER_CLASS and not change.always_allowed:
        raise Refusal("too_many_changes", "limit.class_changes", most=CHANGES_PER_CLASS)
