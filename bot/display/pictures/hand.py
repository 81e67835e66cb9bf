"""A player's own cards, under as much of the table as they play by."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.display.hand_words import in_play
from bot.display.pictures.deck import HUGE, LARGE, MEDIUM, SIZES, SMALL
from bot.display.pictures.flow import Arrangement, Flow, fit
from bot.display.pictures.groups import CAPTION, TAG, Fan
from bot.display.pictures.layout import LIMIT
from bot.display.pictures.palette import FELT, FELT_LINE
from bot.display.pictures.pegboard import board_height, draw_board, tracks_by_side
from bot.display.pictures.scene import INNER, INSET, MARGIN, WIDTH, Scene
from bot.display.pictures.strip import Strip, strip_of
from bot.display.reader import Reader
from bot.display.sides import partner_of
from cards.seats import NO_SEAT, Seat
from cards.view import Group, Pegboard, View

_HAND = 260  # the height of a private hand, unless it is a very large one
_LARGE_HAND = 500
_UNDER_THE_TABLE = LARGE.height + CAPTION  # its cards, where the picture has more to show
_MIDDLE = MEDIUM.height + TAG + 2 * MARGIN


class Setting(NamedTuple):
    """What is drawn of the table. It is little, since each change to it is an upload."""

    middle: tuple[Group, ...] = ()
    partner: Seat = NO_SEAT
    pegboard: Pegboard | None = None
    arranged: bool = False


ALONE = Setting()


def setting_of(view: View, seat: Seat) -> Setting:
    partner = partner_of(seat, view.places)
    middle = tuple(in_play(view.middle)) if partner or view.pegboard else ()
    board = tracks_by_side(view.pegboard, view.places) if view.pegboard else None
    return Setting(middle, partner, board, view.arranged)


def hand_picture(
    hands: Sequence[Group], reader: Reader, setting: Setting = ALONE, *, four_colour: bool = False
) -> bytes:
    """A player's private hands as a PNG, in the order given."""
    return hand_scene(hands, reader, setting, four_colour=four_colour).png()


def hand_scene(
    hands: Sequence[Group], reader: Reader, setting: Setting = ALONE, *, four_colour: bool = False
) -> Scene:
    usual, most, width = _HAND - 2 * INSET, _LARGE_HAND - 2 * INSET, WIDTH - 2 * INSET
    if setting.partner or setting.pegboard:
        usual = _UNDER_THE_TABLE
    flow: Arrangement | None = _in_one_row(hands, usual, reader) if setting.arranged else None
    flow = flow or fit(hands, SIZES[:-1], width, reader, usual=usual, most=most, limit=LIMIT)
    height = max(usual, flow.height) + 2 * INSET
    middle = _middle(setting, reader)
    board = board_height(setting.pegboard, compact=True)
    top = board + (_MIDDLE if middle else 0)
    scene = Scene(top + height, FELT)
    if setting.pegboard:
        draw_board(scene, setting.pegboard, 0, reader, compact=True)
    if middle:
        middle.draw(scene, MARGIN, (board + top - middle.height) // 2, four_colour=four_colour)
        scene.fill(FELT_LINE, (0, top - 2, WIDTH, top))
    left = (WIDTH - flow.width) // 2
    flow.draw(scene, left, top + (height - flow.height) // 2, four_colour=four_colour)
    return scene


def _in_one_row(hands: Sequence[Group], height: int, reader: Reader) -> Flow | None:
    flows = (Flow(hands, size, INNER, reader, snug=True) for size in (HUGE, LARGE, MEDIUM))
    return next((flow for flow in flows if len(flow.rows) == 1 and flow.height <= height), None)


def _middle(setting: Setting, reader: Reader) -> Strip | None:
    """The cards that were played come first, and others give way to them."""
    played = [group for group in setting.middle if group.played_by]
    for groups in filter(None, (setting.middle, played)):
        for size in (MEDIUM, SMALL):
            fans = [Fan(each, size, INNER, reader, partner=setting.partner) for each in groups]
            if (strip := strip_of(fans, INNER, bare=True)) and strip.height <= _MIDDLE - MARGIN:
                return strip
    return None
