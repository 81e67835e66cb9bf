"""Playing cards, decks and the rules of card games. Nothing here knows of Discord."""

from cards.card import Card
from cards.deck import Deck, Hand
from cards.errors import IllegalMove, UnreadableCard
from cards.parse import parse_card, parse_cards
from cards.seats import Seat

__all__ = [
    "Card",
    "Deck",
    "Hand",
    "IllegalMove",
    "Seat",
    "UnreadableCard",
    "parse_card",
    "parse_cards",
]
