"""Hold'em: one computer against fixed styles, taking each seat in turn on each deal.

Results are big blinds a hand, less the luck of the board: as cards are turned up, the change in the
computer's share of the pot is taken off. That averages nothing, and scores an all-in at its equity.
"""

import random
import statistics
from functools import lru_cache
from itertools import combinations

import click

from cards.fair import Shuffler
from cards.holdem import Holdem, Rules, easy, ranges, ranking, strength, strong
from cards.holdem.known import known
from tests.bench.players.common import Timed, mean_and_error, play_hand
from tests.bench.players.holdem_styles import (
    CAREFUL,
    RECKLESS,
    Spot,
    always_all_in,
    bets_when_checked_to,
    push_or_fold,
    random_moves,
    small_stabs,
    tight_value_only,
)

GAME, DEALS, FIRST_SEED = Holdem(), 1000, 1_000_000
RUN_OUTS = 300


@lru_cache(maxsize=256)  # one deal comes to the same positions against many styles
def _strong_move(seen, raises):
    return strong.decide(seen, raises).move


def strong_computer(spot):
    return _strong_move(spot.known, spot.choices[-1].amount)


def easy_computer(spot):
    return easy.choose(spot.known, spot.choices[-1].amount)


@lru_cache(maxsize=256)
def shares(holdings, board):
    """Of the pot, over every run-out or a fair sample of them."""
    evaluate, turned = ranking.evaluator(), ranking.numbers(board)
    held = [ranking.numbers(cards) for cards in holdings]
    unseen = sorted(set(range(52)).difference(turned, *held))
    if len(board) > 3:
        run_outs = list(combinations(unseen, 5 - len(board)))
    else:
        rng = random.Random(str((held, turned)))
        run_outs = [rng.sample(unseen, 5 - len(board)) for _ in range(RUN_OUTS)]
    won = [0.0] * len(held)
    for rest in run_outs:
        ranks = [evaluate(*cards, *turned, *rest) for cards in held]
        best = min(ranks)
        for place, rank in enumerate(ranks):
            won[place] += (rank == best) / ranks.count(best)
    return [each / len(run_outs) for each in won]


def luck(before, after, seat):
    """The chips that the cards turned up between two states of a hand were worth to `seat`."""
    if after.board == before.board:
        return 0
    # The showdown may have mucked a hand that saw these cards.
    live = [each for each in before.live if after.players[each].did != "folded"]
    if seat not in live:
        return 0
    holdings, place = tuple(before.players[each].cards for each in live), live.index(seat)
    was, now = (shares(holdings, hand.board)[place] for hand in (before, after))
    return after.pot * (now - was)


def big_blinds_won(start, shuffler, computer, seat, style, seed):
    state, rng, lucky = start, random.Random(seed), 0
    while state.playing:
        hand, turn = state.hand, state.hand.to_act[0]
        spot = Spot(known(hand, turn, "strong"), GAME.choices(state, turn), rng)
        move = (computer if turn == seat else style)(spot)
        state = GAME.apply(state, turn, move, shuffler).state
        lucky += luck(hand, state.hand, seat)
    return (state.scores[seat] - state.rules.stack - lucky) / state.rules.big_blind


def match(computer, styles, seeds, players=2, depth=50):
    """For each style, the computer's mean result on each deal."""
    seats, results = range(1, players + 1), {style: [] for style in styles}
    for seed in seeds:
        shuffler = Shuffler(seed)
        start = GAME.start(Rules(stack=20 * depth), seats, shuffler).state
        for style in styles:
            won = [big_blinds_won(start, shuffler, computer, seat, style, seed) for seat in seats]
            results[style].append(statistics.fmean(won))
    return results


def report(computer, styles, seeds, players=2, depth=50):
    click.echo(f"  {_name(computer)}, {players} players, {depth} big blinds, {len(seeds)} deals")
    for style, won in match(computer, styles, seeds, players, depth).items():
        click.echo(f"    {_name(style)}: {mean_and_error(won)}")


def _name(player):
    return player.__name__.replace("_", " ")


def time_moves(seeds, players):
    computer, seats = Timed(GAME), range(1, players + 1)

    def unprepared(state, seat):
        # At a table, other tables' hands push this one out of the caches.
        ranges._after.cache_clear()
        strength.best_first.cache_clear()
        return computer(state, seat)

    for seed in seeds:
        shuffler = Shuffler(seed)
        state = GAME.start(Rules(), seats, shuffler).state
        play_hand(GAME, state, shuffler, dict.fromkeys(seats, unprepared))
    click.echo(f"  strong computer, {players} players")
    computer.report()


def measure(scale):
    def seeds(share):
        return range(FIRST_SEED, FIRST_SEED + max(round(DEALS * scale * share), 2))

    crowd = (easy_computer, tight_value_only, bets_when_checked_to)
    report(strong_computer, crowd, seeds(0.12), players=6)
    report(strong_computer, crowd, seeds(0.25), players=3)
    report(strong_computer, (easy_computer, push_or_fold), seeds(0.2), players=6, depth=10)
    short = (easy_computer, push_or_fold, always_all_in, tight_value_only, bets_when_checked_to)
    report(strong_computer, short, seeds(0.5), depth=10)
    report(strong_computer, (easy_computer, *CAREFUL), seeds(1))
    report(strong_computer, RECKLESS, seeds(0.4))
    report(easy_computer, (random_moves, small_stabs, bets_when_checked_to), seeds(1))
    for players in (2, 6):
        time_moves(seeds(0.06), players)
