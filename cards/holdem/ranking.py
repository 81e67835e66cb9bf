"""Poker hands: ranked by phevaluator, and named in words."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations

from cards.card import ACE, RANK_NAMES, Card, Cards

# Each kind of hand, under the weakest of the evaluator's ranks that it covers.
_KINDS = {
    1: "royal flush",
    10: "straight flush",
    166: "four of a kind",
    322: "full house",
    1599: "flush",
    1609: "straight",
    2467: "three of a kind",
    3325: "two pair",
    6185: "pair",
    7462: "high card",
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


def kind(cards: Cards) -> str:
    ranked = rank(cards)
    return next(name for weakest, name in _KINDS.items() if ranked <= weakest)


def in_words(cards: Cards) -> str:
    """Such as "two pair, kings and fours"."""
    five = min(combinations(cards, 5), key=rank)
    copies = Counter(card.rank for card in five)
    order = sorted(copies, key=lambda each: (copies[each], each == ACE, each), reverse=True)
    top, second = (RANK_NAMES[each] for each in order[:2])
    match name := kind(five):
        case "royal flush":
            return name
        case "straight" | "straight flush":
            return f"{name}, {'five' if order[:2] == [ACE, 5] else top} high"
        case "flush":
            return f"flush, {top} high"
        case "four of a kind" | "three of a kind":
            return f"{name.split()[0]} {_plural(top)}"
        case "full house":
            return f"full house, {_plural(top)} over {_plural(second)}"
        case "two pair":
            return f"two pair, {_plural(top)} and {_plural(second)}"
        case "pair":
            return f"pair of {_plural(top)}"
        case _:
            return f"{top} high"


def _plural(rank_name: str) -> str:
    return "sixes" if rank_name == "six" else rank_name + "s"
