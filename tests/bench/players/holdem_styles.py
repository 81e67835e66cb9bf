"""Fixed ways of playing Hold'em, each aimed at a weakness that a computer might have."""

import random
from functools import cache, lru_cache

from cards.holdem import ranking
from cards.moves import Move
from tests.bench.players.common import at_random

POT, ALL_IN = 1, 10**6  # sizes, in pots


@lru_cache(maxsize=256)
def against_any_hand(cards, board):
    """The chance against a random holding. It shares no judgement with the computers."""
    mine, board = ranking.numbers(cards), ranking.numbers(board)
    return _dealt_out(mine, board, 200)


@cache
def _starting_chance(high, low, suited):
    return _dealt_out([high * 4, low * 4 + (not suited)], [], 1000)


def _dealt_out(mine, board, deals):
    evaluate, rng, won = ranking.evaluator(), random.Random(str(mine + board)), 0
    unseen = [card for card in range(52) if card not in mine + board]
    for _ in range(deals):
        first, second, *rest = rng.sample(unseen, 7 - len(board))
        ours, theirs = evaluate(*mine, *board, *rest), evaluate(first, second, *board, *rest)
        won += (ours < theirs) + (ours == theirs) / 2
    return won / deals


class Spot:
    """One decision, as a style sees it."""

    def __init__(self, known, choices, rng):
        self.known, self.choices, self.rng = known, choices, rng
        self.street, self.facing = len(known.board), known.to_call > 0
        self.raises = sum(a.street == self.street and a.raised > 0 for a in known.actions)
        self.call = Move("call" if self.facing else "check")
        self.fold = Move("fold" if self.facing else "check")

    @property
    def chance(self):
        if self.street:
            return against_any_hand(self.known.cards, self.known.board)
        low, high = sorted(ranking.numbers(self.known.cards))
        return _starting_chance(high // 4, low // 4, high % 4 == low % 4)

    def bet(self, pots):
        known, span = self.known, self.choices[-1].amount
        if not span:
            return self.call
        amount = known.to_match + int(pots * (known.pot + known.to_call))
        return Move("raise", amount=min(max(amount, span.least), span.most))

    def honestly(self):
        """Raises very good hands, calls good ones and folds the rest, by the size of the bet."""
        pressure = self.known.to_call / (self.known.to_call + 10 * self.known.big_blind)
        if self.chance > (0.86 + 0.1 * pressure if self.street else 0.64 + 0.2 * pressure):
            return self.bet(POT)
        needed = 0.52 + 0.4 * pressure if self.street else 0.4 + 0.28 * pressure
        return self.call if self.chance > needed else self.fold


def random_moves(spot):
    return at_random(spot.choices, spot.rng)


def always_calls(spot):
    return spot.call


def always_all_in(spot):
    return spot.bet(ALL_IN)


def always_min_raises(spot):
    return spot.bet(0)


def always_bets_the_pot(spot):
    return spot.bet(POT)


def small_stabs(spot):
    """The least bet or first raise with anything, and honest once resisted."""
    return spot.honestly() if spot.raises else spot.bet(0)


def bets_when_checked_to(spot):
    return spot.honestly() if spot.raises else spot.bet(0.6)


def over_bets(spot):
    return spot.honestly() if spot.raises else spot.bet(2)


def three_bets_everything(spot):
    if not spot.street and spot.raises == 1:
        return spot.bet(POT)
    return bets_when_checked_to(spot)


def check_raises(spot):
    """Checks after the flop, and raises any bet."""
    if not spot.street:
        return spot.honestly()
    if spot.raises == 1:
        return spot.bet(0.75)
    return spot.honestly() if spot.facing else spot.call


def floats(spot):
    """Calls as far as the turn with anything, then bets when it can."""
    if spot.street <= 3 and spot.raises <= 1:
        return spot.call
    return spot.honestly() if spot.facing else spot.bet(0.75)


def bluffs_the_river(spot):
    if spot.street == 5 and not spot.facing:
        return spot.bet(1.5)
    return spot.honestly()


def tight_value_only(spot):
    if spot.chance > (0.85 if spot.street else 0.62):
        return spot.bet(POT) if spot.raises < 2 else spot.honestly()
    return spot.honestly() if spot.chance > (0.7 if spot.street else 0.55) else spot.fold


def loose_value_only(spot):
    """Sees most flops and never bluffs, so it profits from a player who calls too much."""
    if not spot.raises and spot.chance > (0.68 if spot.street else 0.5):
        return spot.bet(POT if spot.street else 0.5)
    return spot.honestly() if spot.raises else spot.call


def over_bets_for_value(spot):
    if spot.street and spot.chance > 0.88:
        return spot.bet(3)
    return spot.honestly() if spot.raises else spot.call


def traps(spot):
    """Only calls with its good hands until the river."""
    move = spot.honestly()
    return spot.call if move.amount and spot.street < 5 else move


def push_or_fold(spot):
    """All in with a share of hands that grows as the stacks shrink."""
    depth = spot.known.most_at_stake / spot.known.big_blind
    needed = 0.8 if spot.street else min(0.42 + 0.006 * depth, 0.56) + 0.04 * spot.raises
    return spot.bet(ALL_IN) if spot.chance > needed else spot.fold


# The careful styles come closer, so they need more deals.
CAREFUL = (
    small_stabs,
    bets_when_checked_to,
    three_bets_everything,
    tight_value_only,
    loose_value_only,
    over_bets_for_value,
    traps,
    push_or_fold,
)
RECKLESS = (
    always_calls,
    always_all_in,
    always_min_raises,
    always_bets_the_pot,
    over_bets,
    check_raises,
    floats,
    bluffs_the_river,
)
