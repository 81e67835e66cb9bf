"""One computer player against simpler ones: python -m tests.bench.computers [GAME ...]

Every hand is a new game from its own seed, and the computer takes each seat in turn.
"""

import math
import random
import statistics
import time

import click

from cards import eights, hearts, holdem
from cards.fair import Shuffler
from cards.moves import Move


def at_random(choices, rng):
    """Any legal move: each card is as likely as each verb that takes none."""
    weights = [len(choice.cards.among) if choice.cards else 1 for choice in choices]
    (choice,) = rng.choices(choices, weights)
    pick, span = choice.cards, choice.amount
    cards = tuple(rng.sample(pick.among, pick.most)) if pick else ()
    return Move(choice.verb, cards, rng.randint(span.least, span.most) if span else None)


def random_card(choices, rng):
    """Never draws or passes while holding a card that fits."""
    return at_random([choice for choice in choices if choice.cards] or choices, rng)


def always_calls(choices, rng):
    return next(Move(choice.verb) for choice in choices if choice.verb in ("check", "call"))


def always_all_in(choices, rng):
    span = choices[-1].amount
    return Move("raise", amount=span.most) if span else always_calls(choices, rng)


def big_blinds_won(state, seat):
    return (state.scores[seat] - state.rules.stack) / state.rules.big_blind


def percent_won(state, seat):
    return 100 * (seat in state.hand.gains) / len(state.hand.gains)


def points_taken(state, seat):
    return state.scores[seat]


MATCHES = {
    "holdem": (holdem.Holdem(), big_blinds_won, (2, 6), (at_random, always_calls, always_all_in)),
    "eights": (eights.Eights(), percent_won, (2, 4), (at_random, random_card)),
    "hearts": (hearts.Hearts(), points_taken, (3, 4, 6), (at_random,)),
}


def play(game, players, computer, opponent, seed, thinking):
    rng, shuffler = random.Random(seed), Shuffler(seed)
    state = game.start(game.rules_type(), range(1, players + 1), shuffler).state
    while state.playing:
        seat = game.waiting_on(state)[0]
        choices = game.choices(state, seat)
        if seat == computer:
            view = game.view(state, seat)
            began = time.thread_time()
            move = game.computer_move(view, choices)
            thinking.append(time.thread_time() - began)
        else:
            move = opponent(choices, rng)
        state = game.apply(state, seat, move, shuffler).state
    return state


def mean_and_error(values):
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.2f} ± {error:.2f}"


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(MATCHES)))
@click.option("--hands", default=2000, show_default=True)
def main(games, hands):
    for name in games or MATCHES:
        game, measure, sizes, opponents = MATCHES[name]
        click.echo(f"{game.title}: {measure.__name__.replace('_', ' ')}, ± one standard error")
        thinking = []
        for opponent in opponents:
            for players in sizes:
                ours, theirs = [], []
                for seed in range(hands):
                    computer = seed % players + 1
                    state = play(game, players, computer, opponent, seed, thinking)
                    results = {seat: measure(state, seat) for seat in state.scores}
                    ours.append(results.pop(computer))
                    theirs.append(statistics.fmean(results.values()))
                click.echo(
                    f"  {players} players, {opponent.__name__.replace('_', ' ')}: "
                    f"computer {mean_and_error(ours)}, each other {mean_and_error(theirs)}"
                )
        mean, slow = statistics.fmean(thinking), statistics.quantiles(thinking, n=100)[-1]
        click.echo(f"  a move takes {mean * 1e6:.0f} µs, and 99% take under {slow * 1e6:.0f} µs")


if __name__ == "__main__":
    main()
