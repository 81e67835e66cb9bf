"""One group of cards with its caption: how little room it can do with, and how it is drawn."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from bot.display.pictures import deck
from bot.display.pictures.deck import TINY, Size
from bot.display.pictures.glyphs import Names, name_of, spoken
from bot.display.pictures.palette import BLACK, FELT, GOLD, MINT, MIST, RED, WHITE
from bot.display.pictures.scene import Scene
from bot.display.pictures.shapes import POINTER
from bot.display.pictures.text import Pen
from cards.card import Card
from cards.view import Group

CAPTION = 31  # the height of a line under the cards
TAG = 26  # and of the line that says who played each

_LABEL = Pen(23, MIST, FELT)
_NOTES = {
    "": Pen(23, WHITE, FELT, "Bold"),
    "win": Pen(23, BLACK, MINT, "Bold", pill_on=FELT),
    "loss": Pen(23, WHITE, RED, "Bold", pill_on=FELT),
    "push": Pen(23, BLACK, MIST, "Bold", pill_on=FELT),
}
_ACTIVE = Pen(23, BLACK, GOLD, "Bold", pill_on=FELT)
_TAG = Pen(20, WHITE, FELT)
_TINY_COUNT = Pen(16, BLACK, WHITE)
_WORD_GAP = 9
_TAG_STEP = 72  # enough for a short name
_BACK_STEP = 12
_STACK_STEP = 4
_MOST_BACKS = 4  # more than these are not counted at a glance, so they get a figure
_SUIT = 13

Phrase = tuple[Pen, str]


class _Slot(NamedTuple):
    card: Card | None  # None lies face down
    width: int
    tight: int  # the least and the most from its left edge to that of the next
    loose: int
    tag: str = ""


class Fan:
    """A group measured at one size of card, for a space no wider than `room`."""

    def __init__(self, group: Group, size: Size, room: int, names: Names) -> None:
        self.group, self.size = group, size
        self.gap = 2 if size is TINY else 6
        self.count = len(group.cards) + group.hidden
        self.tagged = bool(group.played_by) and not group.stacked
        self.heaped = not self.tagged and group.hidden > (1 if group.stacked else _MOST_BACKS)
        self.depth = min(2, max(0, self.count - 1)) * _STACK_STEP if group.stacked else 0
        self.lines = _broken(self._slots(names), room, size)
        self.phrases = self._phrases(names)
        self.line_height = size.height + TAG * self.tagged
        self.cards_height = len(self.lines) * (self.line_height + self.gap) - self.gap
        self.tight = max(map(_tight_width, self.lines)) + self.depth
        self.loose = max(map(_loose_width, self.lines)) + self.depth
        if self.heaped and not group.stacked:
            self.loose += (group.hidden - 1) * _BACK_STEP
        self.caption_width = _phrases_width(self.phrases)

    def _slots(self, names: Names) -> list[_Slot]:
        group, size = self.group, self.size
        cards: list[Card | None] = [*group.cards, *[None] * (1 if self.heaped else group.hidden)]
        if group.stacked:
            cards = [group.cards[-1]] if group.cards else cards[:1]
        tags = [name_of(seat, names) for seat in group.played_by] if self.tagged else []
        slots = []
        for position, card in enumerate(cards or [None]):
            width, tight = size.width, size.index if card else _BACK_STEP
            if card and deck.is_named(card):
                width = deck.name_layout(card.name, size)[0]
                tight = width + self.gap
            elif card and size is TINY:
                tight = width + self.gap
            loose = width + self.gap if card else size.index
            if self.tagged:
                width = max(width, _TAG_STEP - self.gap)
                tight, loose = max(tight, _TAG_STEP), width + self.gap
            tag = tags[position] if position < len(tags) else ""
            slots.append(_Slot(card, width, tight, loose, tag))
        return slots

    def _phrases(self, names: Names) -> list[Phrase]:
        group = self.group
        label, note = spoken(group.label, names), spoken(group.note, names) or group.outcome
        if group.stacked and group.cards and self.count > 1:
            label = f"{label} ({self.count})".lstrip()
        pen = _NOTES[group.outcome]
        if group.active:
            pen, note = pen if group.outcome else _ACTIVE, POINTER + note
        return [(pen, text) for pen, text in ((_LABEL, label), (pen, note)) if text]

    def caption(self, width: int) -> list[list[Phrase]]:
        """The label and the note, on one line if they fit."""
        if self.caption_width <= width:
            return [self.phrases] if self.phrases else []
        return [[(pen, line)] for pen, text in self.phrases for line in pen.wrap(text, width, 2)]

    def draw(self, scene: Scene, x: int, y: int, width: int, four_colour: bool) -> None:
        """Draw the cards, centred in a width that is at least `tight`."""
        used = min(width, self.loose)
        x += (width - used) // 2
        if not self.count:
            scene.put(deck.outline(self.size), x, y)
            return
        for edge in range(0, self.depth, _STACK_STEP):
            scene.put(deck.blank(self.size), x + edge, y)
        x, used = x + self.depth, used - self.depth
        # All lines are squeezed alike, so that their cards stand in columns.
        tight, loose = self.tight - self.depth, max(map(_loose_width, self.lines))
        ease = min(1, (used - tight) / (loose - tight)) if loose > tight else 1
        for line in self.lines:
            self._draw_line(scene, self._spread(line, x, used, ease), y, four_colour)
            y += self.line_height + self.gap

    def _spread(
        self, line: list[_Slot], x: int, width: int, ease: float
    ) -> list[tuple[_Slot, int]]:
        """Each card of a line with its left edge."""
        right, spots = x + width, []
        for slot in line:
            spots.append((slot, x))
            step = slot.tight + int((slot.loose - slot.tight) * ease)
            if step < slot.width:  # either clear of the next card, or well under it
                step = min(step, max(slot.tight, slot.width - 2 * self.size.radius))
            x += step
        last, x = spots[-1]
        if self.heaped and last.card is None:
            more = min(self.group.hidden - 1, (right - x - last.width) // _BACK_STEP)
            spots += [(last, x + _BACK_STEP * extra) for extra in range(1, more + 1)]
        return spots

    def _draw_line(
        self, scene: Scene, spots: list[tuple[_Slot, int]], y: int, four_colour: bool
    ) -> None:
        size, covered_to = self.size, 0
        upper, lower = deck.overlap(size)
        for slot, x in spots:
            sprite = deck.face(slot.card, size, four_colour) if slot.card else deck.back(size)
            x += (slot.width - sprite.width) // 2
            scene.put(sprite, x, y)
            if x < covered_to:
                scene.put(upper, x, y)
                scene.put(lower, x, y + size.height - lower.height)
            covered_to = x + sprite.width
        last, x = spots[-1]
        if self.heaped and last.card is None:
            self._draw_count(scene, x + size.width // 2, y + size.height // 2)
        if self.tagged:
            for (slot, x), (_, end) in pairwise([*spots, (last, x + last.width + self.gap)]):
                room = min(end - x - 4, slot.width)
                tag = _TAG.line(_TAG.shorten(slot.tag, room))
                scene.centre(tag, x + room // 2, y + size.height + TAG // 2 + 1)

    def _draw_count(self, scene: Scene, x: int, y: int) -> None:
        if self.size is not TINY:
            scene.centre(deck.medallion(self.size), x, y)
        pen = _TINY_COUNT if self.size is TINY else self.size.pen
        scene.centre(pen.line(str(self.group.hidden)), x, y)


def draw_caption(scene: Scene, lines: list[list[Phrase]], centre: int, y: int) -> None:
    for phrases in lines:
        x = centre - _phrases_width(phrases) // 2
        for pen, text in phrases:
            sprite = pen.line(text)
            scene.put(sprite, x, y + CAPTION - pen.height)
            x += sprite.width + _WORD_GAP
        y += CAPTION


def _phrases_width(phrases: list[Phrase]) -> int:
    return sum([pen.width(text) + _WORD_GAP for pen, text in phrases]) - _WORD_GAP


def _tight_width(line: list[_Slot]) -> int:
    return sum([slot.tight for slot in line[:-1]]) + line[-1].width


def _loose_width(line: list[_Slot]) -> int:
    return sum([slot.loose for slot in line[:-1]]) + line[-1].width


def _broken(slots: list[_Slot], room: int, size: Size) -> list[list[_Slot]]:
    """The cards in lines of even length. A whole deck comes out as four of thirteen."""
    if _tight_width(slots) <= room:
        return [slots]
    lines = _filled(slots, room, len(slots) if size is TINY else _SUIT)
    even = _filled(slots, room, ceil(len(slots) / len(lines)))
    return even if len(even) == len(lines) else lines


def _filled(slots: list[_Slot], room: int, most: int) -> list[list[_Slot]]:
    lines: list[list[_Slot]] = [[]]
    x = 0
    for slot in slots:
        if lines[-1] and (x + slot.width > room or len(lines[-1]) == most):
            lines.append([])
            x = 0
        lines[-1].append(slot)
        x += slot.tight
    return lines
