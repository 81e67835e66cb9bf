"""Buttons in rows that do not wrap on a phone."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from discord.ui import Item

T = TypeVar("T")
Row = list[Item[Any]]

MOST_ROWS, ACROSS = 5, 5  # Discord's limits
# In pixels, beside the avatar on a screen 390 wide. Discord documents none of these.
ROOM, GAP, PADDING, NARROWEST = 318, 8, 32, 60
ARROW = 26  # after a link's label


class LazyRows(Sequence[Row]):
    """Each is made when it is asked for: a hand may fill 400 menus, of which a page shows four."""

    def __init__(self, count: int, make: Callable[[int], Row]) -> None:
        self._numbers, self._make = range(count), make

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, at: Any) -> Any:
        chosen = self._numbers[at]
        return list(map(self._make, chosen)) if isinstance(at, slice) else self._make(chosen)


def chunks(items: Sequence[T], size: int) -> list[list[T]]:
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def evenly(items: Sequence[T], most: int) -> list[list[T]]:
    """As few rows as will do, and of like length, so that the last is not a stub."""
    return chunks(items, math.ceil(len(items) / math.ceil(len(items) / most))) if items else []


def packed(buttons: Sequence[Item[Any]]) -> list[Row]:
    rows: list[Row] = []
    left = 0.0
    for button in buttons:
        wanted = width(getattr(button, "label", "")) + (
            ARROW if getattr(button, "url", None) else 0
        )
        if not rows or wanted > left or len(rows[-1]) == ACROSS:
            rows.append([])
            left = ROOM
        rows[-1].append(button)
        left -= wanted + GAP
    return rows


@lru_cache(maxsize=512)
def width(label: str) -> float:
    return max(NARROWEST, PADDING + sum(map(_letter_width, label)))


def _letter_width(letter: str) -> float:
    if letter == "\ufe0e":
        return 0
    if letter in " .,'!/()Iijlftr":
        return 4.5
    if letter in "mwMW" or not letter.isascii():
        return 12
    return 9 if letter.isupper() else 8
