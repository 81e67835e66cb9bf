"""Lines of text, set like metal type.

FreeType needs longer for six names than the rest of a table takes to lay out, and names are too
many to keep. So each glyph is kept instead, column by column: a line is its glyphs joined.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import repeat

from PIL import Image

from bot.display.pictures.glyphs import coverage
from bot.display.pictures.palette import Colour, shading
from bot.display.pictures.scene import Sprite, disc
from cards.card import DIAMONDS, HEARTS

_CAP = 8  # the width of a pill's rounded end


@dataclass(frozen=True, eq=False)
class Pen:
    """A style of text. It takes only what `glyphs.legible` has passed."""

    size: int
    ink: Colour
    ground: Colour
    weight: str = "Medium"
    pill_on: Colour | None = None  # if set, the ground is a rounded patch that lies on this
    red: Colour | None = None  # the ink for hearts and diamonds, if they have their own

    @property
    def height(self) -> int:
        return round(self.size * 1.2)

    def width(self, text: str) -> int:
        return _width(self, text)

    def line(self, text: str) -> Sprite:
        return _line(self, text)

    def shorten(self, text: str, room: int) -> str:
        """As much of the text as fits, with an ellipsis if that is not all."""
        if self.width(text) <= room:
            return text
        return text[: self._fitting(text, room - self.width("…"))].rstrip(" ·,") + "…"

    def wrap(self, text: str, room: int, most: int) -> list[str]:
        """At most so many lines, broken between phrases, or else words, or else letters."""
        lines: list[str] = []
        while len(lines) < most - 1 and self.width(text) > room:
            end = max(1, self._fitting(text, room - self.width("")))
            breaks = (text.rfind(" · ", 0, end + 3), text.rfind(" ", 0, end + 1), end)
            end = next(position for position in breaks if position > 0)
            lines.append(text[:end])
            text = text[end:].removeprefix(" · ").lstrip()
        return [*lines, self.shorten(text, room)] if text else lines

    def _fitting(self, text: str, room: int) -> int:
        """How many characters fit in the room."""
        left = room * self.height
        for count, char in enumerate(text):
            left -= len(_glyph(self, char))
            if left < 0:
                return count
        return len(text)


@lru_cache(maxsize=1536)
def _glyph(pen: Pen, char: str) -> bytes:
    ink = pen.red if pen.red and char in (HEARTS, DIAMONDS) else pen.ink
    cell = coverage(char, pen.weight, pen.size, pen.height)
    return cell.transpose(Image.Transpose.TRANSPOSE).tobytes().translate(shading(ink, pen.ground))


@cache
def _ends(pen: Pen) -> tuple[bytes, bytes]:
    if pen.pill_on is None:
        return b"", b""
    circle = disc(2 * _CAP).tobytes()
    rows = [circle[start : start + 2 * _CAP] for start in range(0, len(circle), 2 * _CAP)]
    straight = pen.height - 2 * _CAP
    both = b"".join(row[:_CAP] + row[_CAP : _CAP + 1] * straight + row[_CAP:] for row in rows)
    both = both.translate(shading(pen.ground, pen.pill_on))
    return both[: len(both) // 2], both[len(both) // 2 :]


@lru_cache(maxsize=256)  # a line is measured a few times before it is drawn
def _width(pen: Pen, text: str) -> int:
    return sum(map(len, _type(pen, text))) // pen.height


def _type(pen: Pen, text: str) -> list[bytes]:
    start, end = _ends(pen)
    return [start, *map(_glyph, repeat(pen), text), end]


@lru_cache(maxsize=64)
def _line(pen: Pen, text: str) -> Sprite:
    columns = b"".join(_type(pen, text))
    sideways = Image.frombytes("L", (pen.height, len(columns) // pen.height), columns)
    return sideways.transpose(Image.Transpose.TRANSPOSE)
