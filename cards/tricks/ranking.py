"""Which suit a card belongs to, and which card beats which."""

from collections.abc import Iterable

from msgspec import Struct

from cards.card import CLUBS, DIAMONDS, HEARTS, JACK, SPADES, Card, Cards

SAME_COLOUR = {SPADES: CLUBS, CLUBS: SPADES, HEARTS: DIAMONDS, DIAMONDS: HEARTS}
LEFT_BOWER, RIGHT_BOWER = 15, 16  # their heights, above the ace's 14
_FAN = (SPADES, HEARTS, CLUBS, DIAMONDS)


class Ranking(Struct, frozen=True):
    """Aces are high. With `bowers`, the two jacks of the trumps' colour are the top trumps."""

    trump: str = ""
    bowers: bool = False

    def is_bower(self, card: Card) -> bool:
        return (
            self.bowers and card.rank == JACK and self.trump in (card.suit, SAME_COLOUR[card.suit])
        )

    def suit(self, card: Card) -> str:
        return self.trump if self.is_bower(card) else card.suit

    def height(self, card: Card) -> int:
        """Within its suit."""
        if self.is_bower(card):
            return RIGHT_BOWER if card.suit == self.trump else LEFT_BOWER
        return card.high_rank

    def of_suit(self, cards: Iterable[Card], suit: str) -> Cards:
        return tuple([card for card in cards if self.suit(card) == suit])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        if self.suit(card) == self.suit(best):
            return self.height(card) > self.height(best)
        return self.suit(card) == self.trump

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Trumps first, then suits in alternating colours, each from low to high."""
        first = _FAN.index(self.trump) if self.trump else 0

        def position(card: Card) -> tuple[int, int]:
            return (_FAN.index(self.suit(card)) - first) % len(_FAN), self.height(card)

        return tuple(sorted(cards, key=position))


NO_TRUMPS = Ranking()
