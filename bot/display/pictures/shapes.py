"""Smooth drawing. Pillow's shapes have hard edges, so they are drawn large and then reduced."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Self

from PIL import Image, ImageDraw

from bot.display.font import MARKS, POINTER
from bot.display.pictures.palette import Colour
from cards.card import CLUBS, DIAMONDS, HEARTS, SPADES

OVERSAMPLE = 4
STAR, DISC, SQUARE = MARKS
Point = tuple[float, float]

# The right half of each sign, in a square from -1 to 1. A spade is one solid, pointed mass and
# a club is three balls with daylight between them, so that they differ even as a blur.
_HALVES = {
    SPADES: "0 -1, .25 -.55 .86 -.25 .86 .24, .86 .72 .26 .78 .08 .4, .1 .8 .36 1, 0 1",
    HEARTS: "0 -.48, .14 -1.08 .94 -1.04 .94 -.36, .94 .14 .28 .5 0 .98",
    DIAMONDS: "0 -1, .34 -.44 .8 0, .34 .44 0 1",
    CLUBS: "0 -.3, .1 -.3, .08 .02, .4 .06, .4 .28, .07 .24, .08 .8 .36 1, 0 1",
    STAR: "0 -1.02, .28 -.32, 1.05 -.26, .46 .24, .65 .97, 0 .57",
    DISC: "0 -.85, .47 -.85 .85 -.47 .85 0, .85 .47 .47 .85 0 .85",
    SQUARE: "0 -.75, .75 -.75, .75 .75, 0 .75",
}
_CLUB_LEAVES = ((0, -0.59), (-0.59, 0.22), (0.59, 0.22))


@cache
def _trace(path: str) -> list[Point]:
    """Points along a path. Each step, between commas, is any control points and then its end."""
    points: list[complex] = []
    for step in path.split(","):
        numbers = [float(number) for number in step.split()]
        ahead = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if len(ahead) == 1:
            points += ahead
        else:
            points += [_bezier([points[-1], *ahead], part / 12) for part in range(1, 13)]
    return [(point.real, point.imag) for point in points]


def _bezier(controls: list[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in pairwise(controls)]
    return controls[0]


@dataclass(frozen=True)
class Sketch:
    """A large drawing, seen from some origin and at some scale."""

    image: Image.Image
    x: float = 0
    y: float = 0
    scale: float = OVERSAMPLE

    @classmethod
    def blank(cls, width: int, height: int, ground: Colour) -> Self:
        return cls(Image.new("RGB", (width * OVERSAMPLE, height * OVERSAMPLE), ground))

    def finished(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLE)

    def at(self, x: float, y: float, scale: float = 1) -> Self:
        """The same drawing from another origin. A negative scale turns it upside down."""
        x, y = self._pixel((x, y))
        return replace(self, x=x, y=y, scale=self.scale * scale)

    def shape(self, path: str, fill: Colour, edge: Colour | None = None) -> None:
        self._polygon(_trace(path), fill, edge)

    def mirrored(self, half: str, fill: Colour, edge: Colour | None = None) -> None:
        """A shape given by its right half, from top to bottom."""
        right = _trace(half)
        self._polygon(right + [(-x, y) for x, y in reversed(right)], fill, edge)

    def line(self, path: str, colour: Colour, width: float = 1) -> None:
        self.through(_trace(path), colour, width)

    def through(self, points: list[Point], colour: Colour, width: float = 1) -> None:
        pixels = [self._pixel(point) for point in points]
        ImageDraw.Draw(self.image).line(pixels, colour, round(abs(width * self.scale)), "curve")

    def dot(self, x: float, y: float, radius: float, fill: Colour) -> None:
        x, y = self._pixel((x, y))
        reach = abs(radius * self.scale) - 0.5
        ImageDraw.Draw(self.image).ellipse((x - reach, y - reach, x + reach, y + reach), fill)

    def border(self, inset: float, radius: float, fill: Colour) -> None:
        """Fill the whole drawing, but for a margin and rounded corners."""
        margin = round(inset * OVERSAMPLE)
        box = (margin, margin, self.image.width - margin - 1, self.image.height - margin - 1)
        ImageDraw.Draw(self.image).rounded_rectangle(box, round(radius * OVERSAMPLE), fill)

    def sign(self, sign: str, colour: Colour) -> None:
        """One of SIGNS, reaching 1 from the origin."""
        if sign == POINTER:
            self.shape("-.7 -.85, .8 0, -.7 .85", colour)
            return
        self.mirrored(_HALVES[sign], colour)
        if sign == CLUBS:
            for x, y in _CLUB_LEAVES:
                self.dot(x, y, 0.41, colour)

    def _pixel(self, point: Point) -> Point:
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale

    def _polygon(self, points: list[Point], fill: Colour, edge: Colour | None) -> None:
        ImageDraw.Draw(self.image).polygon([self._pixel(point) for point in points], fill)
        if edge:
            self.through(points + points[:2], edge, 0.8)
