"""A chip balance or a rating over time."""

from collections.abc import Callable, Sequence
from itertools import count

from PIL import Image, ImageDraw

from bot.display.pictures.glyphs import spoken
from bot.display.pictures.palette import FELT, GOLD, INDEX, MIST, RAIL, WHITE, shading
from bot.display.pictures.scene import WIDTH, Scene, Sprite
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.text import Text, digits, figure, number

_HEIGHT = 400
_TOP, _BOTTOM, _RIGHT = 76, 350, WIDTH - 26
_DOT = 7  # the radius of the mark on the latest balance
_OVERSAMPLE = 2
_CHIPS = Text("Chips, without top-ups")
_TITLE = Pen(26, WHITE, RAIL, "Bold")
_LATEST = Pen(26, GOLD, RAIL, "Bold")
_FIGURES = Pen(22, MIST, RAIL)


def balance_plot(balances: Sequence[int], reader: Reader) -> bytes:
    """A line through one or more balances, oldest first, as a PNG."""
    return plot_scene(balances, reader).png()


def rating_plot(ratings: Sequence[int], reader: Reader) -> bytes:
    return plot_scene(ratings, reader, Text("Rating"), digits).png()


def plot_scene(
    balances: Sequence[int],
    reader: Reader,
    title: Text = _CHIPS,
    written: Callable[[int], Text] = number,
) -> Scene:
    marks = axis_marks(min(balances), max(balances))
    labels = [_FIGURES.line(spoken(written(mark), reader)) for mark in marks]
    left = max(label.width for label in labels) + 30

    def level(balance: int) -> int:
        return _BOTTOM - (balance - marks[0]) * (_BOTTOM - _TOP) // (marks[-1] - marks[0])

    scene = Scene(_HEIGHT, RAIL)
    levels = [level(balance) for balance in balances]
    curve = _curve(levels * 2 if len(levels) == 1 else levels, left)
    scene.put(curve, 0, 0)
    scene.put(_TITLE.line(spoken(title, reader)), 16, 12)
    gain = spoken(figure(balances[-1] - balances[0], signed=True), reader)
    latest = _LATEST.line(f"{spoken(written(balances[-1]), reader)} ({gain})")
    scene.put(latest, _RIGHT - latest.width, 12)
    # The grid lies behind the line, so it takes only the pixels that the line has left bare.
    behind = [INDEX[FELT] if index == INDEX[RAIL] else index for index in range(256)]
    for mark, label in zip(marks, labels, strict=True):
        scene.centre(label, left - 12 - label.width // 2, level(mark))
        box = (left, level(mark) - 1, _RIGHT, level(mark) + 1)
        curve.paste(curve.crop(box).point(behind), box)
    earlier, now = spoken(Text("earlier"), reader), spoken(Text("now"), reader)
    scene.put(_FIGURES.line(earlier), left, _BOTTOM + 12)
    scene.put(_FIGURES.line(now), _RIGHT - _FIGURES.width(now), _BOTTOM + 12)
    return scene


def axis_marks(low: int, high: int) -> range:
    """Two to six round figures that span the balances."""
    if low == high:
        low, high = low - 10 * (low >= 10), high + 10
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    spans = (range(low // step * step, high + step, step) for step in steps)
    return next(marks for marks in spans if marks[-1] - marks[0] <= 5 * marks.step)


def _curve(levels: list[int], left: int) -> Sprite:
    cover = Image.new("L", (WIDTH * _OVERSAMPLE, _HEIGHT * _OVERSAMPLE))
    step = (_RIGHT - left) / (len(levels) - 1)
    points = [((left + at * step) * _OVERSAMPLE, y * _OVERSAMPLE) for at, y in enumerate(levels)]
    draw = ImageDraw.Draw(cover)
    draw.line(points, 255, (4 if len(levels) < 200 else 2) * _OVERSAMPLE, "curve")
    draw.circle(points[-1], _DOT * _OVERSAMPLE, 255)
    return cover.reduce(_OVERSAMPLE).point(list(shading(GOLD, RAIL)))
