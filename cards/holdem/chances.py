"""The share of the pot that a hand can expect, by dealing it out against what others may hold."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from random import Random

from cards.holdem import ranking
from cards.holdem.known import Known
from cards.holdem.ranges import Range
from cards.holdem.strength import HOLDINGS, RIVER, Numbers
from cards.seats import Seat


def chance(known: Known, ranges: Mapping[Seat, Range], deals: int, rng: Random) -> float:
    """Each pot counts by its size, against those of `ranges` who can win it."""
    evaluate = ranking.evaluator()
    mine, board = ranking.numbers(known.cards), ranking.numbers(known.board)
    seen = {*mine, *board}
    unseen = [card for card in range(52) if card not in seen]
    pots = [
        (pot.chips, rivals)
        for pot in known.pots
        if (rivals := [place for place, seat in enumerate(ranges) if seat in pot.seats])
    ]
    samples = [_sample(each, seen, deals, rng) for each in ranges.values()]
    won = 0.0
    for holdings in zip(*samples, strict=True):
        # Two opponents may be given the same card: each is only compared with this hand.
        held, final = sum(holdings, ()), board.copy()
        while len(final) < RIVER:
            card = unseen[int(rng.random() * len(unseen))]
            if card not in held and card not in final:
                final.append(card)
        ours = evaluate(*mine, *final)
        theirs = [evaluate(*holding, *final) for holding in holdings]
        for chips, rivals in pots:
            ranks = [theirs[rival] for rival in rivals]
            if ours <= min(ranks):
                won += chips / (1 + ranks.count(ours))
    return won / deals / sum(chips for chips, _ in pots)


@cache
def _holdings_with(card: int) -> tuple[int, ...]:
    return tuple(place for place, holding in enumerate(HOLDINGS) if card in holding)


def _sample(weights: Range, seen: set[int], count: int, rng: Random) -> Sequence[Numbers]:
    possible = list(weights)
    for card in seen:
        for place in _holdings_with(card):
            possible[place] = 0
    return rng.choices(HOLDINGS, cum_weights=list(accumulate(possible)), k=count)
