"""The deck's mix, as `components.toml` gives it."""

from games.core import BadData, record
from games.exodus.cards import HELPS, RIGHTS, TRIALS, Card, hand_order, mileage

# Eight hands of five, and something to draw.
SMALLEST_DECK = 41
# More than the longest game could draw.
MOST_MILEAGE_CARDS = 20_000


@record
class Components:
    mileage: dict[str, int]
    trials: dict[Card, int]
    helps: dict[Card, int]

    def __post_init__(self) -> None:
        for miles in self.mileage:
            if not (miles.isdecimal() and 1 <= int(miles) <= 700):
                raise BadData(f"mileage: {miles}: must be a number of miles from 1 to 700")
        for table, counts, known in ("trials", self.trials, TRIALS), ("helps", self.helps, HELPS):
            if unknown := counts.keys() - set(known):
                raise BadData(f"{table}: {min(unknown)}: must be one of {', '.join(known)}")
        for card, count in (self.mileage | self.trials | self.helps).items():
            if not 0 <= count <= 200:
                raise BadData(f"{card}: must be a count from 0 to 200")
        tables = self.mileage, self.trials, self.helps
        if len(RIGHTS) + sum(sum(table.values()) for table in tables) < SMALLEST_DECK:
            raise BadData(f"the deck must hold at least {SMALLEST_DECK} cards")

    def deck(self) -> list[Card]:
        """Every card, in an order that does not depend on the file's."""
        cards = list(RIGHTS)
        for miles, count in self.mileage.items():
            cards += [mileage(int(miles))] * count
        for card, count in (self.trials | self.helps).items():
            cards += [card] * count
        return sorted(cards, key=hand_order)
