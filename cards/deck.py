"""A deck and its hands, for programs that want cards without a game."""

from collections.abc import Iterable, Iterator

from cards import piles
from cards.card import PACK, Card, Cards, sort_cards
from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.parse import parse_cards
from cards.text import Text, card_count, digits

MOST_HANDS = 6


class Hand:
    """Cards dealt from a `Deck`, which alone moves them."""

    def __init__(self, cards: Cards) -> None:
        self._cards = cards

    @property
    def cards(self) -> Cards:
        """In the order received."""
        return self._cards

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __str__(self) -> str:
        return " ".join(map(str, sort_cards(self._cards)))


class Deck:
    """52 cards that move between the pack, the pile and the hands, and never leave them.

    >>> deck = Deck()
    >>> ann, bob = deck.deal(2, players=2)
    >>> deck.throw(ann, "ace of spades")
    >>> str(ann), deck.pile, len(deck.pack)
    ('3♠', (<A♠>,), 48)
    """

    def __init__(self, *, seed: int | None = None) -> None:
        self._shuffler = Shuffler(seed)
        self._pack = PACK
        self._pile: Cards = ()
        self._hands: tuple[Hand, ...] = ()

    @property
    def pack(self) -> Cards:
        """The cards not dealt, top first."""
        return self._pack

    @property
    def pile(self) -> Cards:
        """The cards thrown, top first."""
        return self._pile

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self._hands

    def shuffle(self) -> None:
        self._check_gathered()
        self._pack = self._shuffler.new_deck(self._pack)

    def cut(self, position: int) -> None:
        """Put the top `position` cards underneath."""
        self._check_gathered()
        self._pack = piles.cut(self._pack, position)

    def deal(self, cards: int, players: int = 1) -> tuple[Hand, ...]:
        """Deal `cards` to each player, one at a time round the table."""
        self._check_gathered()
        if players > MOST_HANDS:
            raise IllegalMove(Text("A deck deals {most} hands at most.", most=MOST_HANDS))
        hands, self._pack = piles.deal(self._pack, players, cards)
        self._hands = tuple(map(Hand, hands))
        return self._hands

    def draw(self, hand: Hand, count: int = 1) -> Cards:
        """Move cards from the top of the pack to `hand`, and return them."""
        self._check_dealt(hand)
        if not 1 <= count <= len(self._pack):
            raise IllegalMove(
                Text(
                    "The pack has {cards}: you cannot draw {number}.",
                    cards=card_count(len(self._pack)),
                    number=digits(count),
                )
            )
        drawn, self._pack = self._pack[:count], self._pack[count:]
        hand._cards += drawn
        return drawn

    def throw(
        self, hand: Hand, cards: str | Card | Iterable[Card], *, bottom: bool = False
    ) -> None:
        """Move cards from `hand` to the pile, or to the bottom of the pack."""
        self._check_dealt(hand)
        if isinstance(cards, str):
            cards = parse_cards(cards)
        thrown = (cards,) if isinstance(cards, Card) else tuple(cards)
        hand._cards = piles.without(hand, thrown)
        if bottom:
            self._pack += thrown
        else:
            self._pile = thrown[::-1] + self._pile

    def gather(self) -> None:
        """Put the pile and every hand back under the pack."""
        for hand in self._hands:
            self._pack, hand._cards = self._pack + hand.cards, ()
        self._pack, self._pile, self._hands = self._pack + self._pile, (), ()

    def _check_gathered(self) -> None:
        if self._hands:
            raise IllegalMove(Text("The cards are dealt. Gather them first."))

    def _check_dealt(self, hand: Hand) -> None:
        if hand not in self._hands:
            raise IllegalMove(Text("That hand is not from this deck's current deal."))
