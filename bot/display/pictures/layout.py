"""How the middle and the places share the table's height."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from bot.display.pictures.deck import HUGE, LARGE, MEDIUM, SMALL, TINY, Size
from bot.display.pictures.flow import Arrangement, fit, within
from bot.display.pictures.groups import CAPTION, TAG
from bot.display.pictures.places import Row, rows_of, unlabelled
from bot.display.pictures.scene import INNER, MARGIN, WIDTH
from bot.display.reader import Reader
from cards.view import Group, Place

TALLEST = WIDTH  # that fits a phone together with the message's words and buttons
LIMIT = WIDTH * 2  # beyond this, cards are left out
_LEAST_MIDDLE = 300  # of that, however crowded the places are
_OPEN_MIDDLE = LARGE.height + TAG + CAPTION
_BARE_FELT = 96


class _Density(NamedTuple):
    places: tuple[Size, ...]  # the first, unless a place needs a smaller to keep to its height
    middle: tuple[Size, ...]
    labelled: bool = True


_ROOMY = (
    _Density((LARGE, MEDIUM, SMALL), (HUGE, LARGE)),
    _Density((MEDIUM, SMALL), (HUGE, LARGE, MEDIUM)),
    _Density((SMALL,), (HUGE, LARGE, MEDIUM, SMALL)),
)
# The smallest cards, a bare index, are a last resort.
_CROWDED = (
    _Density((SMALL, TINY), (MEDIUM, SMALL)),
    _Density((SMALL, TINY), (MEDIUM, SMALL), labelled=False),
    _Density((TINY,), (MEDIUM, SMALL, TINY), labelled=False),
)
_HEIGHTS = (450, 580, TALLEST)  # for one, two and three rows of places


class Layout(NamedTuple):
    """What lies between the heading and the question."""

    middle: Arrangement
    middle_height: int
    rows: list[Row]

    @property
    def height(self) -> int:
        return self.middle_height + _height(self.rows)


def usual_height(places: Sequence[Place], board: int = 0) -> int:
    return min(TALLEST, _HEIGHTS[_step(places)] + board)


def _step(places: Sequence[Place]) -> int:
    return min((len(places) - 1) // 2, len(_HEIGHTS) - 1)


def fitted(
    middle: Sequence[Group], places: Sequence[Place], bars: int, reader: Reader, board: int = 0
) -> Layout | None:
    """The largest cards with which the picture, `bars` included, fits a phone.

    A picture that changes shape makes the chat jump. So its height follows the number of places,
    which holds through a round, and the cards give way. A pegboard, which is among the `bars`,
    adds its height.
    """

    @cache
    def rows_at(density: _Density) -> list[Row]:
        shown = places if density.labelled else list(map(unlabelled, places))
        return rows_of(shown, density.places, reader)

    heights = (usual_height(places, board), TALLEST)
    tries = [(height, each) for height in heights for each in _ROOMY[_step(places) :]]
    for height, density in dict.fromkeys([*tries, *((TALLEST, each) for each in _CROWDED)]):
        rows = rows_at(density)
        room = height - bars - _height(rows) - 2 * MARGIN
        if room >= (0 if middle else _BARE_FELT) and (
            laid := within(middle, density.middle, INNER, room, reader)
            or (height == TALLEST and _without_names(middle, density.middle, room, reader))
        ):
            return Layout(laid, room + 2 * MARGIN, rows)
        if _height(rows) > LIMIT:  # hopeless, and dear to lay out again
            break
    return None


def _without_names(
    middle: Sequence[Group], sizes: Sequence[Size], room: int, reader: Reader
) -> Arrangement | None:
    """A long row of cards played in turn loses its names sooner than its faces."""
    if SMALL not in sizes or not any(group.played_by for group in middle):
        return None
    return within([replace(group, played_by=()) for group in middle], sizes, INNER, room, reader)


def natural(middle: Sequence[Group], places: Sequence[Place], bars: int, reader: Reader) -> Layout:
    """As tall as it comes: before the deal, or with more cards than a phone can show."""
    rows = rows_of(places, (SMALL, TINY), reader)
    room = TALLEST - bars - _height(rows) - 2 * MARGIN
    usual = max(_BARE_FELT, min(_OPEN_MIDDLE, room))
    limit = max(_LEAST_MIDDLE, LIMIT - _height(rows))
    sizes = (HUGE, LARGE, MEDIUM, SMALL)
    laid = fit(middle, sizes, INNER, reader, usual=usual, most=room, limit=limit)
    return Layout(laid, max(usual, laid.height) + 2 * MARGIN, rows)


def _height(rows: list[Row]) -> int:
    return sum([row.height + MARGIN for row in rows])
