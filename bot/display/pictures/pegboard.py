"""A cribbage board: a straight track for each side, under a line of names and scores."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.display.font import MARKS
from bot.display.pictures.glyphs import spoken
from bot.display.pictures.palette import BLACK, BROWN, INDEX, NAVY, RED, SKIN
from bot.display.pictures.scene import INSET, WIDTH, Scene, Sprite
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from bot.display.sides import skunk_line
from cards.text import Text, digits, joined, who
from cards.view import Pegboard, Place

_PENS = [Pen(24, ink, SKIN, "Bold") for ink in (RED, NAVY, BLACK)]
_SCALE = Pen(20, BROWN, SKIN)
_NAMES, _TRACK, _FOOT = 34, 26, 4  # heights
_START, _END = 46, WIDTH - INSET - 4  # of a track
_HOLE, _HOLE_HEIGHT = 3, 6
_BETWEEN_FIVES = 0.7  # of a hole's room
_FRONT_PEG, _REAR_PEG = (8, 22), (4, 16)  # upright, so that both show when one hole apart
_STREET = 30
_SKUNK = Text("skunk")


def board_height(board: Pegboard | None, *, compact: bool = False) -> int:
    if not board:
        return 0
    return _NAMES + len(board.pegs) * _TRACK + _FOOT + (0 if compact else _SCALE.height)


def tracks_by_side(board: Pegboard, places: Sequence[Place]) -> Pegboard:
    """So that partners have the same mark on the board as at their places."""
    side = {each.seat: each.side for each in places}
    pegs = sorted(board.pegs, key=lambda peg: side.get(peg.seats[0], 0))
    return Pegboard(board.holes, tuple(pegs))


def draw_board(
    scene: Scene, board: Pegboard, top: int, reader: Reader, *, compact: bool = False
) -> None:
    scene.fill(SKIN, (0, top, WIDTH, top + board_height(board, compact=compact)))
    _draw_names(scene, board, top, reader)
    top += _NAMES
    bottom = top + len(board.pegs) * _TRACK
    for track in range(len(board.pegs)):
        scene.put(_holes(board.holes), 0, top + track * _TRACK + (_TRACK - _HOLE_HEIGHT) // 2)
    if safe := skunk_line(board):
        x = (_x(safe - 1, board.holes) + _x(safe, board.holes)) // 2
        scene.fill(BROWN, (x - 1, top, x + 2, bottom))
    for track, peg in enumerate(board.pegs):
        ink, y = _PENS[track].ink, top + track * _TRACK + _TRACK // 2
        mark = _PENS[track].line(MARKS[track])
        scene.put(mark.crop((0, 3, mark.width, mark.height - 3)), INSET, y - mark.height // 2 + 3)
        scene.fill(ink, (_START, y - 3, _x(peg.score, board.holes), y + 3))
        for score, (width, height) in ((peg.behind, _REAR_PEG), (peg.score, _FRONT_PEG)):
            left, upper = _x(score, board.holes) - width // 2, y - height // 2
            scene.fill(ink, (left, upper, left + width, upper + height))
    if not compact:
        _draw_scale(scene, board, bottom, reader)


def _x(score: int, holes: int) -> int:
    def along(hole: int) -> float:
        return hole + (hole + 4) // 5 * _BETWEEN_FIVES

    return _START + round((_END - _START) * along(max(0, min(score, holes))) / along(holes))


@lru_cache(maxsize=4)
def _holes(holes: int) -> Sprite:
    track = Image.new("L", (WIDTH, _HOLE_HEIGHT), INDEX[SKIN])
    for hole in range(1, holes + 1):
        left = _x(hole, holes) - _HOLE // 2
        track.paste(INDEX[BROWN], (left, 1, left + _HOLE, _HOLE_HEIGHT - 1))
    return track


def _draw_names(scene: Scene, board: Pegboard, top: int, reader: Reader) -> None:
    each = (WIDTH - INSET) // len(board.pegs)
    for track, peg in enumerate(board.pegs):
        pen, score = _PENS[track], f": {spoken(digits(peg.score), reader)}"
        names = f"{MARKS[track]} {spoken(joined(map(who, peg.seats)), reader)}"
        line = pen.line(pen.shorten(names, each - INSET - pen.width(score)) + score)
        scene.put(line, INSET + track * each, top + (_NAMES - pen.height) // 2 + 1)


def _draw_scale(scene: Scene, board: Pegboard, y: int, reader: Reader) -> None:
    """From the end back, leaving out a figure that has no room."""
    labels = {hole: digits(hole) for hole in (*range(_STREET, board.holes, _STREET), board.holes)}
    if safe := skunk_line(board):
        labels[safe] = _SKUNK
    free = WIDTH
    for hole in sorted(labels, reverse=True):
        line = _SCALE.line(spoken(labels[hole], reader))
        left = min(_x(hole, board.holes) - line.width // 2, WIDTH - line.width - _FOOT)
        if left + line.width <= free:
            scene.put(line, left, y)
            free = left - INSET
