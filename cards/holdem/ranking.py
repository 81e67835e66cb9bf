"""Poker hands: ranked by phevaluator, and named in words."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations

from cards.card import ACE, Card, Cards
from cards.names import rank_name, rank_plural
from cards.text import Text


class _Kind(IntEnum):
    """Each kind of hand, as the weakest of the evaluator's ranks that it covers."""

    ROYAL_FLUSH = 1
    STRAIGHT_FLUSH = 10
    FOUR_OF_A_KIND = 166
    FULL_HOUSE = 322
    FLUSH = 1599
    STRAIGHT = 1609
    THREE_OF_A_KIND = 2467
    TWO_PAIR = 3325
    PAIR = 6185
    HIGH_CARD = 7462


_NAMES = {
    _Kind.ROYAL_FLUSH: Text("royal flush"),
    _Kind.STRAIGHT_FLUSH: Text("straight flush"),
    _Kind.FOUR_OF_A_KIND: Text("four of a kind"),
    _Kind.FULL_HOUSE: Text("full house"),
    _Kind.FLUSH: Text.in_context("poker hand", "flush"),
    _Kind.STRAIGHT: Text.in_context("poker hand", "straight"),
    _Kind.THREE_OF_A_KIND: Text("three of a kind"),
    _Kind.TWO_PAIR: Text("two pair"),
    _Kind.PAIR: Text.in_context("poker hand", "pair"),
    _Kind.HIGH_CARD: Text("high card"),
}


@cache
def evaluator() -> Callable[..., int]:
    """Takes five to seven of `numbers`. Loaded on first use, since most tables never need it."""
    from phevaluator.evaluator import evaluate_cards

    evaluate: Callable[..., int] = evaluate_cards
    return evaluate


def numbers(cards: Iterable[Card]) -> list[int]:
    return [(card.high_rank - 2) * 4 + "♣♦♥♠".index(card.suit) for card in cards]


def rank(cards: Cards) -> int:
    """The best five of `cards`, from 1 for a royal flush to 7,462 for seven high."""
    return evaluator()(*numbers(cards))


def _kind(cards: Cards) -> _Kind:
    ranked = rank(cards)
    return next(weakest for weakest in _Kind if ranked <= weakest)


def kind(cards: Cards) -> Text:
    return _NAMES[_kind(cards)]


# How many of a hand's ranks its name gives. Any other kind has no kicker.
_RANKS_NAMED = {
    _Kind.FOUR_OF_A_KIND: 1,
    _Kind.FLUSH: 1,
    _Kind.THREE_OF_A_KIND: 1,
    _Kind.TWO_PAIR: 2,
    _Kind.PAIR: 1,
    _Kind.HIGH_CARD: 1,
}


@lru_cache(maxsize=64)  # each view of a showdown compares the same few hands
def _ranks(cards: Cards) -> tuple[int, ...]:
    """Those of the best five, once each, in the order in which they count."""
    copies = Counter(card.rank for card in min(combinations(cards, 5), key=rank))
    return tuple(sorted(copies, key=lambda each: (copies[each], each == ACE, each), reverse=True))


def kickers(cards: Cards) -> tuple[int, ...]:
    """The ranks that tell hands of one name apart, highest first."""
    return _ranks(cards)[_RANKS_NAMED.get(_kind(cards), 5) :]


def in_words(cards: Cards) -> Text:
    """Such as "two pair, kings and fours"."""
    top, second, *_ = _ranks(cards)
    end_of_run = rank_name(5 if (top, second) == (ACE, 5) else top)
    tops, seconds = rank_plural(top), rank_plural(second)
    match _kind(cards):
        case _Kind.ROYAL_FLUSH:
            return _NAMES[_Kind.ROYAL_FLUSH]
        case _Kind.STRAIGHT_FLUSH:
            return Text("straight flush, {rank} high", rank=end_of_run)
        case _Kind.FOUR_OF_A_KIND:
            return Text("four {ranks}", ranks=tops)
        case _Kind.FULL_HOUSE:
            return Text("full house, {ranks} over {others}", ranks=tops, others=seconds)
        case _Kind.FLUSH:
            return Text("flush, {rank} high", rank=rank_name(top))
        case _Kind.STRAIGHT:
            return Text("straight, {rank} high", rank=end_of_run)
        case _Kind.THREE_OF_A_KIND:
            return Text("three {ranks}", ranks=tops)
        case _Kind.TWO_PAIR:
            return Text("two pair, {ranks} and {others}", ranks=tops, others=seconds)
        case _Kind.PAIR:
            return Text("pair of {ranks}", ranks=tops)
        case _Kind.HIGH_CARD:
            return Text("{rank} high", rank=rank_name(top))
