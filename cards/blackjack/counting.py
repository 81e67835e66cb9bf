"""What cards are worth when an ace is 1 or 11."""

from collections.abc import Iterable, Sequence

from cards.card import ACE, Card, Cards

TEN = 10
VALUES = range(ACE, TEN + 1)
SIGNS = dict(zip(VALUES, "A23456789T", strict=True))

Values = tuple[int, ...]  # all that matters of some cards: an ace is 1 and a face is 10


def value(card: Card) -> int:
    return card.rank if card.rank < TEN else TEN


def values(cards: Iterable[Card]) -> Values:
    return tuple(sorted(map(value, cards)))


def score(hand: Sequence[int]) -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace in it counts 11."""
    hard = sum(hand)
    return (hard + 10, True) if hard <= 11 and ACE in hand else (hard, False)


def count(cards: Cards) -> tuple[int, bool]:
    return score([*map(value, cards)])


def total(cards: Cards) -> int:
    """`count` without the softness, spelt out because a round calls it a dozen times."""
    hard, ace = 0, False
    for card in cards:
        hard += card.rank if card.rank < TEN else TEN
        ace = ace or card.rank == ACE
    return hard + 10 if ace and hard <= 11 else hard


def is_natural(cards: Cards) -> bool:
    return len(cards) == 2 and total(cards) == 21


def dealer_hits(points: int, soft: bool, hit_soft_17: bool) -> bool:
    return points < 17 or (points == 17 and soft and hit_soft_17)
