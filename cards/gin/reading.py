"""What a player has seen, and what it suggests about the cards that they have not."""

from itertools import combinations

from msgspec import Struct

from cards.card import Cards
from cards.computers import Level
from cards.gin.melds import ALL_CARDS, Bits, bits, neighbours, points, same_rank, singly
from cards.gin.showdown import least_after_discard
from cards.gin.state import HAND_SIZE, Phase

_KEPT_THOUGH_HIGH = 0.33  # how likely a card above their lowest discard is held, beside one below
_MOST_LIKELY = 0.9
# How readily a card comes our way, as changes to the usual 1.
_BESIDE_THEIR_MELD = -0.6
_FOR_EACH_POINT = 0.11  # from a six: high cards get discarded
_AS_HIGH_AS_THEIR_DISCARDS = -0.4  # offsets the above, where both would favour the same card
_SET_RISK = 2  # beside that of a run


class Known(Struct, frozen=True):
    held: Cards
    phase: Phase
    just_taken: Cards
    pile: Cards  # top first
    theirs: Cards  # what the other player took from the pile and still holds
    their_discards: Cards
    stock: int
    limit: int
    level: Level

    @property
    def discards(self) -> Bits:
        return bits(self.held) - bits(self.just_taken)

    @property
    def unseen(self) -> Bits:
        return ALL_CARDS - bits((*self.held, *self.pile, *self.theirs))

    @property
    def can_knock(self) -> bool:
        return least_after_discard(bits(self.held), self.discards) <= self.limit


class Reading:
    """People throw high cards first, so what they keep is mostly melded or below their discards."""

    def __init__(self, known: Known) -> None:
        theirs = bits(known.theirs)
        wanted = neighbours(theirs)
        lowest = min([points(bits([card])) for card in known.their_discards], default=10)
        values = {card: points(card) for card in singly(known.unseen)}
        odds = {card: _KEPT_THOUGH_HIGH if value > lowest else 1 for card, value in values.items()}
        scale = (HAND_SIZE - len(known.theirs)) / sum(odds.values())
        held = {card: min(each * scale, _MOST_LIKELY) for card, each in odds.items()}
        in_stock = len(held) - sum(held.values())

        def readiness(card: Bits) -> float:
            if card & wanted:
                return 1 + _BESIDE_THEIR_MELD
            high = _AS_HIGH_AS_THEIR_DISCARDS if values[card] >= lowest else 0
            return 1 + high + _FOR_EACH_POINT * (values[card] - 6)

        # Roughly the chance that each unseen card is the next to come our way.
        self.coming = {card: (1 - held[card]) / in_stock * readiness(card) for card in held}
        self._held = held | dict.fromkeys(singly(theirs), 1.0)

    def risk(self, card: Bits) -> float:
        """Grows with the chance that the other player could meld `card`."""
        a, b, c, d = (self._held.get(x, 0) for x in (card >> 8, card >> 4, card << 4, card << 8))
        mates = [self._held.get(mate, 0) for mate in singly(same_rank(card) ^ card)]
        return a * b + b * c + c * d + _SET_RISK * sum(x * y for x, y in combinations(mates, 2))
