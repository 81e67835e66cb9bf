"""The whole table, and a player's own hands."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.display.pictures.deck import SIZES, Size
from bot.display.pictures.flow import Flow, fit
from bot.display.pictures.glyphs import Names, name_of, spoken
from bot.display.pictures.groups import CAPTION, TAG
from bot.display.pictures.palette import BLACK, FELT, FELT_LINE, GOLD, MIST, RAIL, RED, ROSE, WHITE
from bot.display.pictures.scene import WIDTH, Scene
from bot.display.pictures.shapes import POINTER
from bot.display.pictures.text import Pen
from cards.view import Group, Place, Question, View
from cards.wording import joined

_TALL = WIDTH * 6 // 5  # Discord shrinks a picture that is taller than about this
_RATHER_TALL = WIDTH * 4 // 3  # but so far, by less than smaller cards would lose
_TOO_TALL = WIDTH * 3 // 2  # and by here the smallest cards, unshrunk, are easier to read
_MARGIN = 8
_INSET = 14  # of text from the edge
_BAR = 42
_PLATE = 36  # the top of a place's frame, which bears the name
_FRAME = 3
_PADDING = 6
_AROUND_CARDS = _PLATE + 2 * _PADDING + _FRAME
_INNER = WIDTH - 2 * _MARGIN

_TITLE = Pen(26, WHITE, RAIL, "Bold")
_STATUS = Pen(24, GOLD, RAIL, red=ROSE)
_EMBLEM = Pen(56, FELT_LINE, FELT)
_QUESTION = Pen(26, BLACK, GOLD, "Bold", red=RED)
# The pens for a place's name and note, by whether it is on turn.
_PLATES = {
    False: (Pen(25, WHITE, RAIL, "Bold"), Pen(22, MIST, RAIL)),
    True: (Pen(25, BLACK, GOLD, "Bold"), Pen(22, BLACK, GOLD)),
}


class _Row(NamedTuple):
    places: list[tuple[Place, Flow]]
    height: int


class _Layout(NamedTuple):
    """What lies between the heading and the question."""

    middle: Flow
    middle_height: int
    rows: list[_Row]
    height: int


def table_picture(view: View, names: Names) -> bytes:
    """The public table as a PNG. `names` has the display name of each seat that it knows."""
    return table_scene(view, names).png()


def hand_picture(hands: Sequence[Group], names: Names, *, four_colour: bool = False) -> bytes:
    """A player's private hands as a PNG, in the order given."""
    return hand_scene(hands, names, four_colour=four_colour).png()


def hand_scene(hands: Sequence[Group], names: Names, *, four_colour: bool = False) -> Scene:
    usual, margin = SIZES[0].height + CAPTION, 18
    flow = fit(hands, SIZES, WIDTH - 2 * margin, names, usual=usual, most=WIDTH)
    height = max(usual, flow.height) + 2 * margin
    scene = Scene(height, FELT)
    flow.draw(scene, margin, (height - flow.height) // 2, four_colour=four_colour)
    return scene


def table_scene(view: View, names: Names) -> Scene:
    title, status, more_status = _heading(view, names)
    question = _question(view.question, names) if view.question else []
    top = _BAR + len(more_status) * _STATUS.height
    bottom = _BAR + max(0, len(question) - 1) * _QUESTION.height
    layout = _best_layout(view, top + bottom, names)
    scene = Scene(top + layout.height + bottom, FELT)
    _draw_heading(scene, title, status, more_status, top)

    # With no question the middle takes its room, so that the picture keeps its size.
    y = top + layout.middle_height + (0 if question else bottom)
    if view.middle:
        layout.middle.draw(scene, _MARGIN, (top + y - layout.middle.height) // 2 + 2)
    else:
        scene.centre(_EMBLEM.line("♠ ♥ ♣ ♦"), WIDTH // 2, (top + y) // 2)
    for row in layout.rows:
        x = _MARGIN
        for place, flow in row.places:
            x = _draw_place(scene, place, flow, x, y, row.height, names) + _MARGIN
        y += row.height + _MARGIN
    if question:
        _draw_question(scene, question, y)
    return scene


def _best_layout(view: View, bars: int, names: Names) -> _Layout:
    # The size of the cards follows the number of places, which holds through a round. Only on
    # a crowded table do all of them give way, and the smallest, a bare index, are a last resort.
    count = len(view.places)
    largest = 0 if count <= 1 else 1 if count <= 4 else 2
    for start in range(largest, len(SIZES) - 1):
        layout = _layout(view, SIZES[start:-1], _TALL - bars, names)
        if layout.height + bars <= (_RATHER_TALL if start < len(SIZES) - 2 else _TOO_TALL):
            return layout
    return _layout(view, SIZES[-2:], _TALL - bars, names)


def _layout(view: View, sizes: Sequence[Size], room: int, names: Names) -> _Layout:
    usual = sizes[0].height + TAG + CAPTION
    room -= 2 * _MARGIN
    rows = _rows(view.places, sizes, room - usual, names)
    rows_height = sum([row.height + _MARGIN for row in rows])
    middle = fit(view.middle, sizes, _INNER, names, usual=usual, most=room - rows_height)
    middle_height = max(usual, middle.height) + 2 * _MARGIN
    return _Layout(middle, middle_height, rows, middle_height + rows_height)


def _rows(places: Sequence[Place], sizes: Sequence[Size], room: int, names: Names) -> list[_Row]:
    """The places two abreast. An odd one out has the width of the table."""
    pairs = [places[start : start + 2] for start in range(0, len(places), 2)]
    usual, rows = sizes[0].height + CAPTION, []
    for pair in pairs:
        width = (_INNER + _MARGIN) // len(pair) - _MARGIN - 2 * (_FRAME + _PADDING)
        most = max(usual, room // len(pairs) - _AROUND_CARDS - _MARGIN)
        flows = [fit(place.groups, sizes, width, names, usual=usual, most=most) for place in pair]
        height = max(usual, *[flow.height for flow in flows]) + _AROUND_CARDS
        rows.append(_Row(list(zip(pair, flows, strict=True)), height))
    return rows


def _heading(view: View, names: Names) -> tuple[str, str, list[str]]:
    """The title, the status if it fits beside that, and otherwise its lines beneath."""
    room = WIDTH - 2 * _INSET
    title, status = _TITLE.shorten(spoken(view.title, names), room), spoken(view.status, names)
    if _TITLE.width(title) + _INSET + _STATUS.width(status) <= room:
        return title, status, []
    return title, "", _STATUS.wrap(status, room, 3)


def _draw_heading(scene: Scene, title: str, status: str, more: list[str], height: int) -> None:
    scene.fill(RAIL, (0, 0, WIDTH, height))
    scene.put(_TITLE.line(title), _INSET, (_BAR - _TITLE.height) // 2)
    right = WIDTH - _INSET
    scene.put(_STATUS.line(status), right - _STATUS.width(status), (_BAR - _STATUS.height + 1) // 2)
    for row, line in enumerate(more):
        scene.put(_STATUS.line(line), _INSET, _BAR - 5 + row * _STATUS.height)


def _question(question: Question, names: Names) -> list[str]:
    room, text = WIDTH - 2 * _INSET, spoken(question.text, names)
    if not question.seats:
        return _QUESTION.wrap(text, room, 2)
    asked = joined([name_of(seat, names) for seat in question.seats])
    spare = room - _QUESTION.width(f": {text}")
    if len(question.seats) > 1 and _QUESTION.width(asked) > spare:
        asked = f"{len(question.seats)} players"
    return _QUESTION.wrap(f"{_QUESTION.shorten(asked, max(spare, room // 4))}: {text}", room, 2)


def _draw_question(scene: Scene, lines: list[str], y: int) -> None:
    scene.fill(GOLD, (0, y, *scene.size))
    for row, line in enumerate(lines):
        scene.centre(_QUESTION.line(line), WIDTH // 2, y + _BAR // 2 + row * _QUESTION.height)


def _draw_place(
    scene: Scene, place: Place, flow: Flow, x: int, y: int, height: int, names: Names
) -> int:
    """Draw a place in its frame, and give its right edge."""
    name_pen, note_pen = _PLATES[place.on_turn]
    right, bottom = x + flow.width + 2 * (_FRAME + _PADDING), y + height
    scene.fill_rounded(name_pen.ground, FELT, (x, y, right, bottom))
    scene.fill_rounded(
        FELT, name_pen.ground, (x + _FRAME, y + _PLATE, right - _FRAME, bottom - _FRAME)
    )
    flow.draw(scene, x + _FRAME + _PADDING, y + (_PLATE + height - _FRAME - flow.height) // 2)

    name = name_of(place.seat, names)
    if place.held_by:
        name = f"Seat {place.seat} ({name_of(place.held_by, names)})"
    if place.on_turn:
        name = f"{POINTER} {name}"
    # A long name gives way to the note, which may be a stack or a score, but keeps a third.
    room = right - x - 2 * _INSET
    note_room = room - min(name_pen.width(name), room // 3) - _MARGIN
    note = note_pen.line(note_pen.shorten(spoken(place.note, names), note_room))
    title = name_pen.line(name_pen.shorten(name, room - note.width - _MARGIN))
    scene.put(title, x + _INSET, y + (_PLATE - title.height) // 2)
    scene.put(note, right - _INSET - note.width, y + (_PLATE - note.height) // 2 + 1)
    return right
