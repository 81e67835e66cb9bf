"""Playing a game out between any players, and the figures that come of it."""

import math
import statistics
import time

import click

from cards.moves import Move


def at_random(choices, rng):
    """Any legal move: each card is as likely as each verb that takes none."""
    weights = [len(choice.cards.among) if choice.cards else 1 for choice in choices]
    (choice,) = rng.choices(choices, weights)
    pick, span = choice.cards, choice.amount
    cards = tuple(rng.sample(pick.among, pick.most)) if pick else ()
    amount = rng.randint(span.least, span.most) if span else None
    return Move(choice.verb, cards, amount, choice.target)


class Timed:
    """A game's computer as a player, with the CPU time of each move."""

    def __init__(self, game):
        self.game, self.seconds = game, []

    def __call__(self, state, seat):
        view, choices = self.game.view(state, seat), self.game.choices(state, seat)
        began = time.thread_time()
        move = self.game.computer_move(view, choices)
        self.seconds.append(time.thread_time() - began)
        return move

    def report(self):
        mean, slow = statistics.fmean(self.seconds), statistics.quantiles(self.seconds, n=100)[-1]
        click.echo(f"  a move takes {mean * 1e3:.2f} ms, and 99% take under {slow * 1e3:.1f} ms")


def play_hand(game, state, shuffler, players):
    """`players` has a function of the state and the seat for each seat."""
    while state.playing:
        seat = game.waiting_on(state)[0]
        state = game.apply(state, seat, players[seat](state, seat), shuffler).state
    return state


def play_game(game, state, shuffler, players):
    while game.players(state := play_hand(game, state, shuffler, players)):
        state = game.apply(state, game.waiting_on(state)[0], Move("next"), shuffler).state
    return state


def mean_and_error(values):
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.2f} ± {error:.2f}"
