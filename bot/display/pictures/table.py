"""The whole table."""

from bot.display.pictures.compass import CENTRE, Compass, compass
from bot.display.pictures.glyphs import name_of, spoken, spoken_lines
from bot.display.pictures.layout import TALLEST, Layout, fitted, natural, usual_height
from bot.display.pictures.palette import BLACK, FELT, FELT_LINE, GOLD, MIST, RAIL, RED, ROSE, WHITE
from bot.display.pictures.pegboard import board_height, draw_board, tracks_by_side
from bot.display.pictures.places import draw_row, shows_backs, shows_cards
from bot.display.pictures.scene import INNER, INSET, MARGIN, WIDTH, Scene
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from bot.display.sides import sit_opposite
from cards.text import Text
from cards.view import Question, View

_BAR = 42
_PRINTED = INNER - 4 * INSET  # the width of the rules on the felt
_MOST_ROWS = 8  # of standings; the words have them all

_TITLE = Pen(26, WHITE, RAIL, "Bold")
_STATUS = Pen(24, GOLD, RAIL, red=ROSE)
_EMBLEM = Pen(56, FELT_LINE, FELT)
_QUESTION = Pen(26, BLACK, GOLD, "Bold", red=RED)
_VERDICT = Pen(36, BLACK, GOLD, "Bold")
_STANDING = Pen(26, WHITE, RAIL)
_RULES = Pen(23, MIST, FELT, red=ROSE)


def table_picture(view: View, reader: Reader) -> bytes:
    """The public table as a PNG."""
    return table_scene(view, reader).png()


def table_scene(view: View, reader: Reader) -> Scene:
    title, status, more_status = _heading(view, reader)
    question = _question(view.question, reader) if view.question else []
    heading = _BAR + len(more_status) * _STATUS.height
    result = _result(view, reader)
    above_board = heading + _result_height(*result)
    top = above_board + board_height(view.pegboard)
    bottom = 0 if view.standings and not question else _BAR
    bottom += max(0, len(question) - 1) * _QUESTION.height
    layout = _compass(view, top + bottom, reader) or _layout(view, top + bottom, reader)
    scene = Scene(top + layout.height + bottom, FELT)
    _draw_heading(scene, title, status, more_status, heading)
    _draw_result(scene, *result, heading)
    if view.pegboard:
        draw_board(scene, tracks_by_side(view.pegboard, view.places), above_board, reader)

    # With no question the felt takes its room, so that the picture keeps its size.
    spare = 0 if question else bottom
    if isinstance(layout, Compass):
        _draw_compass(scene, view, layout._replace(height=layout.height + spare), top, reader)
    else:
        _draw_rows(scene, view, layout, top, spare, reader)
    if question:
        _draw_question(scene, question, top + layout.height)
    return scene


def _compass(view: View, bars: int, reader: Reader) -> Compass | None:
    """Partners sit on the four sides, unless a pegboard needs the room."""
    begun = view.middle or any(place.groups for place in view.places)
    if not (begun and sit_opposite(view.places)) or view.pegboard:
        return None
    heights = (usual_height(view.places), TALLEST)
    tries = (compass(view.middle, view.places, height - bars, reader) for height in heights)
    return next(filter(None, tries), None)


def _draw_compass(scene: Scene, view: View, layout: Compass, top: int, reader: Reader) -> None:
    layout.draw(scene, top)
    if not view.middle:
        _draw_bare_felt(scene, view.rules, *layout.between_plates(top), reader, CENTRE)


def _layout(view: View, bars: int, reader: Reader) -> Layout:
    places, board = view.places, board_height(view.pegboard)
    if sit_opposite(places):  # clockwise round the four corners
        places = (places[0], places[1], places[3], places[2])
    if view.standings:  # which name everyone, so a last hand that does not fit gives way to them
        in_the_hand = [each for each in places if shows_cards(each) or shows_backs(each)]
        if in_the_hand and (layout := fitted(view.middle, in_the_hand, bars, reader, board)):
            return layout
        places = tuple(filter(shows_cards, places))
    dealt = any(place.groups for place in places)
    if dealt and (layout := fitted(view.middle, places, bars, reader, board)):
        return layout
    return natural(view.middle, () if view.standings else places, bars, reader)


def _draw_rows(
    scene: Scene, view: View, layout: Layout, y: int, spare: int, reader: Reader
) -> None:
    """The middle comes first, or between the rows where partners face each other across it."""
    above = 1 if sit_opposite(view.places) and len(layout.rows) == 2 else 0
    for row in layout.rows[:above]:
        draw_row(scene, row, y + MARGIN)
        y += row.height + MARGIN
    top, y = y, y + layout.middle_height + spare
    if view.middle:
        layout.middle.draw(scene, MARGIN, (top + y - layout.middle.height) // 2 + 2)
    else:
        _draw_bare_felt(scene, view.rules, top, y, reader)
    for row in layout.rows[above:]:
        draw_row(scene, row, y)
        y += row.height + MARGIN


def _heading(view: View, reader: Reader) -> tuple[str, str, list[str]]:
    """The title, the status's first line if it fits beside that, and the rest beneath."""
    room = WIDTH - 2 * INSET
    title, beside = _TITLE.shorten(spoken(view.title, reader), room), ""
    status = spoken_lines(view.status, reader)
    if status and _TITLE.width(title) + INSET + _STATUS.width(status[0]) <= room:
        beside = status.pop(0)
    return title, beside, [line for each in status for line in _STATUS.wrap(each, room, 3)]


def _draw_heading(scene: Scene, title: str, status: str, more: list[str], height: int) -> None:
    scene.fill(RAIL, (0, 0, WIDTH, height))
    scene.put(_TITLE.line(title), INSET, (_BAR - _TITLE.height) // 2)
    right = WIDTH - INSET
    scene.put(_STATUS.line(status), right - _STATUS.width(status), (_BAR - _STATUS.height + 1) // 2)
    for row, line in enumerate(more):
        scene.put(_STATUS.line(line), INSET, _BAR - 5 + row * _STATUS.height)


def _result(view: View, reader: Reader) -> tuple[str, list[list[str]]]:
    """The verdict of a game that is over, and its standings: in two columns, if none is cut."""
    room = WIDTH - 2 * INSET
    verdict = _VERDICT.shorten(spoken(view.verdict, reader), room)
    rows = [_STANDING.shorten(spoken(each, reader), room) for each in view.standings[:_MOST_ROWS]]
    if len(rows) > 2 and max(map(_STANDING.width, rows)) <= (room - INSET) // 2:
        half = (len(rows) + 1) // 2
        return verdict, [rows[:half], rows[half:]]
    return verdict, [rows] if rows else []


def _result_height(verdict: str, columns: list[list[str]]) -> int:
    standings = len(columns[0]) * _STANDING.height + MARGIN if columns else 0
    return standings + (_VERDICT.height + MARGIN if verdict else 0)


def _draw_result(scene: Scene, verdict: str, columns: list[list[str]], y: int) -> None:
    if columns:
        scene.fill(RAIL, (0, y, WIDTH, y + _result_height(verdict, columns)))
    if verdict:
        height = _VERDICT.height + MARGIN
        scene.fill(GOLD, (0, y, WIDTH, y + height))
        scene.centre(_VERDICT.line(verdict), WIDTH // 2, y + height // 2)
        y += height
    for column, rows in enumerate(columns):
        left = INSET + column * (WIDTH - INSET) // 2
        for row, text in enumerate(rows):
            scene.put(_STANDING.line(text), left, y + MARGIN // 2 + row * _STANDING.height)


def _draw_bare_felt(
    scene: Scene, rules: Text, top: int, bottom: int, reader: Reader, width: int = _PRINTED
) -> None:
    """Where no cards lie, the felt is printed with the suits and the rules, as a casino's is."""
    most = (bottom - top - _EMBLEM.height - 2 * MARGIN) // _RULES.height
    text = spoken(rules, reader)
    lines = [_EMBLEM.line("♠ ♥ ♣ ♦"), *map(_RULES.line, _RULES.wrap(text, width, most))]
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
