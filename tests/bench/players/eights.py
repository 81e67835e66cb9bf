"""Crazy Eights: one computer against simpler players, taking each seat in turn on each deal."""

import random
import statistics

import click

from cards.eights import Eights
from cards.fair import Shuffler
from tests.bench.players.common import Timed, at_random, mean_and_error, play_hand

GAME, DEALS = Eights(), 1000


def random_card(choices, rng):
    """Never draws or passes while holding a card that fits."""
    return at_random([choice for choice in choices if choice.cards] or choices, rng)


def percent_won(computer, seat, opponent, seats, seed):
    rng, shuffler = random.Random(seed), Shuffler(seed)
    others = dict.fromkeys(seats, lambda state, seat: opponent(GAME.choices(state, seat), rng))
    state = GAME.start(GAME.rules_type(), seats, shuffler).state
    gains = play_hand(GAME, state, shuffler, others | {seat: computer}).hand.gains
    return 100 * (seat in gains) / len(gains)


def measure(scale):
    computer = Timed(GAME)
    for opponent in (at_random, random_card):
        for seats in ((1, 2), (1, 2, 3, 4)):
            won = [
                statistics.fmean(percent_won(computer, s, opponent, seats, seed) for s in seats)
                for seed in range(round(DEALS * scale))
            ]
            name = opponent.__name__.replace("_", " ")
            click.echo(f"  {len(seats)} players, {name}: wins {mean_and_error(won)}% of hands")
    computer.report()
