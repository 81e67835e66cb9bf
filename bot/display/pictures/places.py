"""The places, two abreast: each a frame with a name plate, and the cards that lie in it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.display.font import MARKS, POINTER
from bot.display.pictures.deck import TINY, Size
from bot.display.pictures.flow import Arrangement, fit
from bot.display.pictures.glyphs import name_of, spoken
from bot.display.pictures.palette import BLACK, FELT, GOLD, MIST, NAVY, RAIL, WHITE
from bot.display.pictures.scene import INNER, INSET, MARGIN, Scene
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from bot.display.words import extra_hand
from cards.text import BLANK, who
from cards.view import Place

_PLATE = 36  # the top of a frame, which bears the name
_SECOND_LINE = 24  # of a plate, for a note that does not fit beside the name
_BARE = 12  # what a plate gains in height when it has no frame under it
_FRAME = 3
_PADDING = 6
_SLACK = 2  # by which a caption may be taller than the cards beside it
_AROUND_CARDS = 6 + _FRAME
_LIMIT = 1500  # the height of all rows together, beyond which cards are left out

# The pens for the name and the note.
_USUAL = Pen(25, WHITE, RAIL, "Bold"), Pen(22, MIST, RAIL)
_SECOND_SIDE = Pen(25, WHITE, NAVY, "Bold"), Pen(22, MIST, NAVY)
_ON_TURN = Pen(25, BLACK, GOLD, "Bold"), Pen(22, BLACK, GOLD)


class _Plate(NamedTuple):
    pens: tuple[Pen, Pen]
    name: str
    beside: str
    beneath: str


class Row(NamedTuple):
    places: list[tuple[_Plate, Arrangement]]
    width: int  # of each
    plate_height: int
    height: int


def shows_cards(place: Place) -> bool:
    return any(group.cards for group in place.groups)


def shows_backs(place: Place) -> bool:
    return any(group.hidden for group in place.groups)


def unlabelled(place: Place) -> Place:
    """Cards that lie spread face up speak for themselves."""
    groups = [
        replace(each, label=BLANK) if each.cards and not each.stacked else each
        for each in place.groups
    ]
    return replace(place, groups=tuple(groups))


def rows_of(places: Sequence[Place], sizes: Sequence[Size], reader: Reader) -> list[Row]:
    """An odd one out has the width of the table. Before the deal there are only plates."""
    pairs = [places[start : start + 2] for start in range(0, len(places), 2)]
    dealt, rows = any(place.groups for place in places), []
    for pair in pairs:
        width = (INNER + MARGIN) // len(pair) - MARGIN
        plates = [_plate(place, width - 2 * INSET, reader) for place in pair]
        plate_height = _PLATE + _SECOND_LINE * any(plate.beneath for plate in plates)
        around = plate_height + _AROUND_CARDS
        inside = width - 2 * (_FRAME + _PADDING)
        in_row = sizes if any(map(shows_cards, pair)) else (TINY,)  # backs have nothing to read
        usual = in_row[0].height + _SLACK
        limit = _LIMIT // len(pairs) - around - MARGIN
        flows = [
            fit(place.groups, in_row, inside, reader, usual=usual, most=usual, limit=limit)
            for place in pair
        ]
        height = max(usual, *[flow.height for flow in flows]) + around
        if not dealt:
            height = plate_height = plate_height + _BARE
        rows.append(Row(list(zip(plates, flows, strict=True)), width, plate_height, height))
    return rows


def pens_of(place: Place) -> tuple[Pen, Pen]:
    if place.on_turn:
        return _ON_TURN
    return _SECOND_SIDE if place.side == 2 else _USUAL


def name_on_plate(place: Place, reader: Reader) -> str:
    name = name_of(place.seat, reader)
    if place.held_by:
        name = spoken(extra_hand(place.seat, who(place.held_by)), reader)
    if place.side:
        name = f"{MARKS[place.side - 1]} {name}"
    return f"{POINTER} {name}" if place.on_turn else name


def _plate(place: Place, room: int, reader: Reader) -> _Plate:
    name_pen, note_pen = pens_of(place)
    name = name_on_plate(place, reader)
    # A long name gives way to the note, which may be a stack or a score, but keeps two fifths.
    note_room = room - min(name_pen.width(name), room * 2 // 5) - MARGIN
    beside, beneath = spoken(place.note, reader), ""
    if note_pen.width(beside) > note_room:
        beside, beneath = "", beside
        while note_pen.width(beneath) > room and " · " in beneath:
            phrase, _, beneath = beneath.partition(" · ")
            beside = f"{beside} · {phrase}" if beside else phrase
        beside, beneath = note_pen.shorten(beside, note_room), note_pen.shorten(beneath, room)
    name = name_pen.shorten(name, room - note_pen.width(beside) - MARGIN)
    return _Plate(pens_of(place), name, beside, beneath)


def draw_row(scene: Scene, row: Row, top: int) -> None:
    left, bottom, framed = MARGIN, top + row.height, row.height > row.plate_height
    for plate, flow in row.places:
        colour, right = plate.pens[0].ground, left + row.width
        scene.fill_rounded(colour, FELT, (left, top, right, bottom))
        _draw_plate(scene, plate, left + INSET, top if framed else top + _BARE // 2, right - INSET)
        if framed:
            upper, lower = top + row.plate_height, bottom - _FRAME
            scene.fill_rounded(FELT, colour, (left + _FRAME, upper, right - _FRAME, lower))
            flow.draw(scene, left + _FRAME + _PADDING, (upper + lower - flow.height) // 2)
        left = right + MARGIN


def _draw_plate(scene: Scene, plate: _Plate, left: int, top: int, right: int) -> None:
    name_pen, note_pen = plate.pens
    scene.put(name_pen.line(plate.name), left, top + (_PLATE - name_pen.height) // 2)
    y = top + (_PLATE - note_pen.height) // 2 + 1
    if plate.beside:
        scene.put(note_pen.line(plate.beside), right - note_pen.width(plate.beside), y)
    if plate.beneath:
        scene.put(note_pen.line(plate.beneath), left, y + note_pen.height + 1)
