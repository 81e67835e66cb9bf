"""The cards as sprites: faces, backs, and the outline where none lies. All lie on felt."""

from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw

from bot.display.font import font
from bot.display.pictures.courts import draw_court
from bot.display.pictures.palette import (
    BLACK,
    BLUE,
    FELT,
    FELT_LINE,
    GOLD,
    GREEN,
    NAVY,
    RED,
    STEEL,
    WHITE,
    Colour,
    indexed,
)
from bot.display.pictures.scene import Sprite
from bot.display.pictures.shapes import OVERSAMPLE, Sketch
from bot.display.pictures.text import Pen
from cards.card import ACE, CLUBS, DIAMONDS, HEARTS, JACK, RANK_SIGNS, SPADES, Card


@dataclass(frozen=True, eq=False)
class Size:
    """As cards get smaller the index hardly does: the art gives way instead."""

    width: int
    height: int
    index: int  # the strip on the left that holds rank and suit, and that a fan leaves bare
    radius: int
    pen: Pen  # for a name or a count
    both_ends: bool = False  # there is room for a second index, upside down

    @property
    def sliver(self) -> int:
        """The most of its width that a card shows in a fan."""
        return self.width * 11 // 20


_PRINT = Pen(22, BLACK, WHITE)
HUGE = Size(136, 188, 40, 10, Pen(26, BLACK, WHITE), both_ends=True)
LARGE = Size(104, 146, 31, 8, _PRINT, both_ends=True)  # three lie abreast in half the table
MEDIUM = Size(84, 112, 32, 7, _PRINT)
SMALL = Size(66, 84, 28, 6, Pen(20, BLACK, WHITE))
TINY = Size(30, 48, 30, 4, Pen(18, BLACK, WHITE))
SIZES = (HUGE, LARGE, MEDIUM, SMALL, TINY)

_TWO_COLOURS = {SPADES: BLACK, HEARTS: RED, DIAMONDS: RED, CLUBS: BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {DIAMONDS: BLUE, CLUBS: GREEN}

# The heights of the pips from -1 to 1: those in both outer columns, and those in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-1 / 2,)),
    8: ((-1, 0, 1), (-1 / 2, 1 / 2)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def face(card: Card, size: Size, four_colour: bool = False) -> Sprite:
    """One of the 52, or a joker."""
    return _face(card, size, _ink(card, four_colour))


def index(card: Card, size: Size, four_colour: bool = False) -> Sprite:
    """Only the top left corner, to be laid on a `blank`."""
    return _index(card, size, _ink(card, four_colour))


def _ink(card: Card, four_colour: bool) -> Colour:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS).get(card.suit, RED)


def _blank(size: Size) -> Sketch:
    sketch = Sketch.blank(size.width, size.height, FELT)
    _lay_card(sketch, size)
    return sketch


def _lay_card(sketch: Sketch, size: Size) -> None:
    sketch.border(0, size.radius, STEEL)
    sketch.border(1, size.radius - 1, WHITE)


@cache
def _index(card: Card, size: Size, ink: Colour) -> Sprite:
    sketch = _blank(size)
    _draw_index(sketch, card, size, ink)
    height = min(2 * size.index, size.height) if card.suit else size.height
    return indexed(sketch.finished()).crop((0, 0, size.index, height))


@cache  # there are 79 faces, counting the four-colour ones, and they come to 4.5 MB in all sizes
def _face(card: Card, size: Size, ink: Colour) -> Sprite:
    sketch = _blank(size)
    if size.both_ends:
        _draw_index(sketch, card, size, ink)
        sketch = Sketch(sketch.image.rotate(180))
    _draw_index(sketch, card, size, ink)
    if size is not TINY:
        right = size.width - (size.index if size.both_ends else 6)
        centre = sketch.at((size.index + right) / 2, size.height / 2)
        _draw_art(centre, card, size, right - size.index, ink)
    return indexed(sketch.finished())


def _draw_index(sketch: Sketch, card: Card, size: Size, ink: Colour) -> None:
    # The index is laid out for a strip 32 wide.
    strip = sketch.at(size.index * 0.52, 0, size.index / 32)
    if size is TINY:
        strip = sketch.at(size.width / 2, -1, 0.76)
    if card.suit:
        _letter(strip.at(0, 7.5), RANK_SIGNS[card.rank], 25, ink)
        strip.at(0, 48, 12).sign(card.suit, ink)
        return
    word = "JK" if size is TINY else "JOKER"
    pitch = 26 if size is TINY else min(19, (size.height - 12) / len(word) * 32 / size.index)
    for row, letter in enumerate(word):
        _letter(strip.at(0, 8 + row * pitch), letter, pitch * 0.82, ink)


def _letter(top: Sketch, text: str, height: float, ink: Colour) -> None:
    """Capitals hanging from the origin, narrowed if need be to stay in the index."""
    shape = _lettering(text)
    scale = height * top.scale / 100
    width = round(min(shape.width * scale, (27 if len(text) > 1 else 23) * top.scale))
    mask = shape.resize((width, round(shape.height * scale)), Image.Resampling.BILINEAR)
    top.image.paste(ink, (round(top.x - width / 2), round(top.y - 4 * scale)), mask)


@cache
def _lettering(text: str) -> Image.Image:
    """Capitals 100 high, 4 from the top."""
    image = Image.new("L", (200, 130))
    for column, char in enumerate(text):  # set tight, or a 10 would be a sliver
        ImageDraw.Draw(image).text((10 + 64 * column, 104), char, 255, font("Bold", 140), "ls")
    left, _, right, _ = image.getbbox() or (0, 0, 1, 1)
    return image.crop((left, 0, right, image.height))


def _draw_art(centre: Sketch, card: Card, size: Size, room: int, ink: Colour) -> None:
    if card.rank == ACE:
        centre.at(0, 0, room * (0.56 if size.both_ends else 0.46)).sign(card.suit, ink)
    elif ACE < card.rank < JACK:
        outer, middle = _PIPS[card.rank]
        # As in a large-index deck, a frame keeps the suit in the corner out of the count.
        side, end = room // 2, size.height // 2 - size.radius + 1
        centre.shape(f"{-side} {-end}, {side} {-end}, {side} {end}, {-side} {end}", GOLD)
        side, end = side - 1, end - 1
        centre.shape(f"{-side} {-end}, {side} {-end}, {side} {end}, {-side} {end}", WHITE)
        pip = min(room * 0.2, size.height * 0.078)
        across, down = round(side - pip - 1), end - pip - 4
        for x, y in [(x, y) for x in (-1, 1) for y in outer] + [(0, y) for y in middle]:
            centre.at(x * across, round(y * down), -pip if y > 0 else pip).sign(card.suit, ink)
    else:
        scale = size.height / 150 if size.both_ends else min(size.height / 150, room / 66)
        draw_court(centre.at(0, 0, scale), card, ink)


@cache
def blank(size: Size) -> Sprite:
    return indexed(_blank(size).finished())


def counted_back(size: Size, count: int) -> Sprite:
    card, figure = back(size, counted=True).copy(), size.pen.line(str(count))
    card.paste(figure, ((size.width - figure.width) // 2, (size.height - figure.height) // 2))
    return card


@cache
def back(size: Size, counted: bool = False) -> Sprite:
    """A back, with an empty medallion if a count is to go on it."""
    sketch = _blank(size)
    margin = max(3, size.radius - 3)
    sketch.border(margin, 3, NAVY)
    sketch.border(margin + 3, 1, GOLD)
    sketch.border(margin + 4, 0, NAVY)
    centre = sketch.at(size.width // 2, size.height // 2)
    # A lattice on whole pixels repeats exactly, which costs next to nothing in a PNG.
    columns, rows = (size.width // 2 - margin - 10) // 6, (size.height // 2 - margin - 10) // 6
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            if (row + column) % 2 == 0:
                centre.at(column * 6, row * 6).shape("0 -4, 4 0, 0 4, -4 0", BLUE)
    radius = size.pen.size * 1.15 if counted else size.width * 0.2
    if size is not TINY:
        centre.dot(0, 0, radius + 4, NAVY)
        centre.dot(0, 0, radius + 1.5, GOLD)
        centre.dot(0, 0, radius - 0.5, WHITE if counted else NAVY)
    if not counted:
        centre.at(0, 0, radius * 0.7).mirrored("0 -1, .15 -.15 1 0, .15 .15 0 1", GOLD)
    return indexed(sketch.finished())


@cache
def outline(size: Size) -> Sprite:
    sketch = Sketch.blank(size.width, size.height, FELT)
    sketch.border(0, size.radius, FELT_LINE)
    sketch.border(2, size.radius - 2, FELT)
    return indexed(sketch.finished())


@cache
def overlap(size: Size) -> tuple[Sprite, Sprite]:
    """A card's two left corners as they look on top of another card, in place of felt."""
    sketch = Sketch.blank(size.width, size.height, STEEL)
    sketch.image.paste(WHITE, (0, OVERSAMPLE, sketch.image.width, sketch.image.height - OVERSAMPLE))
    _lay_card(sketch, size)
    card, side = indexed(sketch.finished()), size.radius - 1
    return card.crop((0, 0, side, side)), card.crop((0, size.height - side, side, size.height))
