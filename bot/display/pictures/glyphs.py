"""The font: what it can draw, and what becomes of text that it cannot."""

import unicodedata
from functools import cache, lru_cache

import font_roboto
from PIL import Image, ImageDraw, ImageFont

from bot.display.pictures.palette import WHITE
from bot.display.pictures.shapes import SIGNS, Sketch
from bot.display.reader import Plain, Reader, seat_name
from cards.seats import Seat
from cards.text import Text, data_of

_LONGEST_IN_A_SENTENCE = 16


@lru_cache(maxsize=1)  # each open font costs memory, and what is drawn with it is kept anyway
def font(weight: str, size: int) -> ImageFont.FreeTypeFont:
    path = font_roboto.font_files["Roboto" + weight]
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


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


@cache
def _probe() -> ImageFont.FreeTypeFont:
    return font("Medium", 12)


@lru_cache(maxsize=1024)
def _can_draw(char: str) -> bool:
    if char in SIGNS or char == " ":
        return True
    # Glyphs are set side by side, which leaves no place for a loose accent or a control.
    if unicodedata.category(char)[0] in "CMZ":
        return False
    # Pillow does not tell which characters a font has, but all that it lacks look the same.
    return bytes(_probe().getmask(char)) != bytes(_probe().getmask("\uffff"))


def _drawable(text: str) -> tuple[str, bool]:
    """Text without decoration that the font lacks, and whether any letter had to become "?"."""
    if text.isascii() and text.isprintable():
        return text, False
    kept, lost = [], False
    for char in unicodedata.normalize("NFC", text):
        # Ornate alphabets, popular in reader, have plain letters behind them.
        for plain in char if _can_draw(char) else unicodedata.normalize("NFKC", char):
            if _can_draw(plain):
                kept.append(plain)
            elif plain.isspace():
                kept.append(" ")
            elif plain.isalnum():
                kept.append("?")
                lost = True
    return "".join(kept), lost


def legible(text: str) -> str:
    """Typed text as nearly as the font allows."""
    return " ".join(_drawable(text)[0].split()) or ("?" if text.strip() else "")


def name_of(seat: Seat, reader: Reader) -> str:
    return _if_drawable(_drawn(reader).in_full(seat)) or spoken(seat_name(seat), reader)


def drawn_name(name: Text, reader: Reader) -> str:
    """Of someone with no seat, whom the words beside the picture name by their place."""
    return _if_drawable(_drawn(reader).word(name.data)) or "…"


def _if_drawable(name: str) -> str:
    drawable, lost = _drawable(name)
    return "" if lost else " ".join(drawable.split())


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
