"""A night's standings, under a podium once it is over."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.display.pictures.glyphs import drawn_name, spoken
from bot.display.pictures.palette import BLACK, FELT, GOLD, MIST, RAIL, WHITE
from bot.display.pictures.scene import INSET, MARGIN, WIDTH, Scene
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.text import Text

MOST_ROWS = 20
BAR, _ROW, _PODIUM = 42, 38, 250
_ONE_COLUMN = 7  # rows
_TITLE, _STATUS = Pen(26, WHITE, RAIL, "Bold"), Pen(24, GOLD, RAIL)
_NAME, _SCORE = Pen(26, WHITE, FELT), Pen(24, MIST, FELT)
_WINNER = Pen(30, WHITE, FELT, "Bold")
# From the left: second, first and third, each with its height and colour.
_STEPS = ((1, 130, WHITE), (0, 180, GOLD), (2, 100, MIST))
_STEP_PENS = {ink: (Pen(48, BLACK, ink, "Bold"), Pen(24, BLACK, ink)) for _, _, ink in _STEPS}


class Row(NamedTuple):
    place: int
    name: Text
    score: Text


def standings_picture(
    title: Text, status: Text, rows: Sequence[Row], reader: Reader, *, podium: bool
) -> bytes:
    return standings_scene(title, status, rows, reader, podium=podium).png()


def standings_scene(
    title: Text, status: Text, rows: Sequence[Row], reader: Reader, *, podium: bool
) -> Scene:
    on_top = rows[: len(_STEPS)] if podium else []
    listed = rows[len(on_top) : MOST_ROWS]
    columns = 1 if len(listed) <= _ONE_COLUMN else 2
    down, top = -(-len(listed) // columns), BAR + (_PODIUM if podium else 0) + MARGIN
    more = len(rows) - len(on_top) - len(listed)
    scene = Scene(top + (down + bool(more)) * _ROW + MARGIN, FELT)
    draw_heading(scene, spoken(title, reader), spoken(status, reader))
    _draw_podium(scene, on_top, reader)
    width = WIDTH // columns
    for at, row in enumerate(listed):
        _draw_row(scene, row, at // down * width, top + at % down * _ROW, width, reader)
    if more:
        rest = spoken(Text.plural("{count} more", "{count} more", more), reader)
        scene.centre(_SCORE.line(rest), WIDTH // 2, top + down * _ROW + _ROW // 2)
    return scene


def draw_heading(scene: Scene, title: str, status: str) -> None:
    scene.fill(RAIL, (0, 0, WIDTH, BAR))
    title = _TITLE.shorten(title, WIDTH // 2)
    status = _STATUS.shorten(status, WIDTH - 3 * INSET - _TITLE.width(title))
    scene.put(_TITLE.line(title), INSET, (BAR - _TITLE.height) // 2)
    scene.put(
        _STATUS.line(status), WIDTH - INSET - _STATUS.width(status), (BAR - _STATUS.height) // 2
    )


def _draw_podium(scene: Scene, rows: Sequence[Row], reader: Reader) -> None:
    width, floor = (WIDTH - 2 * INSET) // len(_STEPS), BAR + _PODIUM
    for column, (at, height, colour) in enumerate(_STEPS):
        if at >= len(rows):
            continue
        left, (large, small), room = INSET + column * width, _STEP_PENS[colour], width - 2 * MARGIN
        middle, top = left + width // 2, floor - height
        scene.fill(colour, (left + 2, top, left + width - 2, floor))
        name = _WINNER.shorten(drawn_name(rows[at].name, reader), room)
        scene.centre(_WINNER.line(name), middle, top - 26)
        scene.centre(large.line(str(rows[at].place)), middle, top + 34)
        scene.centre(
            small.line(small.shorten(spoken(rows[at].score, reader), room)), middle, top + 78
        )


def _draw_row(scene: Scene, row: Row, left: int, y: int, width: int, reader: Reader) -> None:
    score = _SCORE.line(spoken(row.score, reader))
    name = f"{row.place}. {drawn_name(row.name, reader)}"
    scene.put(_NAME.line(_NAME.shorten(name, width - 3 * INSET - score.width)), left + INSET, y + 3)
    scene.put(score, left + width - INSET - score.width, y + 5)
