"""The order of a fight: each character beside their card, read down each column."""

from bot.display import fight_words
from bot.display.font import POINTER
from bot.display.pictures import deck
from bot.display.pictures.deck import SMALL, TINY, Size
from bot.display.pictures.glyphs import drawn_name, spoken
from bot.display.pictures.palette import BLACK, FELT, GOLD, MIST, ROSE, WHITE
from bot.display.pictures.scene import MARGIN, WIDTH, Scene
from bot.display.pictures.standings import BAR, draw_heading
from bot.display.pictures.text import Pen
from bot.display.reader import Reader
from cards.initiative.state import Character, Fight
from cards.text import name

_GAP = 6
_MOST_LARGE, _MOST_IN_TWO_COLUMNS = 12, 8  # characters


class _Pens:
    def __init__(self, size: int) -> None:
        self.to_come, self.done = Pen(size, WHITE, FELT, "Bold"), Pen(size, MIST, FELT)
        self.acting = Pen(size, BLACK, GOLD, "Bold", pill_on=FELT)
        self.note = Pen(size - 3, MIST, FELT, red=ROSE)


_PENS = {SMALL: _Pens(23), TINY: _Pens(21)}


def fight_picture(fight: Fight, reader: Reader) -> bytes:
    return fight_scene(fight, reader).png()


def fight_scene(fight: Fight, reader: Reader) -> Scene:
    order = fight.order
    size = SMALL if len(order) <= _MOST_LARGE else TINY
    columns = 2 if len(order) <= _MOST_IN_TWO_COLUMNS else 3
    down, width, step = -(-len(order) // columns), (WIDTH - MARGIN) // columns, size.height + _GAP
    scene = Scene(BAR + down * step + 2 * MARGIN, FELT)
    draw_heading(
        scene, spoken(fight_words.TITLE, reader), spoken(fight_words.status(fight), reader)
    )
    for at, character in enumerate(order):
        x, y = MARGIN + at // down * width, BAR + MARGIN + at % down * step
        scene.put(deck.face(character.card, size) if character.card else deck.outline(size), x, y)
        label = f"{at + 1} {drawn_name(name(character.name), reader)}"
        note = spoken(fight_words.note(fight, character), reader)
        pen, room = _pen(fight, character, size), width - size.width - 2 * _GAP
        label = f"{POINTER}{label}" if character.name == fight.acting else label
        lines = [pen.line(pen.shorten(label, room))]
        small = _PENS[size].note
        lines += map(small.line, small.wrap(note, room, 2 if size is SMALL else 1))
        y += (size.height - sum(line.height for line in lines)) // 2
        for line in lines:
            scene.put(line, x + size.width + _GAP, y)
            y += line.height
    return scene


def _pen(fight: Fight, character: Character, size: Size) -> Pen:
    if character.name == fight.acting:
        return _PENS[size].acting
    return _PENS[size].done if character.turn == "taken" else _PENS[size].to_come
