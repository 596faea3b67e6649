"""Who may buy what in the market."""

from games.ten.cards import Card, number_of
from games.ten.state import Player, TenState


def obstacle(player: Player, card: Card) -> str | None:
    """Why the player could not buy this market card, were it their buy phase."""
    if card in player.cards:
        return "already_owned"
    return "cannot_afford" if number_of(card) > player.means else None


def buyable(state: TenState, seat: int) -> list[Card]:
    player = state.players[seat]
    return [card for card in dict.fromkeys(state.market) if not obstacle(player, card)]
