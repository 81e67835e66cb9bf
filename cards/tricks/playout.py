"""Playing a hand out quickly, with cards as bits.

A card is an int with one bit set, and several cards are a mask. Within a suit the higher card is
the greater int. A player is an index into the seats in play, clockwise.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from cards.card import PACK, SUITS, Card, Cards
from cards.tricks.ranking import Ranking

_WIDTH = 15  # thirteen ranks and two bowers
SUIT_MASKS = {suit: (1 << _WIDTH) - 1 << _WIDTH * index for index, suit in enumerate(SUITS)}
# The whole suit of a card is SUIT_AT[card.bit_length()].
SUIT_AT = (0, *(mask for mask in SUIT_MASKS.values() for _ in range(_WIDTH)))


def lowest(cards: int) -> int:
    """Of one suit. In a hot loop, write it out."""
    return cards & -cards


def highest(cards: int) -> int:
    """Of one suit, or 0 of no cards."""
    return 1 << cards.bit_length() >> 1


def singly(cards: int) -> list[int]:
    each = []
    while cards:
        each.append(cards & -cards)
        cards &= cards - 1
    return each


class Bits:
    """Cards to bits and back, under one ranking. Get it from `bits_for`."""

    def __init__(self, ranking: Ranking) -> None:
        self.trumps = SUIT_MASKS.get(ranking.trump, 0)
        self._bits = {
            card.code: lowest(SUIT_MASKS[ranking.suit(card)]) << ranking.height(card) - 2
            for card in PACK
        }
        self._cards = {self._bits[card.code]: card for card in PACK}

    def bit(self, card: Card) -> int:
        return self._bits[card.code]

    def mask(self, cards: Iterable[Card]) -> int:
        mask = 0
        for card in cards:
            mask |= self._bits[card.code]
        return mask

    def card(self, bit: int) -> Card:
        return self._cards[bit]

    def cards(self, mask: int) -> Cards:
        return tuple([self._cards[bit] for bit in singly(mask)])

    def recast(self, mask: int, other: "Bits") -> int:
        """The same cards under another ranking, in which other jacks may be bowers."""
        return other.mask(self.cards(mask))


@cache
def bits_for(ranking: Ranking) -> Bits:
    return Bits(ranking)


# Which of these cards does `playout.turn` play? They are two or more, and follow suit if they can.
# Any further rule, such as which suit may not be led yet, is for the policy to keep.
Policy = Callable[["Playout", int], int]


class Playout:
    """A hand in play, with every card known. A policy reads it and changes nothing."""

    __slots__ = (
        *("best", "gone", "hands", "led", "live", "taker", "to_come", "trick", "tricks"),
        *("trumps", "turn", "won"),
    )

    def __init__(self, hands: Sequence[int], leader: int, trumps: int = 0) -> None:
        self.hands = list(hands)
        self.trumps = trumps  # the whole suit
        self.turn = leader
        self.to_come = len(hands) - 1  # how many play to this trick after `turn`
        self.trick = 0  # its cards so far
        self.led = 0  # the whole suit, or 0 for whoever leads
        self.best = 0  # the card that is winning it, or 0
        self.taker = leader  # who played that
        self.gone = 0  # the cards of finished tricks
        self.live = sum(hands)  # the cards in hands and in this trick
        self.won = [0] * len(hands)  # each player's cards taken
        self.tricks = [0] * len(hands)  # and number of tricks

    def with_hands(self, hands: Sequence[int]) -> "Playout":
        """A copy in which the players hold these cards."""
        copy = Playout(hands, self.turn, self.trumps)
        copy.to_come, copy.trick, copy.led = self.to_come, self.trick, self.led
        copy.best, copy.taker, copy.gone = self.best, self.taker, self.gone
        copy.won, copy.tricks = self.won[:], self.tricks[:]
        copy.live |= self.trick
        return copy

    def finish(self, policy: Policy, card: int = 0, stakes: int = -1) -> "Playout":
        """Play to the end, starting with `card` if given. Stop once all of `stakes` are taken."""
        hands, trumps, players = self.hands, self.trumps, len(self.hands)
        turn, led, best, to_come = self.turn, self.led, self.best, self.to_come
        while True:
            hand = hands[turn]
            if not card:
                card = hand & led or hand
                if card & card - 1:
                    self.turn, self.to_come = turn, to_come
                    card = policy(self, card)
            hands[turn] = hand ^ card
            self.trick |= card
            if not led:
                self.led = led = SUIT_AT[card.bit_length()]
                self.best = best = card
                self.taker = turn
            elif (
                card > best and card & SUIT_AT[best.bit_length()]
            ) or card & trumps > best & trumps:
                self.best = best = card
                self.taker = turn
            card = 0
            if to_come:
                to_come -= 1
                turn = (turn + 1) % players
                continue
            turn, trick = self.taker, self.trick
            self.won[turn] |= trick
            self.tricks[turn] += 1
            self.gone |= trick
            self.live ^= trick
            self.trick = self.led = self.best = led = 0
            if not self.live & stakes:
                return self
            to_come = players - 1
