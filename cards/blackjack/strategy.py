"""The coach's best play without the coach's wait: a chart, and the hands that depart from it.

An entry lists plays in order of preference, and the first legal one is taken: Hit, Stand, Double,
sUrrender, sPlit, and `p` to split only where doubling after it is allowed.
"""

from functools import cache

from cards.blackjack.coach import Decision
from cards.blackjack.counting import SIGNS, Values, score
from cards.blackjack.departures import DEPARTURES

_VERBS = {"H": "hit", "S": "stand", "D": "double", "U": "surrender", "P": "split", "p": "split"}
_VALUES = {sign: value for value, sign in SIGNS.items()}

# Basic strategy for a large shoe and a dealer who stands on soft 17.
_CHART = """
         2   3   4   5   6   7   8   9   T   A
hard 8   H   H   H   H   H   H   H   H   H   H
hard 9   H   DH  DH  DH  DH  H   H   H   H   H
hard 10  DH  DH  DH  DH  DH  DH  DH  DH  H   H
hard 11  DH  DH  DH  DH  DH  DH  DH  DH  DH  H
hard 12  H   H   S   S   S   H   H   H   H   H
hard 13  S   S   S   S   S   H   H   H   H   H
hard 14  S   S   S   S   S   H   H   H   H   H
hard 15  S   S   S   S   S   H   H   H   UH  H
hard 16  S   S   S   S   S   H   H   UH  UH  UH
hard 17  S   S   S   S   S   S   S   S   S   S
soft 13  H   H   H   DH  DH  H   H   H   H   H
soft 14  H   H   H   DH  DH  H   H   H   H   H
soft 15  H   H   DH  DH  DH  H   H   H   H   H
soft 16  H   H   DH  DH  DH  H   H   H   H   H
soft 17  H   DH  DH  DH  DH  H   H   H   H   H
soft 18  S   DS  DS  DS  DS  S   S   H   H   H
soft 19  S   S   S   S   S   S   S   S   S   S
pair 2   pH  pH  PH  PH  PH  PH  H   H   H   H
pair 3   pH  pH  PH  PH  PH  PH  H   H   H   H
pair 4   H   H   H   pH  pH  H   H   H   H   H
pair 6   pH  PH  PS  PS  PS  H   H   H   H   H
pair 7   PS  PS  PS  PS  PS  PH  H   H   H   H
pair 8   PS  PS  PS  PS  PS  PH  PH  PH  PUH PUH
pair 9   PS  PS  PS  PS  PS  S   PS  PS  S   S
pair A   PH  PH  PH  PDH PDH PH  PH  PH  PH  PH
"""


def best_play(decision: Decision) -> str:
    if "decline" in decision.verbs:
        return "decline"
    departures = _departures(decision.decks, decision.hit_soft_17)
    hand, upcard = decision.hand, decision.upcard
    for letter in departures.get((hand, upcard)) or chart_entry(hand, upcard):
        if _VERBS[letter] in decision.verbs and (letter != "p" or decision.double_after_split):
            break
    return _VERBS[letter]


def chart_entry(hand: Values, upcard: int) -> str:
    chart = _chart()
    if len(hand) == 2 and hand[0] == hand[1] and (pair := chart.get(f"pair {SIGNS[hand[0]]}")):
        return pair[upcard]
    points, soft = score(hand)
    # The first and last row of each kind stand for all beyond them.
    row = f"soft {min(points, 19)}" if soft else f"hard {max(8, min(points, 17))}"
    return chart[row][upcard]


@cache
def _chart() -> dict[str, dict[int, str]]:
    signs, *rows = (line.split() for line in _CHART.strip().splitlines())
    upcards = [_VALUES[sign] for sign in signs]
    return {" ".join(row[:2]): dict(zip(upcards, row[2:], strict=True)) for row in rows}


@cache
def _departures(decks: int, hit_soft_17: bool) -> dict[tuple[Values, int], str]:
    entries = {}
    for line in DEPARTURES.strip().splitlines():
        upcard, entry, standing, hitting, *hands = line.split()
        if str(decks) in (hitting if hit_soft_17 else standing):
            for hand in hands:
                entries[tuple(sorted(_VALUES[sign] for sign in hand)), _VALUES[upcard]] = entry
    return entries
