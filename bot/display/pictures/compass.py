"""Two partnerships on the four sides of the table, each card of the trick before its player."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.display.pictures import deck
from bot.display.pictures.deck import HUGE, LARGE, MEDIUM, SMALL, TINY, Size
from bot.display.pictures.flow import Arrangement, within
from bot.display.pictures.glyphs import spoken
from bot.display.pictures.groups import Fan, Phrase, caption_height, draw_caption
from bot.display.pictures.palette import FELT, MIST
from bot.display.pictures.places import name_on_plate, pens_of
from bot.display.pictures.scene import INSET, MARGIN, WIDTH, Scene
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.seats import Seat
from cards.text import Text
from cards.view import Group, Place

_GAP = 4  # between the cards of a trick
CENTRE = 3 * LARGE.width + 2 * _GAP  # its width, and that of the plates above and below it
_WING = (WIDTH - CENTRE) // 2 - 2 * MARGIN  # the width on either side of it
_LEFT, _MIDDLE, _RIGHT = MARGIN, (WIDTH - CENTRE) // 2, WIDTH - MARGIN - _WING
_PADDING = 4
_WING_CARDS = 140  # the most height for what lies under a plate at the side
_STEPS = ((0, 1), (-1, 0), (0, -1), (1, 0))  # clockwise from the near side
_LED = Pen(22, MIST, FELT)


class _Seat(NamedTuple):
    place: Place
    name: list[str]
    notes: list[str]
    cards: Arrangement

    @property
    def height(self) -> int:
        """Of its plate."""
        name_pen, note_pen = pens_of(self.place)
        notes = max(1, len(self.notes)) * note_pen.height
        return len(self.name) * name_pen.height + notes + 2 * _PADDING

    def draw_plate(self, scene: Scene, left: int, top: int, width: int) -> None:
        name_pen, note_pen = pens_of(self.place)
        scene.fill_rounded(name_pen.ground, FELT, (left, top, left + width, top + self.height))
        lines = [*map(name_pen.line, self.name), *map(note_pen.line, self.notes)]
        y = top + (self.height - sum([line.height for line in lines])) // 2
        for line in lines:
            scene.put(line, left + (width - line.width) // 2, y)
            y += line.height


class _Trick(NamedTuple):
    group: Group
    seats: list[Seat]
    size: Size
    caption: list[list[Phrase]]
    led: str

    @property
    def height(self) -> int:
        return 2 * self.size.height + _GAP + caption_height(self.caption)

    def draw(self, scene: Scene, left: int, top: int) -> None:
        size, played = self.size, dict(zip(self.group.played_by, self.group.cards, strict=True))
        middle = left + CENTRE // 2, top + size.height + _GAP // 2
        for seat, (across, down) in zip(self.seats, _STEPS, strict=True):
            x = middle[0] + across * (size.width + _GAP)
            y = middle[1] + down * (size.height + _GAP) // 2
            if seat in played:
                scene.centre(deck.face(played[seat], size), x, y)
            if seat == self.group.played_by[0]:
                led = _LED.line(self.led)
                if across:
                    scene.centre(led, x, y + (size.height + led.height) // 2 + _GAP)
                else:
                    x += (size.width + led.width) // 2 + MARGIN
                    scene.centre(led, x, y + down * size.height // 3)
        draw_caption(scene, self.caption, middle[0], top + 2 * size.height + _GAP)


class Compass(NamedTuple):
    seats: list[_Seat]  # near, left, far, right
    centre: Arrangement | _Trick
    corners: list[Arrangement]
    height: int

    def between_plates(self, top: int) -> tuple[int, int]:
        near, _, far, _ = self.seats
        return top + MARGIN + far.height, top + self.height - MARGIN - near.height

    def draw(self, scene: Scene, top: int) -> None:
        near, left, far, right = self.seats
        upper, lower = self.between_plates(top)
        for seat, y in ((far, top + MARGIN), (near, lower)):
            seat.draw_plate(scene, _MIDDLE, y, CENTRE)
            seat.cards.draw(scene, _RIGHT, y + (seat.height - seat.cards.height) // 2)
        far_corner, near_corner = [*(each.height + MARGIN for each in self.corners), 0, 0][:2]
        for seat, x in ((left, _LEFT), (right, _RIGHT)):
            spare = self.height - _wing_height(seat)
            y = top + spare // 2
            if seat is left:  # which makes way for the corners
                y = max(top + MARGIN + far_corner, min(y, top + spare - MARGIN - near_corner))
            seat.draw_plate(scene, x, y, _WING)
            seat.cards.draw(scene, x, y + seat.height + MARGIN)
        self.centre.draw(scene, _MIDDLE, (upper + lower - self.centre.height) // 2)
        for corner, is_far in zip(self.corners, (True, False), strict=False):
            y = top + MARGIN if is_far else top + self.height - MARGIN - corner.height
            corner.draw(scene, _LEFT, y)


def compass(
    middle: Sequence[Group], places: Sequence[Place], height: int, reader: Reader
) -> Compass | None:
    """None, if there is more on the table than has room in this way."""
    seats = [_seat(place, _STEPS[at][0] != 0, reader) for at, place in enumerate(places)]
    if len(seated := [seat for seat in seats if seat]) < len(seats):
        return None
    near, left, far, right = seated
    room = height - near.height - far.height - 3 * MARGIN
    trick = next((group for group in middle if _is_trick(group, places)), None)
    centre: Arrangement | _Trick | None
    if trick:
        centre = _trick(trick, places, room, reader)
    else:
        centre = within(middle, (HUGE, LARGE, MEDIUM, SMALL), CENTRE, room, reader)
    aside = [replace(group, played_by=()) for group in middle if trick and group is not trick]
    corner = (height - _wing_height(left) - 2 * MARGIN) // max(1, len(aside)) - MARGIN
    corners = [
        laid for each in aside[:2] if (laid := within([each], (SMALL,), _WING, corner, reader))
    ]
    beside = height - 2 * (max(near.height, far.height) + 2 * MARGIN)
    if not centre or len(corners) < len(aside) or max(map(_wing_height, (left, right))) > beside:
        return None
    return Compass(seated, centre, corners, height)


def _wing_height(seat: _Seat) -> int:
    return seat.height + MARGIN + seat.cards.height


def _seat(place: Place, in_wing: bool, reader: Reader) -> _Seat | None:
    name_pen, note_pen = pens_of(place)
    room = (_WING if in_wing else CENTRE) - INSET
    notes = note_pen.wrap(spoken(place.note, reader), room, 5 if in_wing else 2)
    face_up = any(group.cards for group in place.groups)
    most = _WING_CARDS if in_wing else TINY.height + 3 * MARGIN
    cards = None if face_up else within(place.groups, (TINY,), _WING, most, reader)
    if not cards or any(line.endswith("…") for line in notes):
        return None
    name = name_pen.wrap(name_on_plate(place, reader), room, 2 if in_wing else 1)
    return _Seat(place, name, notes, cards)


def _is_trick(group: Group, places: Sequence[Place]) -> bool:
    players = {place.seat for place in places}.intersection(group.played_by)
    return not (group.hidden or group.stacked) and 0 < len(players) == len(group.cards)


def _trick(group: Group, places: Sequence[Place], room: int, reader: Reader) -> _Trick | None:
    caption = Fan(group, LARGE, CENTRE, reader).caption(CENTRE)
    led = _LED.shorten(spoken(Text.in_context("trick", "led"), reader), MEDIUM.width)
    seats = [place.seat for place in places]
    tricks = (_Trick(group, seats, size, caption, led) for size in (LARGE, MEDIUM))
    return next((each for each in tricks if each.height <= room), None)
