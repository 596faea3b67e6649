"""Choosing cards for an Event. Where all choose at once, nothing moves until the last has."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from games.core import Journal, Offer, Pick
from games.ten_plagues.actions import Action, GiveUp
from games.ten_plagues.cards import Card, Plague
from games.ten_plagues.events import Chose
from games.ten_plagues.pauses import AllAtOnce
from games.ten_plagues.state import TenPlaguesState

Choices: TypeAlias = dict[int, list[Card]]
"""The cards that each seat chose, in turn order."""


def give_up(plague: Plague, cards: Sequence[Card], count: int) -> Offer[Action]:
    """A seat with nothing to give is asked all the same, or its silence would give that away."""
    return Offer(GiveUp(plague), Pick("cards", tuple(cards), count) if count else None)


def choose(
    state: TenPlaguesState, pause: AllAtOnce, seat: int, cards: Sequence[Card], journal: Journal
) -> Choices | None:
    """Note a secret choice. If it is the last, end the pause and return them all."""
    state.players[seat].choice = list(cards)
    journal.announce(Chose(seat, Plague(pause.kind)))
    if rest := tuple(other for other in pause.to_choose if other != seat):
        state.event = replace(pause, to_choose=rest)
        return None
    state.event, choices = None, {}
    for chooser in state.turn_order:
        player = state.players[chooser]
        if player.choice is not None:
            choices[chooser], player.choice = player.choice, None
    return choices
