"""The whole table, and a player's own hands."""

from collections.abc import Sequence

from bot.display.pictures.deck import SIZES
from bot.display.pictures.flow import fit
from bot.display.pictures.glyphs import name_of, spoken
from bot.display.pictures.layout import LIMIT, Layout, fitted, natural
from bot.display.pictures.palette import BLACK, FELT, FELT_LINE, GOLD, MIST, RAIL, RED, ROSE, WHITE
from bot.display.pictures.places import draw_row, shows_backs, shows_cards
from bot.display.pictures.scene import INNER, INSET, MARGIN, WIDTH, Scene
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.text import Text
from cards.view import Group, Question, View

_HAND = 260  # the height of a private hand, unless it is a very large one
_LARGE_HAND = 500
_BAR = 42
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


def hand_picture(hands: Sequence[Group], reader: Reader, *, four_colour: bool = False) -> bytes:
    """A player's private hands as a PNG, in the order given."""
    return hand_scene(hands, reader, four_colour=four_colour).png()


def hand_scene(hands: Sequence[Group], reader: Reader, *, four_colour: bool = False) -> Scene:
    usual, most, width = _HAND - 2 * INSET, _LARGE_HAND - 2 * INSET, WIDTH - 2 * INSET
    flow = fit(hands, SIZES[:-1], width, reader, usual=usual, most=most, limit=LIMIT)
    height = max(usual, flow.height) + 2 * INSET
    scene = Scene(height, FELT)
    flow.draw(scene, INSET, (height - flow.height) // 2, four_colour=four_colour)
    return scene


def table_scene(view: View, reader: Reader) -> Scene:
    title, status, more_status = _heading(view, reader)
    question = _question(view.question, reader) if view.question else []
    heading = _BAR + len(more_status) * _STATUS.height
    result = _result(view, reader)
    top = heading + _result_height(*result)
    bottom = 0 if view.standings and not question else _BAR
    bottom += max(0, len(question) - 1) * _QUESTION.height
    layout = _layout(view, top + bottom, reader)
    scene = Scene(top + layout.height + bottom, FELT)
    _draw_heading(scene, title, status, more_status, heading)
    _draw_result(scene, *result, heading)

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


def _layout(view: View, bars: int, reader: Reader) -> Layout:
    places = view.places
    if view.standings:  # which name everyone, so a last hand that does not fit gives way to them
        in_the_hand = [each for each in places if shows_cards(each) or shows_backs(each)]
        if in_the_hand and (layout := fitted(view.middle, in_the_hand, bars, reader)):
            return layout
        places = tuple(filter(shows_cards, places))
    dealt = any(place.groups for place in places)
    if dealt and (layout := fitted(view.middle, places, bars, reader)):
        return layout
    return natural(view.middle, () if view.standings else places, bars, reader)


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
