"""The contract between a rule engine and whatever hosts it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from games.core.debrief import Debrief
from games.core.errors import BadData, BadSetup, IllegalAction
from games.core.events import Journal, Outcome
from games.core.offers import Offer
from games.core.options import Option, Options, OptionValue, complete_options
from games.core.randomness import Chance
from games.core.records import from_data, to_data
from games.core.resources import house_components
from games.core.standings import Standing
from games.core.state import GameState
from games.core.teaching import Advice, Guide, Reason
from games.core.windows import Pass

StateT = TypeVar("StateT", bound=GameState)
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")
ComponentsT = TypeVar("ComponentsT")

Bot: TypeAlias = Callable[[ViewT, Sequence[Offer[ActionT]], Random], ActionT | None]
"""Chooses from a seat's view and offers. It may return None if every offer is `anytime`."""


class Game(ABC, Generic[StateT, ActionT, ViewT, ComponentsT]):
    """The rules of one game with one set of components. It holds no state of any match."""

    id: ClassVar[str]
    name: ClassVar[str]
    seats: ClassVar[tuple[int, ...]]
    min_age: ClassVar[int]
    minutes: ClassVar[tuple[int, int]]
    tempo: ClassVar[float] = 1
    """It divides the bots' pauses, so that three turns of many small actions take about 6 s."""
    steady_speed: ClassVar[int] = 2600
    """About how many moves `steady` plays in a second. A review counts out its work by this."""
    bot_ratings: ClassVar[Mapping[str, int]] = {"steady": 1500}
    """Each level's fixed mark. A lead of 400 wins ten games for each that it loses."""
    has_windows: ClassVar[bool] = True
    """Whether it ever opens a reaction window. If not, nobody is offered to be waited for."""
    has_auctions: ClassVar[bool] = False
    """If so, the game gives `proxy_bid`."""
    options: tuple[Option, ...] = ()
    """A game whose choices depend on its components sets these in `__init__`."""

    guide: ClassVar[Guide | None] = None
    debrief: ClassVar[Debrief | None] = None

    rules_version: ClassVar[int] = 1
    """Goes up when the same seed and actions could give another game."""
    upgrades: ClassVar[tuple[Callable[[dict[str, Any]], None], ...]] = ()
    """Step n rewrites a saved state of format n, in place, as format n + 1."""

    components_type: ClassVar[Any]
    state_type: ClassVar[Any]
    action_type: ClassVar[Any]
    event_type: ClassVar[Any]
    view_type: ClassVar[Any]

    def __init__(self, components: Mapping[str, Any] | None = None) -> None:
        """Use the house components, or others in the shape of the game's `components.toml`."""
        if components is None:
            components = house_components(self.package())
        self.components: ComponentsT = from_data(self.components_type, dict(components))

    @classmethod
    def package(cls) -> str:
        """The package that holds the game's components and messages."""
        return cls.__module__.rpartition(".")[0]

    def check_size(self) -> None:
        """Raise BadData if the components, though sound, are too many to take from a file.

        It is not asked of a stored room, whose components must open whatever the limit is now.
        """

    def check_options(self, chosen: Mapping[str, object]) -> dict[str, OptionValue]:
        """Return every option, with defaults filled in, or raise BadSetup."""
        return complete_options(self.options, chosen, self._check_custom_option)

    def _check_custom_option(self, option: str, value: str) -> str:
        """Return a `custom` option's value as it is to be stored, or raise BadSetup."""
        raise NotImplementedError

    def setup(
        self,
        seats: int,
        seed: str,
        options: Mapping[str, object] | None = None,
        first: int | None = None,
    ) -> tuple[StateT, Outcome]:
        """Begin a game. The seed picks the first player unless `first` does."""
        if seats not in self.seats:
            counts = ", ".join(map(str, self.seats))
            raise BadSetup(f"{self.name} cannot seat {seats}. It can seat {counts}.")
        if first is not None and not 0 <= first < seats:
            raise BadSetup(f"The first player must be a seat from 0 to {seats - 1}.")
        chance, journal = Chance(seed), Journal()
        # Drawn in any case, so that the deal depends on the seed alone.
        by_lot = chance.below(seats)
        checked = self.check_options(options or {})
        state = self._deal(seats, by_lot if first is None else first, checked, chance, journal)
        return state, Outcome(journal.told, drew_randomness=True)

    def waiting(self, state: StateT) -> list[int]:
        """The seats without whom the game cannot go on. Empty once it has ended."""
        if state.ended:
            return []
        return list(state.window.seats) if state.window else self._awaited(state)

    def offers(self, state: StateT, seat: int) -> list[Offer[ActionT]]:
        """Everything that a seat may do now."""
        if state.ended or not 0 <= seat < state.seats:
            return []
        offers = self._offers(state, seat)
        if state.window and seat in state.window.seats:
            passing: Offer[Any] = Offer(Pass(state.window.number))
            offers.append(passing)
        return offers

    def why_not(self, state: StateT, seat: int, action: ActionT) -> str | None:
        """The reason why an action is illegal, or None if it matches an offer."""
        if any(offer.matches(action) for offer in self.offers(state, seat)):
            return None
        if state.ended:
            return "game_over"
        if not 0 <= seat < state.seats:
            return "no_such_seat"
        if isinstance(action, Pass):
            return "window_closed"
        return self._explain(state, seat, action) or "not_offered"

    def apply(
        self, state: StateT, seat: int, action: ActionT, offers: Sequence[Offer[ActionT]] = ()
    ) -> Outcome:
        """Play an action, changing `state` in place, or raise IllegalAction.

        A caller who has the seat's `offers` in this very state can save their being listed again.
        """
        known = any(offer.matches(action) for offer in offers)
        if not known and (reason := self.why_not(state, seat, action)):
            raise IllegalAction(reason)
        journal, drawn_before = Journal(), state.chance.counter
        self._resolve(state, seat, action, journal)
        return Outcome(journal.told, state.chance.counter != drawn_before)

    def stop(self, state: StateT, reason: str) -> None:
        """End a game early. It is scored as if it had ended here, hidden tie-breaks included."""
        state.ended, state.window = state.ended or reason, None

    def reshuffle(self, state: StateT, seat: int, seed: str) -> None:
        """Give a running game a new seed, and deal again all that `seat` has not seen."""
        state.chance = Chance(seed)
        self._redeal(state, seat)

    def _redeal(self, state: StateT, seat: int) -> None:
        """Deal by `state.chance`. What the others had learnt of the moved cards must go too."""
        raise BadSetup(f"{self.name} cannot be played on from the middle.")

    def advise(
        self, view: ViewT, offers: Sequence[Offer[ActionT]], rng: Random, level: str = "strong"
    ) -> Advice[ActionT] | None:
        """The move that a bot would make from this view, and why. None if it would not move."""
        action = self.bots()[level](view, offers, rng)
        return None if action is None else Advice(action, self.reason_for(view, offers, action))

    def reason_for(self, view: ViewT, offers: Sequence[Offer[ActionT]], action: ActionT) -> Reason:
        """Something true that speaks for an offered action, from the view alone."""
        return Reason("best")

    def tips(self, view: ViewT, offers: Sequence[Offer[ActionT]]) -> list[str]:
        """The rules that matter to this seat now, most urgent first, as named in `guide`."""
        return []

    def proxy_bid(self, state: StateT, seat: int, most: int) -> ActionT | None:
        """The bid, pass or payment of an awaited seat whose player will spend up to `most`.

        It uses only what that seat may know. With None, the player is waited for.
        """
        return None

    def expected_scores(self, view: ViewT) -> list[float] | None:
        """Each seat's likely final score, give or take what all will gain alike, for a review.

        A spectator is asked first. If hands matter, give a spectator None, and each seat is then
        asked for its own figure. With None for those too, a review learns from the views' numbers.
        """
        return None

    def read_action(self, data: object) -> ActionT:
        """Turn JSON-like data into an action, legal or not, or raise BadData."""
        action: ActionT = from_data(self.action_type, data)
        return action

    @property
    def format_version(self) -> int:
        return len(self.upgrades) + 1

    def save(self, state: StateT) -> dict[str, Any]:
        """The whole state as JSON-like data. It holds every secret."""
        return {"format": self.format_version, "state": to_data(state)}

    def load(self, saved: Mapping[str, Any]) -> StateT:
        """Open what this or any earlier version saved."""
        version = saved.get("format")
        if type(version) is not int or not 1 <= version <= self.format_version:
            raise BadData(f"format: must be from 1 to {self.format_version}, not {version}")
        data = saved.get("state")
        for upgrade in self.upgrades[version - 1 :]:
            data = to_data(data)
            upgrade(data)
        state: StateT = from_data(self.state_type, data)
        return state

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat, or a spectator (None), may know. It shares nothing mutable with `state`."""
        public = self._public_view(state)
        if seat is None:
            return public
        view: ViewT = self.view_type(**vars(public) | self._own_view(state, seat, public))
        return view

    def own_view(
        self, state: StateT, seat: int | None, public: ViewT | None = None
    ) -> dict[str, Any]:
        """The fields that a seat's view has in place of a spectator's.

        A caller who has that `public` view of this very state can save its being built again.
        """
        if seat is None:
            return {}
        return self._own_view(state, seat, public or self._public_view(state))

    def has_secrets(self, state: StateT, seat: int) -> bool:
        """Whether the seat's view or offers may tell what a spectator could not work out.

        Only public facts decide it. Without secrets, a seat on a shared device needs no cover.
        """
        return True

    @abstractmethod
    def standings(self, state: StateT) -> list[Standing]:
        """The ranking if the game stopped now, best first."""

    def side_of(self, state: StateT, seat: int) -> int:
        """A number that partners share, who win or lose together."""
        return seat

    @abstractmethod
    def bots(self) -> Mapping[str, Bot[ViewT, ActionT]]:
        """The bots by level. Every game has `easy` and `steady`, and may have `strong`."""

    @abstractmethod
    def _deal(
        self, seats: int, first: int, options: Options, chance: Chance, journal: Journal
    ) -> StateT: ...

    @abstractmethod
    def _public_view(self, state: StateT) -> ViewT:
        """What everyone may know. Its fields for one seat, such as the hand, are empty."""

    @abstractmethod
    def _own_view(self, state: StateT, seat: int, public: ViewT) -> dict[str, Any]:
        """The fields of `public` that this seat sees differently, by name."""

    @abstractmethod
    def _awaited(self, state: StateT) -> list[int]:
        """Whom a running game waits for while no window is open."""

    @abstractmethod
    def _offers(self, state: StateT, seat: int) -> list[Offer[ActionT]]:
        """A seat's offers in a running game, less the `pass` of a window."""

    @abstractmethod
    def _explain(self, state: StateT, seat: int, action: ActionT) -> str | None:
        """Name what is wrong with an illegal action, from what the seat may know."""

    @abstractmethod
    def _resolve(self, state: StateT, seat: int, action: ActionT, journal: Journal) -> None:
        """Carry out a legal action."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
