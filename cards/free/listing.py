"""How many cards a line names. Lines are stored and read at every move, and hands can be huge."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from cards.card import Card
from cards.text import Text, listed

# The largest deck passes whole, and so does any list that can be typed.
MOST_CARDS = 500
MOST_LETTERS = 8000


def room_for(cards: Sequence[Card]) -> int:
    """How many of them, from the first, one line can name."""
    lengths = accumulate(len(card.name) for card in cards[:MOST_CARDS])
    return sum(length <= MOST_LETTERS for length in lengths)


def in_sight(cards: Iterable[Card]) -> Text:
    """Cards that now lie where the line's readers can see them all."""
    cards = tuple(cards)
    named = room_for(cards)
    if named == len(cards):
        return listed(cards)
    return Text.plural(
        "{cards} and {count} more",
        "{cards} and {count} more",
        len(cards) - named,
        cards=listed(cards[:named]),
    )
