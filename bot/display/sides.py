"""Who plays with whom, and how their pegs stand."""

from collections.abc import Sequence

from cards.seats import NO_SEAT, Seat
from cards.text import BLANK, Text, joined, sentences, who
from cards.view import Peg, Pegboard, Place

_SKUNK = 30  # holes from the end


def partner_of(seat: Seat, places: Sequence[Place]) -> Seat:
    side = next((each.side for each in places if each.seat == seat), 0)
    others = (each.seat for each in places if side and each.side == side and each.seat != seat)
    return next(others, NO_SEAT)


def sit_opposite(places: Sequence[Place]) -> bool:
    """Whether these are two whole partnerships, which a lobby may not have yet."""
    return [each.side for each in places] in ([1, 2, 1, 2], [2, 1, 2, 1])


def partners(places: Sequence[Place]) -> Text:
    sides = [[who(each.seat) for each in places if each.side == side] for side in (1, 2)]
    larger, other = sorted(sides, key=len, reverse=True)
    if len(larger) < 2:
        return BLANK
    if not other:
        return Text("{players} are partners.", players=joined(larger))
    return Text("{players} play against {others}.", players=joined(larger), others=joined(other))


def skunk_line(board: Pegboard) -> int:
    """The first hole that is safe, or 0 on a board too short to have one."""
    return max(0, board.holes - _SKUNK)


def pegboard(board: Pegboard) -> Text:
    length = Text.plural("The board has {count} hole.", "The board has {count} holes.", board.holes)
    safe = skunk_line(board)
    skunk = Text("The skunk line is at {hole}.", hole=safe) if safe else BLANK
    return sentences(length, skunk, *map(_peg, board.pegs))


def _peg(peg: Peg) -> Text:
    players = joined(map(who, peg.seats))
    if peg.behind == peg.score:
        return Text("{players}: {score}.", players=players, score=peg.score)
    return Text(
        "{players}: {score}, up from {behind}.", players=players, score=peg.score, behind=peg.behind
    )
