"""Every two-card holding in order of strength. A card is a number: rank * 4 + suit."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache, lru_cache
from itertools import combinations

from cards.holdem import ranking

Numbers = tuple[int, ...]

HOLDINGS: tuple[Numbers, ...] = tuple(combinations(range(52), 2))
FLOP, TURN, RIVER = 3, 4, 5
_ACE = 12
# What an out adds to a holding, as a share of the holdings that are ahead of it.
_WORTH_OF_AN_OUT = {FLOP: 0.05, TURN: 0.03, RIVER: 0.0}


@cache
def _starting_worths() -> tuple[list[float], list[float]]:
    worths = [_starting_worth(holding) for holding in HOLDINGS]
    return worths, sorted(worths)


def _starting_worth(holding: Numbers) -> float:
    """Near its chance against a random holding, with extra for what plays well after the flop."""
    low, high = sorted(card // 4 for card in holding)
    if low == high:
        return 0.565 + 0.0235 * high
    suited = 0.04 if holding[0] % 4 == holding[1] % 4 else 0
    connected = {1: 0.016, 2: 0.01, 3: 0.004}.get(high - low, 0)
    ace = 0.036 if high == _ACE else 0
    return 0.271 + 0.021 * high + 0.012 * low + suited + connected + ace


def starting_place(holding: Numbers) -> float:
    """The share of starting hands that are at least as good."""
    _, ordered = _starting_worths()
    return 1 - bisect_left(ordered, _starting_worth(holding)) / len(ordered)


@cache
def starting_places() -> tuple[float, ...]:
    return tuple(map(starting_place, HOLDINGS))


def outs(holding: Numbers, board: Numbers) -> int:
    """About how many cards would make a straight or a flush that is not the board's own."""
    if len(board) == RIVER:
        return 0
    suits = [card % 4 for card in (*holding, *board)]
    straights = len(_completing(_ranks(holding + board)) - _completing(_ranks(board)))
    if any(suits.count(card % 4) == 4 for card in holding):
        return 9 + 3 * straights
    return 4 * straights


def _ranks(cards: Numbers) -> frozenset[int]:
    return frozenset([card // 4 for card in cards])


@cache
def _completing(ranks: frozenset[int]) -> frozenset[int]:
    """The ranks that would make five in a row."""
    gaps = ({rank % 13 for rank in range(low, low + 5)} - ranks for low in range(-1, 9))
    return frozenset(rank for gap in gaps if len(gap) == 1 for rank in gap)


@lru_cache(maxsize=32)
def best_first(board: Numbers) -> tuple[tuple[int, ...], ...]:
    """The holdings that the board leaves, as places in HOLDINGS, in groups of equals."""
    alike = _alike(board)
    evaluate = ranking.evaluator()
    ranks = [evaluate(*HOLDINGS[group[0]], *board) for group in alike]
    everyone = sorted(rank for rank, group in zip(ranks, alike, strict=True) for _ in group)
    by_ahead: dict[float, list[int]] = {}
    for rank, group in zip(ranks, alike, strict=True):
        ahead = (bisect_left(everyone, rank) + bisect_right(everyone, rank)) / 2
        ahead *= 1 - outs(HOLDINGS[group[0]], board) * _WORTH_OF_AN_OUT[len(board)]
        by_ahead.setdefault(ahead, []).extend(group)
    return tuple(tuple(by_ahead[ahead]) for ahead in sorted(by_ahead))


def _alike(board: Numbers) -> list[list[int]]:
    """Holdings that differ only in suits that cannot make a flush, so one stands for the rest."""
    suits = Counter(card % 4 for card in board)
    needed = 3 if len(board) == RIVER else 2
    kinds = [card if suits[card % 4] >= needed else 52 + card // 4 for card in range(52)]
    groups: dict[tuple[int, int], list[int]] = {}
    for place, (first, second) in enumerate(HOLDINGS):
        if first not in board and second not in board:
            groups.setdefault((kinds[first], kinds[second]), []).append(place)
    return list(groups.values())
