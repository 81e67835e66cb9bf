"""Gin Rummy: one computer against other players, taking each seat in turn on each deal."""

import random
import statistics

import click
import pyspiel

from cards.fair import Shuffler
from cards.gin import Gin, Rules
from cards.gin.computer import easy_move
from tests.bench.players.common import Timed, at_random, mean_and_error, play_hand
from tests.rules.oracles import gin as spiel

GAME, SEATS = Gin(), (1, 2)
DEALS, FEW_DEALS = 1500, 100


def against_simple_bot(computer, seat, seed):
    """The points that `seat` gains or loses: as our rules score it, and as open-spiel does.

    The bot never lays off. Our rules do that for it, so they are the harder test.
    """
    shuffler = Shuffler(seed)
    state = GAME.start(Rules(), SEATS, shuffler).state
    theirs = spiel.dealt_like(state)
    bot = pyspiel.make_simple_gin_rummy_bot(theirs.get_game().get_parameters(), 2 - seat)
    while state.playing:
        hand = state.hand
        if hand.turn == seat:
            move = computer(state, seat)
        else:
            move = spiel.moves_on_offer(state).get(bot.step(theirs))
            move = move or GAME.timeout_move(state, hand.turn)  # it threw back what it took
        state = GAME.apply(state, hand.turn, move, shuffler).state
        spiel.play(theirs, spiel.number_of(move))
        if move.verb == "draw":
            theirs.apply_action(spiel.action(hand.stock[0]))
    gain, shown = gain_of(seat, state), state.hand.showdown
    if not shown or state.hand.turn != seat:
        return gain, gain
    spiel.play(theirs, spiel.action(shown.discard))
    spiel.lay_out(theirs, shown.knocker)
    while not theirs.is_terminal():
        theirs.apply_action(bot.step(theirs))
    return gain, theirs.returns()[seat - 1]


def against(opponent, computer, level, seat, seed):
    shuffler = Shuffler(seed)
    state = GAME.start(Rules(level=level), SEATS, shuffler).state
    return gain_of(seat, play_hand(GAME, state, shuffler, {seat: computer, 3 - seat: opponent}))


def gain_of(seat, state):
    return state.scores[seat] - state.scores[3 - seat]


def report(name, deals):
    """`deals` has the gains from both seats, which are not independent."""
    won = [sum(gain > 0 for gain in gains) for gains in deals]
    decided = [sum(gain != 0 for gain in gains) for gains in deals]
    share = sum(won) / sum(decided)
    spread = statistics.stdev(w - share * d for w, d in zip(won, decided, strict=True))
    error = spread * len(deals) ** 0.5 / sum(decided)
    points = mean_and_error([statistics.fmean(gains) for gains in deals])
    click.echo(
        f"  {name}: wins {100 * share:.1f} ± {100 * error:.1f}% of {sum(decided):,} decided hands "
        f"in {2 * len(deals):,}, and {points} points a hand"
    )


def measure(scale):
    strong, easy, rng = Timed(GAME), Timed(GAME), random.Random(0)
    many, few = range(round(DEALS * scale)), range(round(FEW_DEALS * scale))
    deals = [[against_simple_bot(strong, seat, seed) for seat in SEATS] for seed in many]
    for name, scoring in (("as it plays", 1), ("with its lay-offs made for it", 0)):
        report(f"strong against the simple bot, {name}", [[g[scoring] for g in d] for d in deals])

    def easy_player(state, seat):
        return easy_move(GAME.view(state, seat).known)

    def random_player(state, seat):
        return at_random(GAME.choices(state, seat), rng)

    for level, computer, name, opponent in (
        ("strong", strong, "easy", easy_player),
        ("easy", easy, "random play", random_player),
    ):
        deals = [[against(opponent, computer, level, seat, seed) for seat in SEATS] for seed in few]
        report(f"{level} against {name}", deals)
        computer.report()
