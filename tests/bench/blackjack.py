"""Blackjack's benchmarks, and the jobs on the coach that are too slow for a test.

python -m tests.bench.blackjack                  # time the coach and the simulator
python -m tests.bench.blackjack splits [N]       # the split estimate's error, with N decks or 6
python -m tests.bench.blackjack strategy [N ...] # the strategy against the coach, on every hand
python -m tests.bench.blackjack departures       # write cards/blackjack/departures.py anew
"""

import os
import subprocess
import sys
import textwrap
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from math import perm
from pathlib import Path

from cards.blackjack import departures
from cards.blackjack.coach import Decision
from cards.blackjack.counting import SIGNS, VALUES, score
from cards.blackjack.odds import Odds, shoe_without
from cards.blackjack.rules import MOST_DECKS, MOST_HANDS
from cards.blackjack.strategy import best_play, chart_entry
from cards.card import ACE

HEADER = '''\
"""Every hand whose best play is not the chart's. Do not edit: the coach wrote it, through
`python -m tests.bench.blackjack departures`.

A line gives an upcard and an entry as in the chart; the numbers of decks for which it holds when
the dealer stands on soft 17, then when she hits it; and the hands.
"""

'''
VERBS = ("hit", "stand", "double", "split", "surrender")


def every_hand(shoe, hand=()):
    """Each hand of 21 or less that `shoe` can supply."""
    if len(hand) >= 2:
        yield hand
    for card in VALUES:
        if card >= max(hand, default=0) and hand.count(card) < shoe[card] and sum(hand) + card < 22:
            yield from every_hand(shoe, (*hand, card))


def coach_entry(odds, hand):
    """The coach's order of preference, as far as the first play that is always legal."""
    worth = {"S": odds.stand(hand), "H": odds.hit(hand)}
    if len(hand) == 2:
        worth |= {"D": odds.double(hand), "U": -0.5}
        if hand[0] == hand[1]:
            worth["p"] = odds.split(hand[0], MOST_HANDS - 1, may_double=True)
            worth["P"] = odds.split(hand[0], MOST_HANDS - 1, may_double=False)
    ranked = "".join(sorted(worth, key=worth.get, reverse=True))
    return ranked[: min(ranked.index("H"), ranked.index("S")) + 1].replace("pP", "P")


def departures_of(decks, hit_soft_17, upcard):
    odds, found = Odds(upcard, decks, hit_soft_17), []
    for hand in every_hand(shoe_without(decks, (upcard,))):
        charted = chart_entry(hand, upcard)
        if score(hand)[0] < 21:
            entry = coach_entry(odds, hand)
            if entry != (charted if len(hand) == 2 else charted[-1]):
                found.append((hand, entry))
    return found


def write_departures():
    tables = list(product(range(1, MOST_DECKS + 1), (False, True), VALUES))
    holds = defaultdict(lambda: ["", ""])
    with ProcessPoolExecutor() as pool:
        results = pool.map(departures_of, *zip(*tables, strict=True))
        for (decks, hit_soft_17, upcard), found in zip(tables, results, strict=True):
            for hand, entry in found:
                holds[upcard, entry, hand][hit_soft_17] += str(decks)
    groups = defaultdict(list)
    for (upcard, entry, hand), (standing, hitting) in holds.items():
        start = f"{SIGNS[upcard]} {entry:4} {standing or '-':8} {hitting or '-':8} "
        groups[start].append("".join(SIGNS[card] for card in reversed(hand)))
    lines = [
        textwrap.fill(" ".join(hands), 100, initial_indent=start, subsequent_indent=start)
        for start, hands in sorted(groups.items())
    ]
    Path(departures.__file__).write_text(
        HEADER + 'DEPARTURES = """\n' + "\n".join(lines) + '\n"""\n'
    )


def disagreements(decks, hit_soft_17, upcard):
    """Each decision that a table can offer where the strategy loses to the coach, and how much."""
    odds, found = Odds(upcard, decks, hit_soft_17), []
    for hand in every_hand(shoe_without(decks, (upcard,))):
        always = {"stand": odds.stand(hand), "hit": odds.hit(hand)}
        offers = [(always, True, 0)]
        if len(hand) == 2:
            double, surrender = {"double": odds.double(hand)}, {"surrender": -0.5}
            offers += [(always | double, True, 0)]
            for das in (True, False):
                pair = hand[0] == hand[1]
                split = {"split": odds.split(hand[0], 3, das)} if pair else {}
                offers += [(always | double | split | more, das, 3) for more in ({}, surrender)]
                for left in (2, 1) if pair and hand[0] != 1 else ():
                    again = {"split": odds.split(hand[0], left, das)}
                    offers += [(always | again | (double if das else {}), das, left)]
        for worth, das, left in offers:
            decision = Decision(hand, upcard, tuple(worth), decks, hit_soft_17, das, left)
            if worth[best_play(decision)] < max(worth.values()):
                found.append((max(worth.values()) - worth[best_play(decision)], decision))
    return found


def check_strategy(shoes):
    tables = list(product(shoes, (False, True), VALUES))
    with ProcessPoolExecutor() as pool:
        results = pool.map(disagreements, *zip(*tables, strict=True))
        found = [each for result in results for each in result]
    for loss, decision in found:
        print(f"{loss:.5f} {decision}")
    print(f"{len(found)} disagreements in {len(tables)} tables")


def careful_split(card, shoe, worth):
    """Splitting to four hands, with every card of the pair that comes out taken from the shoe.

    `shoe` lacks the pair and the upcard. `worth(hand, aside)` is a hand's value with the cards
    `aside` also gone, counting a dealer's blackjack as nothing; so does the result. It is exact
    if a hand is played the same way whatever the others hold.
    """
    size = sum(shoe.values())

    @cache
    def one_hand(may_pair, pairs, others):
        """A hand's worth times the chance that so many cards elsewhere match, and so many not."""
        if others:  # a card that does not match is any card, less one that does
            return one_hand(may_pair, pairs, others - 1) - one_hand(may_pair, pairs + 1, others - 1)
        if pairs > shoe[card]:
            return 0.0
        left = shoe | {card: shoe[card] - pairs}
        total = sum(
            copies * worth(tuple(sorted((card, second))), (card,) * (1 + pairs))
            for second, copies in left.items()
            if copies and (may_pair or second != card)
        )
        return total * perm(shoe[card], pairs) / perm(size, pairs + 1)

    def hands(pairs, others):
        waiting = 2 + pairs - others
        if waiting and card != ACE and 2 + pairs < MOST_HANDS:
            return hands(pairs + 1, others) + hands(pairs, others + 1)
        unpaired = others and others * one_hand(False, pairs, others - 1)
        return unpaired + (waiting and waiting * one_hand(True, pairs, others))

    return hands(0, 0)


def split_errors(decks, upcard):
    """How far the coach's estimate is from `careful_split`, for each pair."""
    odds, errors = Odds(upcard, decks, hit_soft_17=False), []

    def worth(hand, aside):
        plays = [odds._stand] if aside[0] == ACE else [odds._stand, odds._hit, odds._double]
        return max(play(hand, aside) for play in plays)

    for card in VALUES:
        shoe = shoe_without(decks, (upcard, card, card))
        careful = careful_split(card, shoe, worth) / odds._no_blackjack((card, card))
        error = abs(odds.split(card, MOST_HANDS - 1, may_double=True) - careful)
        errors.append((error, f"{SIGNS[card]} {SIGNS[card]} against {SIGNS[upcard]}"))
    return errors


def check_splits(decks):
    with ProcessPoolExecutor() as pool:
        errors = [each for row in pool.map(split_errors, [decks] * 10, VALUES) for each in row]
    error, hand = max(errors)
    print(f"Largest error of {len(errors)} splits, decks {decks}: {error:.4f}, for {hand}")


def measure(what, *arguments):
    """Time a new Python process, with the CPU seconds of its children."""
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{what} failed"
    wall, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    print(f"{what}: {wall:.2f} s, {cpu:.2f} s of CPU, peak {usage.ru_maxrss / 1024:.0f} MB")


def seconds_to_solve(decision):
    started = time.process_time()
    decision.solve()
    return time.process_time() - started


def benchmark():
    # Low pairs can become the most hands, and so can a dealer with many decks who hits soft 17.
    candidates = [
        Decision((card, card), upcard, VERBS, MOST_DECKS, True, True, MOST_HANDS - 1)
        for card, upcard in product((ACE, 2, 3), VALUES)
    ]
    slowest = max(candidates, key=seconds_to_solve)
    hint = f"from cards.blackjack.coach import Decision; {slowest!r}.solve()"
    measure(f"Slowest hint, in a new process ({slowest.describe()})", "-c", hint)
    command = "from bot.cli.simulate import simulate; simulate()"
    million = ("--rounds", "1000000", "--seed", "1", "--json")
    measure("A million default rounds on all cores", "-c", command, *million)


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            benchmark()
        case ["departures"]:
            write_departures()
        case ["strategy", *decks]:
            check_strategy([*map(int, decks)] or range(1, MOST_DECKS + 1))
        case ["splits", *decks]:
            check_splits(int(decks[0]) if decks else 6)
        case _:
            sys.exit(__doc__)
