"""Count every Cribbage hand, against published figures: python -m tests.bench.cribbage_counts"""

from collections import Counter
from itertools import combinations

import click

from cards.card import PACK
from cards.cribbage import count

# From Steven S. Lumetta, "Amusing Cribbage Facts": how many of the 12,994,800 ways to hold four
# cards and a starter give each count.
# fmt: off
HANDS_BY_COUNT = {
    0: 1_009_008, 1: 99_792, 2: 2_813_796, 3: 505_008, 4: 2_855_676, 5: 697_508, 6: 1_800_268,
    7: 751_324, 8: 1_137_236, 9: 361_224, 10: 388_740, 11: 51_680, 12: 317_340, 13: 19_656,
    14: 90_100, 15: 9_168, 16: 58_248, 17: 11_196, 18: 2_708, 20: 8_068, 21: 2_496, 22: 444,
    23: 356, 24: 3_680, 28: 76, 29: 4,
}
# fmt: on
CRIBS_THAT_COUNT_ZERO = 1_022_208  # from Wikipedia, "Cribbage statistics"


@click.command(help=__doc__)
def main():
    hands, empty_cribs = Counter(), 0
    for hand in combinations(PACK, 4):
        held = set(hand)
        starters = [card for card in PACK if card not in held]
        counts = [count(hand, starter) for starter in starters]
        hands.update(counts)
        # Only a hand of one suit can count less as a crib.
        one_suit = len({card.suit for card in hand}) == 1
        for starter, points in zip(starters, counts, strict=True):
            if one_suit or not points:
                empty_cribs += not count(hand, starter, crib=True)
    if hands != Counter(HANDS_BY_COUNT) or empty_cribs != CRIBS_THAT_COUNT_ZERO:
        found = dict(sorted(hands.items()))
        raise click.ClickException(f"the counts differ: {found}, and {empty_cribs} empty cribs")
    click.echo(f"cribbage: {hands.total():,} counts agree ({empty_cribs:,} cribs count nothing)")


if __name__ == "__main__":
    main()
