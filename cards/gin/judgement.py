"""How the strong computer weighs a hand. Costs are in points of deadwood, and lower is better.

The weights are those that won most hands in simulated play against a player who takes what melds,
throws the highest loose card and knocks at once.
"""

from cards.gin.melds import Bits, bits, highest, loose, outs, points, singly
from cards.gin.reading import Known, Reading

_LOOSE_CARD = 12  # on top of its points
_LOW_CARD = 5  # less for a loose ace, two or three, with which one can knock
_LOW_CARDS = (1 << 12) - 1
_NEXT_DISCARD = 0.55  # the part of the highest loose card that is forgiven, since it will go
# Each of these is multiplied by the chance of the card that would bring it about.
_POINT_MELDED = 15
_KNOCK_BY_MELD = 165
_KNOCK_BY_LOW_CARD = 120
_RISK = 22
# What the upcard must gain, to be worth more than a draw.
_TAKE_TO_MELD, _TAKE_LOOSE = 8, 20
_HIGHEST_LOOSE_TAKE = 6
_FULL_STOCK = 31


class Judge:
    def __init__(self, known: Known) -> None:
        self._held, self._unseen, self._limit = bits(known.held), known.unseen, known.limit
        self._reading = Reading(known)
        # As the stock runs down there is less time for melds, and more to fear from a discard.
        gone = _FULL_STOCK - known.stock
        self._hope = max(1 - gone / 20, 0.5)
        self._fear = 0.37 + 0.07 * gone

    def wants(self, upcard: Bits) -> bool:
        melds = upcard & outs(self._held)
        if not melds and points(upcard) > _HIGHEST_LOOSE_TAKE:
            return False
        gain = self._cost(self._held) - min(self._costs(self._held | upcard, self._held).values())
        return gain > (_TAKE_TO_MELD if melds else _TAKE_LOOSE)

    def discard(self, among: Bits) -> Bits:
        costs = self._costs(self._held, among)
        return min(costs, key=lambda card: (costs[card], -card))

    def _costs(self, held: Bits, discards: Bits) -> dict[Bits, float]:
        """Of each discard that does not break up a meld."""
        left = {card: loose(held ^ card) for card in singly(discards)}
        most = min(left.values(), key=points).bit_count() + 1
        return {
            card: self._cost(held ^ card) + _RISK * self._fear * self._reading.risk(card)
            for card in left
            if left[card].bit_count() <= most
        }

    def _cost(self, held: Bits) -> float:
        """Of ten cards: what is loose now, less what the next card may do for them."""
        left, coming = loose(held), self._reading.coming
        cost = points(left) - _NEXT_DISCARD * points(highest(left))
        cost += _LOOSE_CARD * left.bit_count() - _LOW_CARD * (left & _LOW_CARDS).bit_count()
        kept, melding = _kept(left), outs(held) & self._unseen
        for card in singly(melding):
            after = _kept(loose(held | card))
            cost -= coming[card] * _POINT_MELDED * self._hope * max(kept - after, 0)
            if after <= self._limit:
                cost -= coming[card] * _KNOCK_BY_MELD
        if kept < self._limit:
            low = [card for card in coming if kept + points(card) <= self._limit]
            cost -= _KNOCK_BY_LOW_CARD * sum([coming[card] for card in low if not card & melding])
        return cost


def _kept(left: Bits) -> int:
    """The deadwood once the highest loose card has gone."""
    return points(left ^ highest(left))
