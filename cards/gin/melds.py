"""Melds and deadwood.

A set of cards is an int with a bit for each card, four to a rank from the aces up. So the next
card of a suit is four bits higher, and a higher bit is never worth fewer points.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from cards.card import RANKS, SUITS, Card, Cards

Bits = int

_CARDS = {
    1 << place: Card(rank, suit)
    for place, (rank, suit) in enumerate((rank, suit) for rank in RANKS for suit in SUITS)
}
_BITS = {card.code: bit for bit, card in _CARDS.items()}
ALL_CARDS = sum(_CARDS)
_SPADES = ALL_CARDS // 0b1111
# The cards whose value has each binary digit, so that four counts add up any hand.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(bit for bit, card in _CARDS.items() if min(card.rank, 10) & digit) for digit in (1, 2, 4, 8)
)


class Layout(Struct, frozen=True):
    """A hand sorted into melds."""

    melds: tuple[Cards, ...]
    loose: Cards  # in no meld, lowest first

    @property
    def deadwood(self) -> int:
        return points(bits(self.loose))


def deadwood(cards: Iterable[Card]) -> int:
    """The fewest points that these cards can leave out of melds. Aces are low.

    >>> from cards import parse_cards
    >>> deadwood(parse_cards("AS 2S 3S 7H 7D 7C KH 4D"))
    14
    """
    held = 0
    for card in cards:
        if not isinstance(card, Card):
            raise TypeError(f"{card!r} is not a Card. parse_cards reads cards from text.")
        if card.name:
            raise ValueError(
                f"Gin Rummy is played without {card}: each card has a rank and a suit."
            )
        if held & _BITS[card.code]:
            raise ValueError(f"{card} is there twice, and Gin Rummy is played with one pack.")
        held |= _BITS[card.code]
    return least_deadwood(held)


def bits(cards: Iterable[Card]) -> Bits:
    return sum([_BITS[card.code] for card in cards])


def singly(cards: Bits) -> Iterator[Bits]:
    """Lowest first."""
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


def highest(cards: Bits) -> Bits:
    return 1 << cards.bit_length() >> 1


def cards_of(cards: Bits) -> Cards:
    return tuple([_CARDS[card] for card in singly(cards)])


def points(cards: Bits) -> int:
    return (
        (cards & _ONES).bit_count()
        + 2 * (cards & _TWOS).bit_count()
        + 4 * (cards & _FOURS).bit_count()
        + 8 * (cards & _EIGHTS).bit_count()
    )


def same_rank(card: Bits) -> Bits:
    return 0b1111 << ((card.bit_length() - 1) & ~3)


def meldable(cards: Bits) -> Bits:
    """Those that are in some meld, though perhaps not all at once."""
    runs = cards & cards >> 4 & cards >> 8
    a, b, c, d = cards, cards >> 1, cards >> 2, cards >> 3
    sets = (a & b & (c | d) | c & d & (a | b)) & _SPADES
    return runs | runs << 4 | runs << 8 | cards & sets * 0b1111


def outs(cards: Bits) -> Bits:
    """The other cards that would each make a meld with two of these."""
    a, b, c, d = cards, cards >> 1, cards >> 2, cards >> 3
    pairs = ((a | b) & (c | d) | a & b | c & d) & _SPADES
    runs = cards << 4 & (cards << 8 | cards >> 4) | cards >> 4 & cards >> 8
    return (runs | pairs * 0b1111) & ALL_CARDS & ~cards


def neighbours(cards: Bits) -> Bits:
    """Whatever could share a meld of three with one of these."""
    ranks = (cards | cards >> 1 | cards >> 2 | cards >> 3) & _SPADES
    return (cards << 4 | cards << 8 | cards >> 4 | cards >> 8 | ranks * 0b1111) & ALL_CARDS


def _melds_from(lowest: Bits, cards: Bits) -> Iterator[Bits]:
    """Each meld in `cards` that holds their lowest card."""
    run, top = lowest, lowest << 4
    while top & cards:
        run, top = run | top, top << 4
        if run.bit_count() >= 3:
            yield run
    mates = list(singly(cards & same_rank(lowest) ^ lowest))
    for size in (2, 3):
        for others in combinations(mates, size):
            yield lowest | sum(others)


@lru_cache(maxsize=8192)
def _most_melded(cards: Bits) -> int:
    """In points."""
    return _search(cards, {0: 0})


def _search(cards: Bits, found: dict[Bits, int]) -> int:
    """`found` is its own, since half a pack has more positions than the shared cache holds."""
    if cards not in found:
        lowest, most, whole = cards & -cards, 0, points(cards)
        for meld in (*_melds_from(lowest, cards), 0):
            if most < whole and meld.bit_count() <= 5:  # a longer run is two shorter ones
                most = max(most, points(meld) + _search(meldable(cards & ~meld & ~lowest), found))
        found[cards] = most
    return found[cards]


def least_deadwood(cards: Bits) -> int:
    return points(cards) - _most_melded(meldable(cards))


def best_melds(cards: Bits) -> Iterator[tuple[Bits, ...]]:
    """Every way of melding that leaves the least deadwood."""
    if not (cards := meldable(cards)):
        yield ()
        return
    lowest, most = cards & -cards, _most_melded(cards)
    for meld in (*_melds_from(lowest, cards), 0):
        rest = meldable(cards & ~meld & ~lowest)
        if points(meld) + _most_melded(rest) == most:
            for others in best_melds(rest):
                yield (meld, *others) if meld else others


@lru_cache(maxsize=8192)
def _melded(cards: Bits) -> Bits:
    melds = min(best_melds(cards), key=len)
    return sum(melds)


def loose(cards: Bits) -> Bits:
    """Those that the best melds leave out."""
    return cards ^ _melded(meldable(cards))


def layout(cards: Bits, melds: tuple[Bits, ...] | None = None) -> Layout:
    """By default in the best melds, with a long run in one piece."""
    if melds is None:
        melds = min(best_melds(cards), key=len)
    return Layout(tuple(map(cards_of, melds)), cards_of(cards - sum(melds)))
