"""The 78 cards of the tarot, in the order of the Rider-Waite-Smith deck (1909)."""

from cards.text import Text

_TRUMPS = (
    Text.in_context("tarot", "The Fool"),
    Text.in_context("tarot", "The Magician"),
    Text.in_context("tarot", "The High Priestess"),
    Text.in_context("tarot", "The Empress"),
    Text.in_context("tarot", "The Emperor"),
    Text.in_context("tarot", "The Hierophant"),
    Text.in_context("tarot", "The Lovers"),
    Text.in_context("tarot", "The Chariot"),
    Text.in_context("tarot", "Strength"),
    Text.in_context("tarot", "The Hermit"),
    Text.in_context("tarot", "Wheel of Fortune"),
    Text.in_context("tarot", "Justice"),
    Text.in_context("tarot", "The Hanged Man"),
    Text.in_context("tarot", "Death"),
    Text.in_context("tarot", "Temperance"),
    Text.in_context("tarot", "The Devil"),
    Text.in_context("tarot", "The Tower"),
    Text.in_context("tarot", "The Star"),
    Text.in_context("tarot", "The Moon"),
    Text.in_context("tarot", "The Sun"),
    Text.in_context("tarot", "Judgement"),
    Text.in_context("tarot", "The World"),
)
_SUITS = (
    Text.in_context("tarot", "Wands"),
    Text.in_context("tarot", "Cups"),
    Text.in_context("tarot", "Swords"),
    Text.in_context("tarot", "Pentacles"),
)
_RANKS = (
    Text.in_context("tarot", "Ace"),
    Text.in_context("tarot", "Two"),
    Text.in_context("tarot", "Three"),
    Text.in_context("tarot", "Four"),
    Text.in_context("tarot", "Five"),
    Text.in_context("tarot", "Six"),
    Text.in_context("tarot", "Seven"),
    Text.in_context("tarot", "Eight"),
    Text.in_context("tarot", "Nine"),
    Text.in_context("tarot", "Ten"),
    Text.in_context("tarot", "Page"),
    Text.in_context("tarot", "Knight"),
    Text.in_context("tarot", "Queen"),
    Text.in_context("tarot", "King"),
)
NAMES = (
    *_TRUMPS,
    *(
        Text.in_context("tarot", "{rank} of {suit}", rank=rank, suit=suit)
        for suit in _SUITS
        for rank in _RANKS
    ),
)
