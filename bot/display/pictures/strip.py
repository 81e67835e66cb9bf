"""Groups in one row with each caption beside its cards, where height is dearer than width."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.display.pictures.groups import Fan, Phrase, caption_height, draw_caption
from bot.display.pictures.scene import Scene

_BESIDE = 10  # between cards and their caption
_GAP = 22  # between groups


class _Cell(NamedTuple):
    fan: Fan
    width: int  # of the cards
    caption: list[list[Phrase]]
    aside: int  # the width of the caption


class Strip(NamedTuple):
    cells: list[_Cell]
    width: int
    height: int

    def draw(self, scene: Scene, left: int, y: int, *, four_colour: bool = False) -> None:
        used = sum([cell.width + cell.aside + _GAP for cell in self.cells]) - _GAP
        x = left + (self.width - used) // 2
        for fan, width, caption, aside in self.cells:
            fan.draw(scene, x, y + (self.height - fan.cards_height) // 2, width, four_colour)
            top = y + (self.height - caption_height(caption)) // 2 - 1
            draw_caption(scene, caption, x + width + (aside + _BESIDE) // 2, top)
            x += width + aside + _GAP


def strip_of(fans: Sequence[Fan], width: int, *, bare: bool = False) -> Strip | None:
    """None, unless every word of the captions has room. With `bare` there need be none."""
    captioned = sum([bool(fan.phrases) for fan in fans])
    spare = width - sum([fan.tight + _GAP for fan in fans]) + _GAP
    if not (captioned or bare) or spare <= 0:
        return None
    cells = []
    for fan in fans:
        caption = fan.side_caption(spare // max(1, captioned) - _BESIDE)
        if caption is None:
            return None
        aside = max([pen.width(text) + _BESIDE for ((pen, text),) in caption], default=0)
        cells.append(_Cell(fan, fan.tight, caption, aside))
    share = (spare - sum([cell.aside for cell in cells])) // len(cells)
    cells = [cell._replace(width=min(cell.fan.loose, cell.width + share)) for cell in cells]
    height = max([max(cell.fan.cards_height, caption_height(cell.caption)) for cell in cells])
    return Strip(cells, width, height)
