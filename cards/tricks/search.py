"""The search: deal the unseen cards many times, and play each candidate out on the same deals.

A game gives a `Policy`, by which everyone plays in a playout, and a `Value`. For a card:

    best_card(sight, legal, policy, value, chance_from(known), budget=15_000)

For a bid, a pass or a discard, it says what an option is worth on one deal:

    def worth(option, deal):
        hands = ...  # a changed copy of the deal: cards passed, picked up or recast
        return value(Playout(hands, leader, trumps).finish(policy))

    best_of(options, deals(sight, 60, chance), worth)
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from cards.card import Card, Cards
from cards.tricks.playout import SUIT_AT, Playout, Policy, highest, singly
from cards.tricks.sight import Deal, Sight, Weigh, deals

Option = TypeVar("Option")
Sample = TypeVar("Sample")
Value = Callable[
    [Playout], float
]  # of a finished hand, to the seat that searches; higher is better
_ROUNDS = 4


def best_of(
    options: Sequence[Option], samples: Sequence[Sample], worth: Callable[[Option, Sample], float]
) -> Option:
    """The option that is worth most, or the earlier of two that tie.

    After each quarter of the samples the worst third drop out, so that close rivals get the work.
    """
    totals = [0.0] * len(options)
    running = list(range(len(options)))
    for part in range(_ROUNDS):
        if len(running) == 1:
            break
        for deal in samples[part::_ROUNDS]:
            for index in running:
                totals[index] += worth(options[index], deal)
        running.sort(key=lambda index: (-totals[index], index))
        del running[len(running) - len(running) // 3 :]
    return options[running[0]]


def distinct(sight: Sight, legal: Cards, apart: int = 0) -> list[int]:
    """The lowest of each run of cards with no live card between. Those `apart` stand alone."""
    mine = sight.bits.mask(legal)
    live = sight.unseen | sight.bits.mask(sight.trick.cards) | mine
    plain = mine & ~apart
    return [
        card
        for card in singly(mine)
        if card & apart or not highest(live & SUIT_AT[card.bit_length()] & card - 1) & plain
    ]


def affordable(sight: Sight, options: int, budget: int, most: int = 200) -> int:
    """On how many deals `best_of` can try that many options by playing about `budget` cards."""
    tried = max(2, 2 * options / 3)  # on the average deal, as some drop out
    return max(_ROUNDS, min(most, int(budget / (tried * len(sight.hand) * len(sight.order)))))


def best_card(
    sight: Sight,
    legal: Cards,
    policy: Policy,
    value: Value,
    chance: Random,
    *,
    budget: int,
    most_deals: int = 200,
    weigh: Weigh | None = None,
    apart: int = 0,
    stakes: int = -1,
) -> Card:
    """The card whose playouts are worth most. A tie goes to the one that is earlier in `legal`.

    `budget` is about how many cards are played in all. `apart` is the cards that are worth
    something else than their neighbours, and `stakes` those after which nothing matters.
    """
    bits = sight.bits
    kept = sum(distinct(sight, legal, apart))
    candidates = [bit for bit in map(bits.bit, legal) if bit & kept]
    if len(candidates) == 1:
        return bits.card(candidates[0])
    now = sight.position()

    def worth(card: int, deal: Deal) -> float:
        return value(now.with_hands(deal).finish(policy, card, stakes))

    samples = deals(sight, affordable(sight, len(candidates), budget, most_deals), chance, weigh)
    return bits.card(best_of(candidates, samples, worth))
