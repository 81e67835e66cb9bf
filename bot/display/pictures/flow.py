"""Groups flowing through a space in rows, like words through a paragraph."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.display.pictures.abridge import abridgements, spread_out
from bot.display.pictures.deck import SMALL, TINY, Size
from bot.display.pictures.groups import Fan, Phrase, caption_height, draw_caption
from bot.display.pictures.named import is_named
from bot.display.pictures.scene import WIDTH, Scene
from bot.display.pictures.strip import Strip, strip_of
from bot.display.reader import Reader
from cards.view import Group

_NARROW_GAP = 14  # between groups, at least: in half the width of the table,
_GAP = 26  # and in all of it
_WIDE_GAP = 44  # at most
_ROW_GAP = 8
_FEW = 13  # cards, which are laid out as quickly as their area is reckoned
_WIDE_CAPTION = 220  # one that is wider would sooner wrap than push a neighbour off its row


class _Cell(NamedTuple):
    fan: Fan
    width: int
    caption: list[list[Phrase]]


class _Row(NamedTuple):
    cells: list[_Cell]
    height: int


class Flow:
    """Groups laid out at one size of card. Nothing is drawn until it is asked for."""

    def __init__(
        self, groups: Sequence[Group], size: Size, width: int, reader: Reader, *, snug: bool = False
    ) -> None:
        """`snug` groups lie close, and wrap their captions sooner than start another row."""
        self.width, self._snug = width, snug
        self.gap = _GAP if width > WIDTH // 2 and not snug else _NARROW_GAP
        self.rows: list[_Row] = []
        fans: list[Fan] = []
        left = width
        for group in groups:
            fan = Fan(group, size, width, reader)
            if fans and self._least(fan) > left:
                self.rows.append(self._row(fans))
                fans, left = [], width
            fans.append(fan)
            left -= self._least(fan) + self.gap
        if fans:
            self.rows.append(self._row(fans))
        self.height = max(0, sum([row.height + _ROW_GAP for row in self.rows]) - _ROW_GAP)

    def _least(self, fan: Fan) -> int:
        if self._snug:
            return max(fan.tight, fan.narrowest_caption())
        return max(fan.tight, min(fan.caption_width, _WIDE_CAPTION, self.width * 2 // 5))

    def _row(self, fans: list[Fan]) -> _Row:
        """Share out the spare room: first to keep captions whole, then to spread the cards."""
        widths = [self._least(fan) for fan in fans]
        room = self.width - self.gap * (len(fans) - 1)
        widths = _grown(widths, [fan.caption_width for fan in fans], room)
        room -= _NARROW_GAP * (
            len(fans) - 1
        )  # groups stay further apart than the cards within them
        widths = _grown(widths, [fan.loose for fan in fans], room)
        cells = [_Cell(f, width, f.caption(width)) for f, width in zip(fans, widths, strict=True)]
        return _Row(cells, max([c.fan.cards_height + caption_height(c.caption) for c in cells]))

    def draw(self, scene: Scene, left: int, y: int, *, four_colour: bool = False) -> None:
        for cells, height in self.rows:
            spare = self.width - sum([cell.width for cell in cells])
            gaps = len(cells) - 1
            gap = min(_WIDE_GAP, max(self.gap, spare // (gaps + 1)))
            x = left + (spare - gap * gaps) // 2
            for fan, width, caption in cells:
                fan.draw(scene, x, y, width, four_colour)
                draw_caption(scene, caption, x + width // 2, y + fan.cards_height)
                x += width + gap
            y += height + _ROW_GAP


Arrangement = Flow | Strip


def _arrangements(
    groups: Sequence[Group], size: Size, width: int, reader: Reader
) -> Iterator[Arrangement]:
    """The ways to lay the groups out at one size, best first."""
    if size in (SMALL, TINY) and len(groups) == 1:
        fan = Fan(groups[0], size, width, reader, large_print=True)
        if strip := strip_of([fan], width):
            yield strip
    flow = Flow(groups, size, width, reader)
    yield flow
    if strip := strip_of([cell.fan for row in flow.rows for cell in row.cells], width):
        yield strip


def within(
    groups: Sequence[Group], sizes: Sequence[Size], width: int, height: int, reader: Reader
) -> Arrangement | None:
    """The groups at the first of the sizes that keeps to the height."""
    for size in sizes:
        if not groups or (size.height <= height and _may_fit(groups, size, width, height)):
            for each in _arrangements(groups, size, width, reader):
                if each.height <= height:
                    return each
    return None


def fit(
    groups: Sequence[Group],
    sizes: Sequence[Size],
    width: int,
    reader: Reader,
    *,
    usual: int,
    most: int,
    limit: int,
) -> Arrangement:
    """The groups at the best of the sizes, which come largest first.

    Cards get smaller to keep to the usual height. Failing that, they are as large as the most
    height allows, or else the smallest. Beyond the limit they become bare indices, and then some
    are left out.
    """
    flows: list[Arrangement] = []
    few = sum(map(spread_out, groups)) <= _FEW
    for size in sizes:
        if few or _may_fit(groups, size, width, limit):
            for each in _arrangements(groups, size, width, reader):
                if each.height <= usual:
                    return each
                flows.append(each)
    for flow in flows:
        if flow.height <= min(most, limit):
            return flow
    if flows and (lowest := min(flows, key=lambda flow: flow.height)).height <= limit:
        return lowest
    for shorter in abridgements(groups):
        if _may_fit(shorter, TINY, width, limit):
            flows.append(Flow(shorter, TINY, width, reader))
            if flows[-1].height <= limit:
                break
    return flows[-1]


def _may_fit(groups: Sequence[Group], size: Size, width: int, height: int) -> bool:
    """Whether there is even the area, which spares laying out thousands of cards in vain."""
    length = sum(map(spread_out, groups)) * size.index
    if length * size.height > width * height:
        return False
    named = sum([is_named(card) for each in groups if not each.stacked for card in each.cards])
    length += named * (size.width - size.index)
    return length * size.height <= width * height


def _grown(widths: list[int], wishes: list[int], room: int) -> list[int]:
    """Each width brought as far towards its wish as the room allows."""
    lacks = [max(0, wish - width) for width, wish in zip(widths, wishes, strict=True)]
    lacking, spare = sum(lacks), room - sum(widths)
    if not lacking or spare <= 0:
        return widths
    given = min(spare, lacking)
    return [width + lack * given // lacking for width, lack in zip(widths, lacks, strict=True)]
