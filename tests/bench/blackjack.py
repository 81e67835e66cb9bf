"""Blackjack's benchmarks, and the slow job of deriving the strategy from the coach.

python -m tests.bench.blackjack              # time the coach and the simulator
python -m tests.bench.blackjack departures   # write cards/blackjack/departures.py anew
"""

import os
import subprocess
import sys
import textwrap
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from cards.blackjack import departures
from cards.blackjack.counting import SIGNS, VALUES, score
from cards.blackjack.odds import Odds, shoe_without
from cards.blackjack.rules import MOST_DECKS, MOST_HANDS
from cards.blackjack.strategy import chart_entry

HEADER = '''\
"""Every hand whose best play is not the chart's. Do not edit: the coach wrote it, through
`python -m tests.bench.blackjack departures`.

A line gives an upcard and an entry as in the chart; the numbers of decks for which it holds when
the dealer stands on soft 17, then when she hits it; and the hands.
"""

'''
HINT = """
from cards.blackjack.coach import Decision
Decision(({0}, {0}), 2, ("hit", "stand", "double", "split", "surrender"), 8, True, True, 3).solve()
"""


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


def measure(what, *arguments):
    """Time a new Python process, with the CPU seconds of its children."""
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{what} failed"
    wall, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    print(f"{what}: {wall:.2f} s, {cpu:.2f} s of CPU, peak {usage.ru_maxrss / 1024:.0f} MB")


def benchmark():
    measure("Hint for 2 2 against a 2", "-c", HINT.format(2))
    measure("Hint for A A against a 2", "-c", HINT.format(1))
    command = "from bot.cli.simulate import simulate; simulate()"
    measure("A million rounds", "-c", command, "--rounds", "1000000", "--seed", "1", "--json")


if __name__ == "__main__":
    write_departures() if sys.argv[1:] == ["departures"] else benchmark()
