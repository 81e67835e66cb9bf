"""What cards are worth, in the play and in the show."""

import math
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from cards.card import JACK, Card, Cards

KEPT = 4  # cards in a hand, and in the crib
FIFTEEN, LIMIT = 15, 31
HIGHEST_VALUE = 10
SHORTEST_RUN = 3

Ranks = tuple[int, ...]


class Score(NamedTuple):
    """One item of a count, such as two runs of three."""

    kind: Literal["fifteen", "thirty-one", "pair", "run", "flush", "nobs", "go", "last card"]
    each: int
    times: int = 1


GO, LAST_CARD = Score("go", 1), Score("last card", 1)
NOBS = Score("nobs", 1)
HEELS = 2


def points(scores: Iterable[Score]) -> int:
    return sum([score.each * score.times for score in scores])


def value(rank: int) -> int:
    return rank if rank < HIGHEST_VALUE else HIGHEST_VALUE


def total(ranks: Iterable[int]) -> int:
    return sum(map(value, ranks))


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple([card.rank for card in cards])


def count(hand: Iterable[Card], starter: Card, crib: bool = False) -> int:
    """What four cards and the starter count in the show. A crib's flush needs all five.

    >>> from cards import parse_card, parse_cards
    >>> count(parse_cards("5H 5D 5C JS"), parse_card("5S"))
    29
    """
    hand = tuple(hand)
    five = (*hand, starter)
    for card in five:
        if not isinstance(card, Card):
            raise TypeError(f"{card!r} is not a Card. Read text with parse_card or parse_cards.")
        if not card.rank:
            raise ValueError(f"Cribbage has no such card as {card}.")
    if len(hand) != KEPT:
        raise ValueError(f"A hand has {KEPT} cards besides the starter, not {len(hand)}.")
    if len({card.code for card in five}) < len(five):
        raise ValueError(f"{max(five, key=five.count)} is there more than once.")
    return points(in_show(hand, starter, crib))


def in_show(hand: Cards, starter: Card, crib: bool = False) -> tuple[Score, ...]:
    ranks = tuple(sorted([starter.rank, *[card.rank for card in hand]]))
    return by_rank(ranks) + by_suit(hand, starter, crib)


@cache  # five cards have 6,175 sets of ranks
def by_rank(ranks: Ranks) -> tuple[Score, ...]:
    """The fifteens, pairs and runs among ranks that are in rising order."""
    sums = [0]  # of every choice of cards
    for rank in ranks:
        sums += [each + value(rank) for each in sums]
    held = {rank: ranks.count(rank) for rank in ranks}
    scores = [
        Score("fifteen", 2, sums.count(FIFTEEN)),
        Score("pair", 2, sum([math.comb(alike, 2) for alike in held.values()])),
    ]
    for lowest in held:
        if lowest - 1 not in held:
            run: list[int] = []
            while lowest + len(run) in held:
                run.append(held[lowest + len(run)])
            if len(run) >= SHORTEST_RUN:
                scores.append(Score("run", len(run), math.prod(run)))
    return tuple([score for score in scores if score.times])


def by_suit(hand: Cards, starter: Card, crib: bool = False) -> tuple[Score, ...]:
    scores: tuple[Score, ...] = ()
    if len({card.suit for card in hand}) == 1:
        if hand[0].suit == starter.suit:
            scores = (Score("flush", KEPT + 1),)
        elif not crib:
            scores = (Score("flush", KEPT),)
    for card in hand:
        if card.rank == JACK and card.suit == starter.suit:
            scores += (NOBS,)
    return scores


def in_play(pile: Ranks) -> tuple[Score, ...]:
    """What the last card of `pile` pegs, apart from a go or the last card's point."""
    scores, reached = [], total(pile)
    if reached in (FIFTEEN, LIMIT):
        scores.append(Score("fifteen" if reached == FIFTEEN else "thirty-one", 2))
    alike = 1
    while alike < len(pile) and pile[-1 - alike] == pile[-1]:
        alike += 1
    if alike > 1:
        scores.append(Score("pair", 2, math.comb(alike, 2)))
    for length in range(len(pile), SHORTEST_RUN - 1, -1):
        last = pile[-length:]
        if max(last) - min(last) + 1 == length == len(set(last)):
            scores.append(Score("run", length))
            break
    return tuple(scores)
