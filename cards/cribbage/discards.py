"""The exact average count of each way to discard, if every unseen card is as likely as another."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cards import piles
from cards.card import JACK, SUITS, Cards
from cards.cribbage.counting import KEPT, Ranks, by_rank, in_show, points, ranks_of
from cards.cribbage.known import Known

_SHOWN = KEPT + 1  # with the starter


class Discard(NamedTuple):
    cards: Cards
    hand: float  # the average count of what is kept
    crib: float


def ways(hand: Cards) -> Iterator[tuple[Cards, Cards]]:
    """What could be given, and what would be kept."""
    for given in combinations(hand, len(hand) - KEPT):
        yield given, piles.without(hand, given)


def best(known: Known) -> Discard:
    unseen, sign = known.unseen, 1 if known.own_crib else -1
    draws = _draws(unseen, _SHOWN - (len(known.hand) - KEPT))
    discards = [
        Discard(given, hand_average(kept, unseen), _crib_average(given, unseen, draws))
        for given, kept in ways(known.hand)
    ]
    return max(discards, key=lambda each: each.hand + sign * each.crib)


def hand_average(kept: Cards, unseen: Cards) -> float:
    return sum([points(in_show(kept, starter)) for starter in unseen]) / len(unseen)


@cache
def rank_points(ranks: Ranks) -> int:
    """Of ranks in rising order."""
    return points(by_rank(ranks))


def _draws(unseen: Cards, size: int) -> list[tuple[Ranks, int]]:
    """The ranks that `size` unseen cards can have, each with the number of ways to draw them."""
    draws: list[tuple[Ranks, int]] = [((), 1)]
    for rank, left in Counter(ranks_of(unseen)).items():
        draws += [
            (ranks + (rank,) * taken, number * math.comb(left, taken))
            for ranks, number in draws
            for taken in range(1, min(left, size - len(ranks)) + 1)
        ]
    return [draw for draw in draws if len(draw[0]) == size]


def _crib_average(given: Cards, unseen: Cards, draws: list[tuple[Ranks, int]]) -> float:
    ours, drawn, left = ranks_of(given), _SHOWN - len(given), len(unseen)
    suits = Counter(card.suit for card in unseen)
    summed = sum([number * rank_points(tuple(sorted(ours + ranks))) for ranks, number in draws])
    for suit in SUITS:
        if all(card.suit == suit for card in given):
            summed += _SHOWN * math.comb(suits[suit], drawn)
    # His nobs needs a starter of the jack's suit, and an unseen jack must also fall to the crib.
    nobs = sum(suits[card.suit] / left for card in given if card.rank == JACK)
    for card in unseen:
        if card.rank == JACK:
            nobs += (suits[card.suit] - 1) / left * (drawn - 1) / (left - 1)
    return summed / math.comb(left, drawn) + nobs
