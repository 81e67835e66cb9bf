"""The whole table, and a player's own hands."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.display.pictures.deck import SIZES, Size
from bot.display.pictures.flow import Flow, fit
from bot.display.pictures.glyphs import name_of, spoken
from bot.display.pictures.groups import CAPTION, TAG
from bot.display.pictures.palette import BLACK, FELT, FELT_LINE, GOLD, MIST, RAIL, RED, ROSE, WHITE
from bot.display.pictures.places import Row, draw_row, rows_of
from bot.display.pictures.scene import INNER, INSET, MARGIN, WIDTH, Scene
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.text import Text
from cards.view import Group, Question, View

_TALL = WIDTH * 6 // 5  # Discord shrinks a picture that is taller than about this
_RATHER_TALL = WIDTH * 4 // 3  # but so far, by less than smaller cards would lose
_TOO_TALL = WIDTH * 3 // 2  # and by here the smallest cards, unshrunk, are easier to read
_LIMIT = WIDTH * 2  # beyond this, cards are left out
_LEAST_MIDDLE = 300  # however crowded the places are
_BAR = 42
_MOST_ROWS = 8  # of standings; the words have them all

_TITLE = Pen(26, WHITE, RAIL, "Bold")
_STATUS = Pen(24, GOLD, RAIL, red=ROSE)
_EMBLEM = Pen(56, FELT_LINE, FELT)
_QUESTION = Pen(26, BLACK, GOLD, "Bold", red=RED)
_VERDICT = Pen(36, BLACK, GOLD, "Bold")
_STANDING = Pen(26, WHITE, RAIL)
_RULES = Pen(23, MIST, FELT, red=ROSE)


class _Layout(NamedTuple):
    """What lies between the heading and the question."""

    middle: Flow
    middle_height: int
    rows: list[Row]
    height: int


def table_picture(view: View, reader: Reader) -> bytes:
    """The public table as a PNG."""
    return table_scene(view, reader).png()


def hand_picture(hands: Sequence[Group], reader: Reader, *, four_colour: bool = False) -> bytes:
    """A player's private hands as a PNG, in the order given."""
    return hand_scene(hands, reader, four_colour=four_colour).png()


def hand_scene(hands: Sequence[Group], reader: Reader, *, four_colour: bool = False) -> Scene:
    usual, margin = SIZES[0].height + CAPTION, 18
    flow = fit(hands, SIZES, WIDTH - 2 * margin, reader, usual=usual, most=WIDTH, limit=_LIMIT)
    height = max(usual, flow.height) + 2 * margin
    scene = Scene(height, FELT)
    flow.draw(scene, margin, (height - flow.height) // 2, four_colour=four_colour)
    return scene


def table_scene(view: View, reader: Reader) -> Scene:
    title, status, more_status = _heading(view, reader)
    question = _question(view.question, reader) if view.question else []
    heading = _BAR + len(more_status) * _STATUS.height
    result = _result(view, reader)
    top = heading + sum(pen.height + MARGIN for pen, _ in result)
    bottom = _BAR + max(0, len(question) - 1) * _QUESTION.height
    layout = _best_layout(view, top + bottom, reader)
    scene = Scene(top + layout.height + bottom, FELT)
    _draw_heading(scene, title, status, more_status, heading)
    _draw_result(scene, result, heading)

    # With no question the middle takes its room, so that the picture keeps its size.
    y = top + layout.middle_height + (0 if question else bottom)
    if view.middle:
        layout.middle.draw(scene, MARGIN, (top + y - layout.middle.height) // 2 + 2)
    else:
        _draw_bare_felt(scene, view.rules, top, y, reader)
    for row in layout.rows:
        draw_row(scene, row, y)
        y += row.height + MARGIN
    if question:
        _draw_question(scene, question, y)
    return scene


def _best_layout(view: View, bars: int, reader: Reader) -> _Layout:
    # The size of the cards follows the number of places, which holds through a round. Only on
    # a crowded table do all of them give way, and the smallest, a bare index, are a last resort.
    count = len(view.places)
    largest = 0 if count <= 1 else 1 if count <= 4 else 2
    for start in range(largest, len(SIZES) - 1):
        layout = _layout(view, SIZES[start:-1], _TALL - bars, reader)
        if layout.height + bars <= (_RATHER_TALL if start < len(SIZES) - 2 else _TOO_TALL):
            return layout
    return _layout(view, SIZES[-2:], _TALL - bars, reader)


def _layout(view: View, sizes: Sequence[Size], room: int, reader: Reader) -> _Layout:
    usual = sizes[0].height + TAG + CAPTION
    room -= 2 * MARGIN
    rows = rows_of(view.places, sizes, room - usual, reader)
    rows_height = sum([row.height + MARGIN for row in rows])
    most, limit = room - rows_height, max(_LEAST_MIDDLE, _LIMIT - rows_height)
    middle = fit(view.middle, sizes, INNER, reader, usual=usual, most=most, limit=limit)
    middle_height = max(usual, middle.height) + 2 * MARGIN
    return _Layout(middle, middle_height, rows, middle_height + rows_height)


def _heading(view: View, reader: Reader) -> tuple[str, str, list[str]]:
    """The title, the status if it fits beside that, and otherwise its lines beneath."""
    room = WIDTH - 2 * INSET
    title, status = _TITLE.shorten(spoken(view.title, reader), room), spoken(view.status, reader)
    if _TITLE.width(title) + INSET + _STATUS.width(status) <= room:
        return title, status, []
    return title, "", _STATUS.wrap(status, room, 3)


def _draw_heading(scene: Scene, title: str, status: str, more: list[str], height: int) -> None:
    scene.fill(RAIL, (0, 0, WIDTH, height))
    scene.put(_TITLE.line(title), INSET, (_BAR - _TITLE.height) // 2)
    right = WIDTH - INSET
    scene.put(_STATUS.line(status), right - _STATUS.width(status), (_BAR - _STATUS.height + 1) // 2)
    for row, line in enumerate(more):
        scene.put(_STATUS.line(line), INSET, _BAR - 5 + row * _STATUS.height)


def _result(view: View, reader: Reader) -> list[tuple[Pen, str]]:
    """The verdict and the standings of a game that is over."""
    rows = [(_VERDICT, view.verdict), *((_STANDING, each) for each in view.standings[:_MOST_ROWS])]
    room = WIDTH - 2 * INSET
    return [(pen, pen.shorten(spoken(text, reader), room)) for pen, text in rows if text]


def _draw_result(scene: Scene, rows: list[tuple[Pen, str]], y: int) -> None:
    for pen, text in rows:
        scene.fill(pen.ground, (0, y, WIDTH, y + pen.height + MARGIN))
        left = (WIDTH - pen.width(text)) // 2 if pen is _VERDICT else INSET
        scene.put(pen.line(text), left, y + MARGIN // 2)
        y += pen.height + MARGIN


def _draw_bare_felt(scene: Scene, rules: Text, top: int, bottom: int, reader: Reader) -> None:
    """Where no cards lie, the felt is printed with the suits and the rules, as a casino's is."""
    most = (bottom - top - _EMBLEM.height - 2 * MARGIN) // _RULES.height
    text = spoken(rules, reader)
    lines = [_EMBLEM.line("♠ ♥ ♣ ♦"), *map(_RULES.line, _RULES.wrap(text, INNER - 4 * INSET, most))]
    y = (top + bottom - sum([line.height for line in lines])) // 2
    for line in lines:
        scene.put(line, (WIDTH - line.width) // 2, y)
        y += line.height


def _question(question: Question, reader: Reader) -> list[str]:
    room, text = WIDTH - 2 * INSET, spoken(question.text, reader)
    if not question.seats:
        return _QUESTION.wrap(text, room, 2)
    asked = reader.language.enumerate([name_of(seat, reader) for seat in question.seats], "and")
    spare = room - _QUESTION.width(f": {text}")
    if len(question.seats) > 1 and _QUESTION.width(asked) > spare:
        asked = spoken(
            Text.plural("{count} player", "{count} players", len(question.seats)), reader
        )
    return _QUESTION.wrap(f"{_QUESTION.shorten(asked, max(spare, room // 4))}: {text}", room, 2)


def _draw_question(scene: Scene, lines: list[str], y: int) -> None:
    scene.fill(GOLD, (0, y, *scene.size))
    for row, line in enumerate(lines):
        scene.centre(_QUESTION.line(line), WIDTH // 2, y + _BAR // 2 + row * _QUESTION.height)
