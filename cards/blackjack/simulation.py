"""One player against the real games, round after round, to measure the odds."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from math import sqrt

from msgspec import Struct

from cards.blackjack import casino, counting, simple
from cards.blackjack.dealer import Dealer
from cards.blackjack.strategy import best_play
from cards.fair import Shuffler
from cards.moves import Move
from cards.seats import Seat

SEAT = Seat(1)
BATCH_ROUNDS = 10_000  # a batch starts on a new shoe, so it must be many shoes long


class _QuietDealer(Dealer):
    def _tell_result(self) -> None:
        """Nobody reads it, and it is the dearest sentence of a round."""


class _QuietCasino(casino.CasinoBlackjack):
    _dealer = _QuietDealer


class Batch(Struct, frozen=True):
    """A share of a run. Its results depend on nothing else, so any process may play it."""

    rules: simple.Rules | casino.Rules
    rounds: int
    seed: int
    hit_below: int | None = None  # in place of the best strategy
    fresh_shoe: bool = False

    def play(self) -> Counter[float]:
        """How many rounds ended with each gain, in first bets."""
        if isinstance(self.rules, simple.Rules):
            return Counter(self._simple_rounds(self.rules))
        return Counter(self._casino_rounds(self.rules))

    def _simple_rounds(self, rules: simple.Rules) -> Iterator[float]:
        game, shuffler = simple.SimpleBlackjack(), Shuffler(self.seed)
        below = simple.BEST_HIT_BELOW if self.hit_below is None else self.hit_below
        for _ in range(self.rounds):
            state = game.start(rules, [SEAT], shuffler).state
            while state.to_play:
                verb = "hit" if simple.total(state.hands[SEAT]) < below else "stay"
                state = game.apply(state, SEAT, Move(verb), shuffler).state
            yield 1 if state.has_won(SEAT) else -1

    def _casino_rounds(self, rules: casino.Rules) -> Iterator[float]:
        game, shuffler = _QuietCasino(), Shuffler(self.seed)
        opening = state = game.start(rules, [SEAT], shuffler).state
        for _ in range(self.rounds):
            if self.fresh_shoe:
                state = opening
            chips, verb = 0, "repeat"
            while verb:
                step = game.apply(state, SEAT, Move(verb), shuffler)
                for transfer in step.transfers:
                    chips += transfer.amount
                state, verb = step.state, self._casino_play(step.state)
            yield chips / rules.min_bet

    def _casino_play(self, state: casino.State) -> str:
        """The next verb, or none when the round is over."""
        decision = casino.decision(state, SEAT)
        if decision is None:
            return ""
        if self.hit_below is None or "hit" not in decision.verbs:
            return best_play(decision)
        return "hit" if counting.score(decision.hand)[0] < self.hit_below else "stand"


def batches(run: Batch) -> Iterator[Batch]:
    """A long run in parts, which are the same however many processes share them."""
    for first in range(0, run.rounds, BATCH_ROUNDS):
        seed = int.from_bytes(hashlib.sha256(f"{run.seed} {first}".encode()).digest())
        rounds = min(BATCH_ROUNDS, run.rounds - first)
        yield Batch(run.rules, rounds, seed, run.hit_below, run.fresh_shoe)


class Summary(Struct, frozen=True):
    rounds: int
    win_rate: float  # the share of rounds that end in a gain
    edge: float  # the house's, as a fraction of the first bet
    stderr: float  # of the edge


def summarise(gains: Counter[float]) -> Summary:
    rounds = gains.total()
    # Sorted, since a sum of floats depends on its order and batches end in any.
    outcomes = sorted(gains.items())
    edge = sum(-gain * times for gain, times in outcomes) / rounds
    variance = sum((gain + edge) ** 2 * times for gain, times in outcomes) / max(rounds - 1, 1)
    wins = sum(times for gain, times in outcomes if gain > 0)
    return Summary(rounds, wins / rounds, edge, sqrt(variance / rounds))
