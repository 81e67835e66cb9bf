"""Suits, ranks and cards in words. `cards.card` has the English that typing is matched with."""

from cards.card import CLUBS, DIAMONDS, HEARTS, RANKS, SPADES, Card
from cards.text import Text, quoted

_SUITS = {
    SPADES: Text.in_context("suit", "spades"),
    HEARTS: Text.in_context("suit", "hearts"),
    DIAMONDS: Text.in_context("suit", "diamonds"),
    CLUBS: Text.in_context("suit", "clubs"),
}
_ONE_OF_A_SUIT = {
    SPADES: Text("a spade"),
    HEARTS: Text("a heart"),
    DIAMONDS: Text("a diamond"),
    CLUBS: Text("a club"),
}
# From the ace up: the rank, one card of it, and several.
_RANK_FORMS = (
    (Text.in_context("rank", "ace"), Text("an ace"), Text("aces")),
    (Text.in_context("rank", "two"), Text("a two"), Text("twos")),
    (Text.in_context("rank", "three"), Text("a three"), Text("threes")),
    (Text.in_context("rank", "four"), Text("a four"), Text("fours")),
    (Text.in_context("rank", "five"), Text("a five"), Text("fives")),
    (Text.in_context("rank", "six"), Text("a six"), Text("sixes")),
    (Text.in_context("rank", "seven"), Text("a seven"), Text("sevens")),
    (Text.in_context("rank", "eight"), Text("an eight"), Text("eights")),
    (Text.in_context("rank", "nine"), Text("a nine"), Text("nines")),
    (Text.in_context("rank", "ten"), Text("a ten"), Text("tens")),
    (Text.in_context("rank", "jack"), Text("a jack"), Text("jacks")),
    (Text.in_context("rank", "queen"), Text("a queen"), Text("queens")),
    (Text.in_context("rank", "king"), Text("a king"), Text("kings")),
)
_RANKS = dict(zip(RANKS, _RANK_FORMS, strict=True))


def suit_name(suit: str) -> Text:
    """Such as "hearts"."""
    return _SUITS[suit]


def one_of_suit(suit: str) -> Text:
    """Such as "a heart"."""
    return _ONE_OF_A_SUIT[suit]


def rank_name(rank: int) -> Text:
    """Such as "six"."""
    return _RANKS[rank][0]


def one_of_rank(rank: int) -> Text:
    """Such as "a six"."""
    return _RANKS[rank][1]


def rank_plural(rank: int) -> Text:
    """Such as "sixes"."""
    return _RANKS[rank][2]


def card_name(card: Card) -> Text:
    """Such as "queen of hearts", or the name that the card was given."""
    if card.name:
        return quoted(card.name)
    return Text("{rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))
