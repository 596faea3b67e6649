"""The setup, and what each legal action does."""

from games.core import Chance, Journal
from games.ten import auctions
from games.ten.actions import (
    Action,
    Bid,
    Buy,
    Draw,
    PassBid,
    PayBid,
    SkipBuy,
    TakeCurrency,
    TakeNumbers,
)
from games.ten.cards import CURRENCY_CARDS, WILDS, Card, in_order, number_of
from games.ten.events import (
    Bought,
    Busted,
    BuySkipped,
    CurrencyDiscarded,
    Dealt,
    Drew,
    SentToMarket,
    TokensGained,
    TookCurrency,
    TookNumbers,
    TurnBegan,
)
from games.ten.payments import pay_for
from games.ten.scoring import points
from games.ten.state import STARTING_TOKENS, Player, TenState
from games.ten.tableau import Bust, numbers_in, sums
from games.ten.turns import begin_buy_phase, end_turn


def deal(
    deck: list[Card],
    seats: int,
    first: int,
    show_bust_chance: bool,
    chance: Chance,
    journal: Journal,
) -> TenState:
    chance.shuffle(deck)
    journal.announce(Dealt(deck=len(deck), tokens=STARTING_TOKENS))
    journal.announce(TurnBegan(first))
    return TenState(
        seats=seats,
        chance=chance,
        first=first,
        turn=first,
        players=[Player() for _ in range(seats)],
        deck=deck,
        show_bust_chance=show_bust_chance,
    )


def resolve(state: TenState, seat: int, action: Action, journal: Journal) -> None:
    match action:
        case Draw():
            _draw(state, journal)
        case TakeNumbers():
            _take_numbers(state, journal)
        case TakeCurrency():
            _take_currency(state, journal)
        case Bid(amount=amount):
            auctions.bid(state, seat, amount, journal)
        case PassBid():
            auctions.pass_bid(state, seat, journal)
        case PayBid():
            auctions.pay_bid(state, seat, action, journal)
        case Buy():
            _buy(state, action, journal)
        case SkipBuy():
            journal.announce(BuySkipped(seat, forced=False))
            end_turn(state, journal)


def _draw(state: TenState, journal: Journal) -> None:
    card = state.deck.pop()
    now = sums(state.tableau).after(card)
    journal.announce(Drew(state.turn, card, now.total, now.currency, len(state.deck)))
    if card in WILDS:
        auctions.open_auction(state, card, journal)
        return
    state.tableau.append(card)
    if now.bust:
        _bust(state, now.bust, journal)


def _bust(state: TenState, cause: Bust, journal: Journal) -> None:
    player = state.players[state.turn]
    player.bust_tokens += 1
    journal.announce(Busted(state.turn, cause, player.bust_tokens))
    _send_numbers_to_market(state, journal)
    _cash_in(state, _rivals(state) if cause is Bust.NUMBERS else [], journal)
    end_turn(state, journal)


def _take_numbers(state: TenState, journal: Journal) -> None:
    player, cards = state.players[state.turn], numbers_in(state.tableau)
    player.cards = tuple(in_order(player.cards + cards))
    journal.announce(TookNumbers(state.turn, cards, points(player.cards)))
    _cash_in(state, _rivals(state), journal)
    begin_buy_phase(state, journal)


def _take_currency(state: TenState, journal: Journal) -> None:
    journal.announce(TookCurrency(state.turn, sums(state.tableau).currency))
    _send_numbers_to_market(state, journal)
    _cash_in(state, [state.turn], journal)
    end_turn(state, journal)


def _buy(state: TenState, buy: Buy, journal: Journal) -> None:
    seat = state.turn
    state.market.remove(buy.card)
    pay_for(state, seat, buy.card, number_of(buy.card), buy.bust_tokens, buy.ones, journal)
    journal.announce(Bought(seat, buy.card, points(state.players[seat].cards)))
    end_turn(state, journal)


def _rivals(state: TenState) -> list[int]:
    return state.seats_after_turn()[:-1]


def _send_numbers_to_market(state: TenState, journal: Journal) -> None:
    if cards := numbers_in(state.tableau):
        state.market = in_order([*state.market, *cards])
        journal.announce(SentToMarket(cards))


def _cash_in(state: TenState, seats: list[int], journal: Journal) -> None:
    """Give the tableau's currency to each of these seats, and clear the tableau."""
    currency = sums(state.tableau).currency
    cards = tuple(card for card in state.tableau if card in CURRENCY_CARDS)
    state.tableau = []
    if not cards:
        return
    for seat in seats:
        player = state.players[seat]
        gained = player.room_for(currency)
        player.tokens += gained
        journal.announce(TokensGained(seat, gained, currency - gained, player.tokens))
    state.discards += cards
    journal.announce(CurrencyDiscarded(cards))
