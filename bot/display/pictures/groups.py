"""One group of cards with its caption: how little room it can do with, and how it is drawn."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from bot.display.font import POINTER
from bot.display.pictures import deck, named
from bot.display.pictures.deck import SMALL, TINY, Size
from bot.display.pictures.glyphs import name_of, spoken
from bot.display.pictures.palette import BLACK, FELT, GOLD, MINT, MIST, RED, ROSE, WHITE
from bot.display.pictures.scene import Scene, Sprite
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.card import Card
from cards.seats import NO_SEAT, Seat
from cards.text import BLANK, Text, card_count
from cards.view import Group

TAG = 26  # the height of the line that says who played each card


class _Lettering:
    """The pens of a caption."""

    def __init__(self, size: int) -> None:
        self.label = Pen(size, MIST, FELT)
        self.active = Pen(size, BLACK, GOLD, "Bold", pill_on=FELT)
        self.notes = {
            "": Pen(size, WHITE, FELT, "Bold", red=ROSE),
            "win": Pen(size, BLACK, MINT, "Bold", pill_on=FELT),
            "loss": Pen(size, WHITE, RED, "Bold", pill_on=FELT),
            "push": Pen(size, BLACK, MIST, "Bold", pill_on=FELT),
        }


_ORDINARY, _CROWDED = _Lettering(23), _Lettering(20)
_LEADING = 3
CAPTION = _ORDINARY.label.height + _LEADING
_TAG = Pen(20, WHITE, FELT)
_PARTNER_TAG = Pen(20, BLACK, WHITE, "Bold", pill_on=FELT)
_PARTNER = Text("partner")
_WORD_GAP = 9
_TAG_STEP = 72  # enough for a short name
_BACK_STEP = 12
_LOOSE_BACK_STEP = 24
_STACK_STEP = 4
_MOST_BACKS = 5  # more than these are not counted at a glance, so they get a figure
_SUIT = 13
# A colour never stands alone.
_OUTCOMES = {
    "": BLANK,
    "win": Text.in_context("outcome", "win"),
    "loss": Text.in_context("outcome", "loss"),
    "push": Text.in_context("outcome", "push"),
}

Phrase = tuple[Pen, str]


class _Slot(NamedTuple):
    card: Card | None  # None lies face down
    width: int
    tight: int  # the least and the most from its left edge to that of the next
    loose: int
    tag: Phrase = (_TAG, "")
    upside_down: bool = False


_Spot = tuple[_Slot, int]  # and its left edge


class Fan:
    """A group measured at one size of card, for a space no wider than `room`.

    Its cards need a width of `tight`, and have no use for more than `loose`.
    """

    def __init__(
        self,
        group: Group,
        size: Size,
        room: int,
        reader: Reader,
        *,
        large_print: bool = False,
        partner: Seat = NO_SEAT,
    ) -> None:
        self.group, self.size, self._partner = group, size, partner
        self.pens = _CROWDED if size in (SMALL, TINY) and not large_print else _ORDINARY
        self.gap = 2 if size is TINY else 4
        self.count = len(group.cards) + group.hidden
        self.tagged = bool(group.played_by) and not group.stacked
        # Many backs are one back with a figure on it, and as many more as there is room for.
        self.heaped = not self.tagged and group.hidden > (1 if group.stacked else _MOST_BACKS)
        self.depth = min(2, max(0, self.count - 1)) * _STACK_STEP if group.stacked else 0
        self.lines = _broken(self._slots(reader), room, size)
        self.line_height = size.height + TAG * self.tagged + self.gap
        self.cards_height = len(self.lines) * self.line_height - self.gap
        self.tight = max(map(_tight_width, self.lines)) + self.depth
        self.loose = max(map(_loose_width, self.lines)) + self.depth
        self.spare_backs = group.hidden - 1 if self.heaped and not group.stacked else 0
        self.loose += self.spare_backs * _BACK_STEP
        self.phrases = self._phrases(reader)
        self.caption_width = _phrases_width(self.phrases)

    def _slots(self, reader: Reader) -> list[_Slot]:
        group, size = self.group, self.size
        cards: list[Card | None] = [*group.cards, *[None] * (1 if self.heaped else group.hidden)]
        if group.stacked:
            cards = [group.cards[-1]] if group.cards else cards[:1]
        tags = [self._tag(seat, reader) for seat in group.played_by] if self.tagged else []
        slots = []
        for position, card in enumerate(cards or [None]):
            width, tight = size.width, size.index if card else _BACK_STEP
            if card and named.is_named(card):
                width = named.layout(card.name, size)[0]
            if card and (size is TINY or named.is_named(card)):
                tight = width + self.gap
            if self.tagged:
                width, tight = max(width, _TAG_STEP - self.gap), max(tight, _TAG_STEP)
            pen, text = tag = tags[position] if position < len(tags) else (_TAG, "")
            if pen is _PARTNER_TAG:  # which is never cut short
                width = max(width, pen.width(text) + self.gap)
                tight = width + self.gap
            slots.append(
                _Slot(card, width, tight, width + self.gap, tag, position in group.upside_down)
            )
        return slots

    def _tag(self, seat: Seat, reader: Reader) -> Phrase:
        if self._partner and seat == self._partner:
            return _PARTNER_TAG, spoken(_PARTNER, reader)
        return _TAG, name_of(seat, reader)

    def _phrases(self, reader: Reader) -> list[Phrase]:
        group, pens = self.group, self.pens
        label = spoken(group.label, reader)
        note = spoken(group.note or _OUTCOMES[group.outcome], reader)
        face_on_top = group.stacked and group.cards and self.count > 1
        if face_on_top or (self.heaped and self.size is TINY):  # no back can bear the figure
            label = f"{label} ({self.count})" if label else spoken(card_count(self.count), reader)
        both = ((pens.label, label), (pens.notes[group.outcome], note))
        phrases = [(pen, text) for pen, text in both if text]
        if group.active:
            phrases[:1] = [(pens.active, POINTER + (label or note))]
        return phrases

    def caption(self, width: int) -> list[list[Phrase]]:
        """The label and the note, on one line if they fit."""
        if self.caption_width <= width:
            return [self.phrases] if self.phrases else []
        return [[(pen, line)] for pen, text in self.phrases for line in pen.wrap(text, width, 2)]

    def narrowest_caption(self) -> int:
        """The least width in which no word is broken, nor any lost from a phrase's two lines."""
        widths = [0]
        for pen, text in self.phrases:
            words = text.split()
            halves = ((words[:at], words[at:]) for at in range(len(words)))
            widths.append(min(max(pen.width(" ".join(line)) for line in two) for two in halves))
        return max(widths)

    def side_caption(self, width: int) -> list[list[Phrase]] | None:
        """A line for each part of the label and the note, or None if any would be cut."""
        lines = []
        for pen, text in self.phrases:
            for part in text.split(" · "):
                wrapped = pen.wrap(part, width, 3) if pen.width(part) > width else [part]
                if " ".join(wrapped) != part:
                    return None
                lines += [[(pen, line)] for line in wrapped]
        return lines

    def draw(self, scene: Scene, x: int, y: int, width: int, four_colour: bool) -> None:
        """Draw the cards, centred in a width that is at least `tight`."""
        if not self.count:
            scene.put(deck.outline(self.size), x + (width - self.size.width) // 2, y)
            return
        lines = [self._spread(line, width) for line in self.lines]
        x += (width - max([line[-1][1] + line[-1][0].width for line in lines])) // 2
        for edge in range(0, self.depth, _STACK_STEP):
            scene.put(deck.blank(self.size), x + edge, y)
        for line in lines:
            spots = [(slot, x + offset) for slot, offset in line]
            self._draw_cards(scene, spots, y, four_colour)
            if self.tagged:
                _draw_tags(scene, spots, y + self.size.height)
            y += self.line_height

    def _spread(self, line: list[_Slot], width: int) -> list[_Spot]:
        # All lines are squeezed alike, so that their cards stand in columns.
        slack = self.loose - self.spare_backs * _BACK_STEP - self.tight
        ease = min(1, (width - self.tight) / slack) if slack else 1
        x, spots = self.depth, []
        for slot in line:
            spots.append((slot, x))
            step = slot.tight + int((slot.loose - slot.tight) * ease)
            if step <= slot.width:  # either clear of the next card, or fanned well under it
                fanned = self.size.sliver if slot.card else _LOOSE_BACK_STEP
                step = min(step, max(slot.tight, fanned))
            x += step
        last, x = spots[-1]
        if last.card is None:
            more = min(self.spare_backs, (width - x - last.width) // _BACK_STEP)
            spots += [(last, x + _BACK_STEP * extra) for extra in range(1, more + 1)]
        return spots

    def _draw_cards(self, scene: Scene, spots: list[_Spot], y: int, four_colour: bool) -> None:
        size, covered_to = self.size, 0
        upper, lower = deck.overlap(size)
        for (slot, x), showing in zip(spots, _showing(spots), strict=True):
            # Slivers of pips and robes would only clutter a fan, and a ten would show five.
            covered = showing <= size.sliver
            sprite = self._sprite(slot.card, covered, four_colour)
            if slot.upside_down and not covered:
                sprite = sprite.rotate(180)
            x += (slot.width - sprite.width) // 2
            scene.put(sprite, x, y)
            if slot.card and covered:
                scene.put(deck.index(slot.card, size, four_colour), x, y)
            if x < covered_to:
                scene.put(upper, x, y)
                scene.put(lower, x, y + size.height - lower.height)
            covered_to = x + sprite.width

    def _sprite(self, card: Card | None, covered: bool, four_colour: bool) -> Sprite:
        if card and named.is_named(card):
            return named.face(card.name, self.size)
        if card:
            return deck.blank(self.size) if covered else deck.face(card, self.size, four_colour)
        if self.heaped and not covered and self.size is not TINY:
            return deck.counted_back(self.size, self.group.hidden)
        return deck.back(self.size)


def _showing(spots: list[_Spot]) -> list[int]:
    """How much of each card's width the next one leaves bare."""
    covered = [min(slot.width, end - x) for (slot, x), (_, end) in pairwise(spots)]
    return [*covered, spots[-1][0].width]


def _draw_tags(scene: Scene, spots: list[_Spot], y: int) -> None:
    for (slot, x), showing in zip(spots, _showing(spots), strict=True):
        pen, text = slot.tag
        tag = pen.line(pen.shorten(text, showing - 3))
        scene.centre(tag, x + showing // 2, y + TAG // 2 + 1)


def draw_caption(scene: Scene, lines: list[list[Phrase]], centre: int, y: int) -> None:
    for phrases in lines:
        x = centre - _phrases_width(phrases) // 2
        for pen, text in phrases:
            sprite = pen.line(text)
            scene.put(sprite, x, y + _LEADING)
            x += sprite.width + _WORD_GAP
        y += caption_height([phrases])


def caption_height(lines: list[list[Phrase]]) -> int:
    return sum([pen.height + _LEADING for (pen, _), *_ in lines])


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
