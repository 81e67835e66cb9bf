"""Who sits with whom. Players are known here by their places in the night's list."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations, islice


def tables_needed(players: int, seats: int) -> int:
    return math.ceil(players / seats)


def tables(ranked: Sequence[int], seats: int, met: Mapping[int, Sequence[int]]) -> list[list[int]]:
    """Neighbours in `ranked` sit together, unless a swap spares a repeat: the nearest first."""
    count, waiting = tables_needed(len(ranked), seats), iter(ranked)
    sizes = [len(ranked) // count + (at < len(ranked) % count) for at in range(count)]
    drawn = [list(islice(waiting, size)) for size in sizes]
    table_of = {player: table for table in drawn for player in table}
    pairs = sorted(combinations(range(len(ranked)), 2), key=lambda pair: pair[1] - pair[0])

    def repeats(player: int, instead_of: int) -> int:
        return sum(met[player].count(each) for each in table_of[instead_of] if each != instead_of)

    swapped = True
    while swapped:
        swapped = False
        for one, other in ((ranked[high], ranked[low]) for high, low in pairs):
            here, there = table_of[one], table_of[other]
            before = repeats(one, one) + repeats(other, other)
            if here is not there and repeats(one, other) + repeats(other, one) < before:
                here[here.index(one)], there[there.index(other)] = other, one
                table_of[one], table_of[other], swapped = there, here, True
    return drawn
