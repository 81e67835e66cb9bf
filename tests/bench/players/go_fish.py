"""Go Fish: one computer against simpler players, taking each seat in turn on each deal."""

import random
import statistics

import click
from msgspec.structs import replace

from cards.fair import Shuffler
from cards.go_fish import GoFish, Rules
from cards.go_fish.memory import Memory
from cards.moves import Move
from tests.bench.players.common import Timed, at_random, mean_and_error, play_hand

GAME = GoFish()
FIRST_SEED = 1_000_000  # the computers were tuned on lower ones


def random_asking(state, seat, rng):
    return at_random(GAME.choices(state, seat), rng)


def perfect_recall(state, seat, rng):
    """Takes any rank that another player has shown, and otherwise asks at random."""
    hands = Memory(GAME.view(state, seat).known).hands
    for choice in GAME.choices(state, seat):
        for card in choice.cards.among:
            if hands[int(choice.target)].shown[card.rank]:
                return Move(choice.verb, (card,), target=choice.target)
    return random_asking(state, seat, rng)


def easy(state, seat, rng):
    view = GAME.view(replace(state, rules=replace(state.rules, level="easy")), seat)
    return GAME.computer_move(view, GAME.choices(state, seat))


def percent_won(computer, level, seat, opponent, seats, seed):
    rng, shuffler = random.Random(seed), Shuffler(seed)
    others = dict.fromkeys(seats, lambda state, seat: opponent(state, seat, rng))
    state = GAME.start(Rules(level=level), seats, shuffler).state
    scores = play_hand(GAME, state, shuffler, others | {seat: computer}).scores
    best = [each for each in seats if scores[each] == max(scores.values())]
    return 100 * (seat in best) / len(best)


MATCHES = (  # level, opponent, players, deals
    ("strong", random_asking, 2, 1000),
    ("strong", easy, 2, 250),
    ("strong", perfect_recall, 2, 250),
    ("strong", random_asking, 4, 50),
    ("easy", random_asking, 2, 400),
)


def measure(scale):
    computers = {"strong": Timed(GAME), "easy": Timed(GAME)}
    for level, opponent, players, deals in MATCHES:
        seats = range(1, players + 1)
        won = [
            statistics.fmean(
                percent_won(computers[level], level, seat, opponent, seats, seed) for seat in seats
            )
            for seed in range(FIRST_SEED, FIRST_SEED + round(deals * scale))
        ]
        name = opponent.__name__.replace("_", " ")
        click.echo(f"  {level}, {players} players, {name}: wins {mean_and_error(won)}% of games")
    computers["strong"].report()
