"""What ranks and suits are called in Spanish, Portuguese and German, without accents.

A new language adds its row here, so that its players can type cards too.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from cards.card import CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, RANKS, SPADES, SUITS, Card

T = TypeVar("T")


class Names(NamedTuple):
    """A | parts the names of one rank or suit."""

    ranks: str  # from the ace up
    suits: str  # in the order ♠ ♥ ♦ ♣
    of: str  # between rank and suit
    joker: str
    fillers: str  # articles, and "and"


LANGUAGES = (
    Names(
        "as dos tres cuatro cinco seis siete ocho nueve diez jota|sota reina|dama rey",
        "picas|pica|espadas corazones|corazon|copas diamantes|diamante|oros|rombos "
        "treboles|trebol|bastos",
        "de",
        "comodin",
        "el|la|y",
    ),
    Names(
        "as dois tres quatro cinco seis sete oito nove dez valete dama|rainha rei",
        "espadas copas ouros paus",
        "de",
        "curinga|coringa",
        "o|a|e",
    ),
    Names(
        "ass|as zwei drei vier funf|fuenf sechs sieben acht neun zehn bube|bauer dame konig|koenig",
        "pik herz karo kreuz",
        "",
        "joker",
        "der|die|das|und",
    ),
)
# Initials stand for everything that they could in some language.
RANK_LETTERS = {"b": (JACK,), "v": (JACK,), "d": (QUEEN,), "r": (KING, QUEEN)}
SUIT_LETTERS = {
    "p": (SPADES, CLUBS),
    "e": (SPADES,),
    "c": (HEARTS, CLUBS),
    "o": (DIAMONDS,),
    "k": (DIAMONDS, CLUBS),
    "t": (CLUBS,),
}


def _by_name(names: str, values: Iterable[T]) -> dict[str, T]:
    groups = zip(names.split(), values, strict=True)
    return {name: value for group, value in groups for name in group.split("|")}


RANK_WORDS = {
    name: rank for each in LANGUAGES for name, rank in _by_name(each.ranks, RANKS).items()
}
SUIT_WORDS = {
    name: suit for each in LANGUAGES for name, suit in _by_name(each.suits, SUITS).items()
}
JOKERS = "|".join(each.joker for each in LANGUAGES).split("|")
# As patterns:
OF = "|".join(filter(None, (each.of for each in LANGUAGES)))
FILLERS = "|".join(each.fillers for each in LANGUAGES)
NOT_CARDS = "de|do|to|at|be|te"  # which are words more often than initials


def unaccented(text: str) -> str:
    """Letter for letter, so that places in it stay as they are."""
    return "".join(unicodedata.normalize("NFD", char)[0] for char in text)


def spellings(card: Card) -> Iterator[str]:
    """Those with which somebody may begin to type it."""
    for names in LANGUAGES:
        ranks = names.ranks.split()[card.rank - 1].split("|")
        for suit in names.suits.split()[SUITS.index(card.suit)].split("|"):
            yield from (f"{rank} {names.of} {suit}" for rank in ranks if names.of)
            yield from (f"{suit} {rank}" for rank in ranks)
