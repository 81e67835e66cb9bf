"""The one palette of every picture: a few colours, and shades between those that ever touch."""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

FELT = (22, 101, 70)
FELT_LINE = (72, 143, 112)
RAIL = (12, 52, 39)
WHITE = (255, 255, 255)
MIST = (190, 222, 205)
ROSE = (255, 150, 142)  # hearts and diamonds in text, where a card's red would be too dark
GOLD = (247, 197, 72)
MINT = (150, 236, 170)
BLACK = (22, 24, 32)
RED = (204, 28, 44)
BLUE = (24, 96, 208)
GREEN = (10, 128, 48)
NAVY = (36, 58, 124)
STEEL = (128, 140, 158)
SKIN = (252, 216, 180)
BROWN = (132, 76, 36)

# From ground to ink, both included. At half size four look as smooth as any number, and each
# one more makes every file larger.
SHADES = 4

_NEIGHBOURS = {
    FELT: (WHITE, MIST, ROSE, GOLD, MINT, RED, RAIL, FELT_LINE, NAVY),
    RAIL: (WHITE, MIST, ROSE, GOLD),
    WHITE: (BLACK, RED, BLUE, GREEN, NAVY, GOLD, STEEL, BROWN),
    GOLD: (BLACK, RED, NAVY, BLUE, GREEN, BROWN),
    BLACK: (SKIN, MINT, MIST),
    SKIN: (RED, BROWN, NAVY),
    NAVY: (BLUE, MIST),
}


def _blend(ground: Colour, ink: Colour) -> list[Colour]:
    def shade(share: float) -> Colour:
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(ground, ink, strict=True))
        return red, green, blue

    return [shade(step / (SHADES - 1)) for step in range(SHADES)]


_BLENDS = {(one, other): _blend(one, other) for one in _NEIGHBOURS for other in _NEIGHBOURS[one]}
_COLOURS = dict.fromkeys(colour for blend in _BLENDS.values() for colour in blend)
INDEX = {colour: index for index, colour in enumerate(_COLOURS)}
PALETTE = bytes(channel for colour in _COLOURS for channel in colour)


@cache
def shading(ink: Colour, ground: Colour) -> bytes:
    """A table from how much of a pixel the ink covers (0 to 255) to that pixel's index."""
    blend = _BLENDS.get((ground, ink)) or _BLENDS[ink, ground][::-1]
    return bytes(INDEX[blend[round(cover / 255 * (SHADES - 1))]] for cover in range(256))


@cache
def _swatch() -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(PALETTE)
    return swatch


def indexed(drawing: Image.Image) -> Image.Image:
    """An RGB drawing as a sprite: a greyscale image whose values are indices of the palette."""
    nearest = drawing.quantize(palette=_swatch(), dither=Image.Dither.NONE)
    return Image.frombytes("L", drawing.size, nearest.tobytes())
