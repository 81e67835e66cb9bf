"""Cribbage: discards against an exact enumeration, and whole games with the seats rotated."""

import random
import statistics
from functools import cache
from itertools import chain, combinations

import click
import numpy as np

from cards.card import JACK, PACK, SUITS
from cards.cribbage import Cribbage, Rules, computer
from cards.fair import Shuffler
from tests.bench.players.common import Timed, at_random, mean_and_error, play_game, play_hand

GAME = Cribbage()
FIRST_SEED = 10_000  # the lower ones are for trying things out
DISCARDS = {2: 150, 3: 15, 4: 15}  # deals, by the number of players
GAMES = {2: 100, 3: 15, 4: 20}
AGAINST_RANDOM, PEGGING = 50, 250


@cache
def points_by_ranks():
    """Fifteens, pairs and runs for any five ranks from 0 to 12. It shares no code with `count`."""
    ranks = np.indices((13,) * 5, dtype=np.int8)
    points, longest_found = np.zeros(ranks.shape[1:], int), np.zeros(ranks.shape[1:], bool)
    for size in (5, 4, 3, 2):
        runs = np.zeros_like(points)
        for places in combinations(range(5), size):
            some = np.sort(ranks[list(places)], axis=0)
            points += 2 * (np.minimum(some + 1, 10).sum(axis=0) == 15)
            if size == 2:
                points += 2 * (some[0] == some[1])
            else:
                runs += (np.diff(some, axis=0) == 1).all(axis=0)
        points += size * runs * ~longest_found
        longest_found |= runs > 0
    return points


@cache
def draws(cards, size):
    """Every choice of `size` among that many cards, as a row of places for each card drawn."""
    places = np.fromiter(chain.from_iterable(combinations(range(cards), size)), int)
    return places.reshape(-1, size).T.copy()


def average_count(cards, unseen, crib):
    """Over every way to make five cards of these, with each drawn card as the starter in turn."""
    drawn = draws(len(unseen), 5 - len(cards))
    ranks = [card.rank - 1 for card in cards]
    ranks += list(np.array([card.rank - 1 for card in unseen])[drawn])
    suits = [SUITS.index(card.suit) for card in cards]
    suits += list(np.array([SUITS.index(card.suit) for card in unseen], np.int8)[drawn])
    by_suit = []
    for starter in range(len(cards), 5):
        hand = [place for place in range(5) if place != starter]
        nobs = sum((ranks[each] == JACK - 1) & (suits[each] == suits[starter]) for each in hand)
        four = sum(suits[each] == suits[0] for each in hand) == 4
        five = four & (suits[starter] == suits[0])
        by_suit.append(np.mean(nobs + (5 * five if crib else 4 * four + five)))
    return points_by_ranks()[tuple(ranks)].mean() + statistics.fmean(by_suit)


def expected_counts(hand, own_crib):
    """For each discard, the hand's average count with the crib's added or taken away."""
    unseen = [card for card in PACK if card not in hand]
    return {
        frozenset(given): average_count([card for card in hand if card not in given], unseen, False)
        + (1 if own_crib else -1) * average_count(given, unseen, True)
        for given in combinations(hand, len(hand) - 4)
    }


def easy(state, seat):
    return computer.easy_move(GAME.view(state, seat).known)


def randomly(seed):
    rng = random.Random(seed)
    return lambda state, seat: at_random(GAME.choices(state, seat), rng)


def seeds(deals, scale):
    return range(FIRST_SEED, FIRST_SEED + max(2, round(deals * scale)))


def measure_discards(players, scale):
    seats = tuple(range(1, players + 1))
    lost = {"strong": [], "easy": []}
    for seed in seeds(DISCARDS[players], scale):
        state = GAME.start(Rules(), seats, Shuffler(seed)).state
        for seat in (seats[0], state.dealer):
            counts = expected_counts(state.hands[seat], own_crib=seat == state.dealer)
            strong = GAME.computer_move(GAME.view(state, seat), GAME.choices(state, seat))
            for level, move in (("strong", strong), ("easy", easy(state, seat))):
                lost[level].append(max(counts.values()) - counts[frozenset(move.cards)])
    for level, points in lost.items():
        click.echo(
            f"  {players} players, {len(points)} {level} discards: {mean_and_error(points)} points"
            f" below the best, and at worst {max(points):.2f}"
        )


def percent_won(player, opponent, players, seed):
    """On one run of decks, from each side of the table in turn."""
    seats, won = tuple(range(1, players + 1)), []
    for side in GAME.start(Rules(), seats, Shuffler(seed)).state.sides:
        shuffler = Shuffler(seed)
        table = {seat: player if seat in side else opponent for seat in seats}
        state = play_game(GAME, GAME.start(Rules(), seats, shuffler).state, shuffler, table)
        won.append(100 * (state.scores[side[0]] == state.rules.target))
    return statistics.fmean(won)


def gain_by_searching(seed):
    """Points a hand over the rule of thumb that plays for the silent, with the same discards."""

    def searching(state, seat):
        known = GAME.view(state, seat).known
        return computer.quick_move(known) if known.discarding else computer.strong_move(known)

    gains = []
    for ours, theirs in ((1, 2), (2, 1)):
        shuffler = Shuffler(seed)
        state = GAME.start(Rules(), (1, 2), shuffler).state
        scores = play_hand(
            GAME, state, shuffler, {ours: searching, theirs: GAME.silent_turn}
        ).scores
        gains.append(scores[ours] - scores[theirs])
    return statistics.fmean(gains)


def measure(scale):
    for players in DISCARDS:
        measure_discards(players, scale)
    gains = [gain_by_searching(seed) for seed in seeds(PEGGING, scale)]
    click.echo(f"  2 players, pegging against a rule of thumb: {mean_and_error(gains)} a hand")
    for players, deals in GAMES.items():
        strong = Timed(GAME)
        won = [percent_won(strong, easy, players, seed) for seed in seeds(deals, scale)]
        click.echo(
            f"  {players} players, strong against easy, {len(won)} runs of decks:"
            f" wins {mean_and_error(won)}% of games"
        )
        strong.report()
    won = [percent_won(easy, randomly(seed), 2, seed) for seed in seeds(AGAINST_RANDOM, scale)]
    click.echo(f"  2 players, easy against random: wins {mean_and_error(won)}% of games")
