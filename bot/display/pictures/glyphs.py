"""Characters, names and texts, made ready to be drawn."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.display.font import SIGNS, drawable, font, legible
from bot.display.pictures.palette import WHITE
from bot.display.pictures.shapes import Sketch
from bot.display.reader import Plain, Reader, seat_name
from cards.seats import Seat
from cards.text import Text, data_of

_LONGEST_IN_A_SENTENCE = 16


def coverage(char: str, weight: str, size: int, height: int) -> Image.Image:
    """One character in a cell that holds all of its ink, with capitals centred in the height."""
    if char in SIGNS:
        width = round(size * 0.9)
        sketch = Sketch.blank(width, height, (0, 0, 0))
        sketch.at(width / 2, height / 2, size * 0.42).sign(char, WHITE)
        return sketch.finished().convert("L")
    face = font(weight, size)
    left, _, right, _ = face.getbbox(char)
    cell = Image.new("L", (int(right - min(left, 0)), height))
    baseline = round(height / 2 + size * 0.35)
    ImageDraw.Draw(cell).text((-min(left, 0), baseline), char, 255, face, "ls")
    return cell


def name_of(seat: Seat, reader: Reader) -> str:
    return _if_drawable(_drawn(reader).in_full(seat)) or spoken(seat_name(seat), reader)


def drawn_name(name: Text, reader: Reader) -> str:
    """Of someone with no seat, whom the words beside the picture name by their place."""
    return _if_drawable(_drawn(reader).word(name.data)) or "…"


def _if_drawable(name: str) -> str:
    shown, lost = drawable(name)
    return "" if lost else " ".join(shown.split())


class _Drawn(Plain):
    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._reader = reader

    def who(self, seat: Seat) -> str:
        """A name that leaves room for the rest of its sentence."""
        name = name_of(seat, self._reader)
        if len(name) <= _LONGEST_IN_A_SENTENCE:
            return name
        return name[: _LONGEST_IN_A_SENTENCE - 4].rstrip() + "…"

    def in_full(self, seat: Seat) -> str:
        return super().who(seat)

    def name(self, name: str) -> str:
        return name

    def quote(self, typed: str) -> str:
        return legible(typed)


@lru_cache(maxsize=1)  # one picture has one reader
def _drawn(reader: Reader) -> _Drawn:
    return _Drawn(reader)


def spoken(text: Text, reader: Reader) -> str:
    """A text of a view, ready to be drawn."""
    return legible(_drawn(reader).word(data_of(text))) if text else ""


def spoken_lines(text: Text, reader: Reader) -> list[str]:
    """For a text that has lines of its own."""
    return list(map(legible, _drawn(reader).word(data_of(text)).splitlines())) if text else []
