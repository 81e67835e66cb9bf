"""A picture as a list of things to paste, and its way to PNG."""

from functools import cache

from PIL import Image, ImageDraw

from bot.display.pictures.palette import INDEX, Colour, shading
from bot.display.pictures.png import Canvas

WIDTH = 700  # a little over twice what a phone shows
MARGIN = 8
INSET = 14  # of text from an edge
INNER = WIDTH - 2 * MARGIN
Sprite = Image.Image  # see `palette.indexed`
Box = tuple[int, int, int, int]

_RADIUS = 12


class Scene:
    """Sprites and flat colours in the order in which they are painted. All are opaque."""

    def __init__(self, height: int, ground: Colour) -> None:
        self.size = (WIDTH, height)
        self.ground = INDEX[ground]
        self.layers: list[tuple[Sprite | int, Box]] = []

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        width, height = sprite.size
        self.layers.append((sprite, (x, y, x + width, y + height)))

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        width, height = sprite.size
        self.put(sprite, x - width // 2, y - height // 2)

    def fill(self, colour: Colour, box: Box) -> None:
        self.layers.append((INDEX[colour], box))

    def fill_rounded(self, colour: Colour, ground: Colour, box: Box) -> None:
        left, top, right, bottom = box
        self.fill(colour, box)
        spots = [(x, y) for y in (top, bottom - _RADIUS) for x in (left, right - _RADIUS)]
        for corner, (x, y) in zip(_corners(colour, ground), spots, strict=True):
            self.put(corner, x, y)

    def png(self) -> bytes:
        canvas = Canvas(*self.size)
        paste = canvas.image.im.paste  # `Image.paste` spends longer on its checks than on pasting
        for layer, box in [(self.ground, (0, 0, *self.size)), *self.layers]:
            paste(layer if isinstance(layer, int) else layer.im, box)
        return canvas.png()


def disc(diameter: int) -> Image.Image:
    """How much of each pixel a circle covers."""
    large = Image.new("L", (diameter * 4, diameter * 4))
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(4)


@cache
def _corners(colour: Colour, ground: Colour) -> list[Sprite]:
    whole = disc(2 * _RADIUS).point(list(shading(colour, ground)))
    return [
        whole.crop((x, y, x + _RADIUS, y + _RADIUS)) for y in (0, _RADIUS) for x in (0, _RADIUS)
    ]
