"""Cards that are only a name, as those of a tarot or a home-made deck are."""

from functools import lru_cache

from PIL import Image

from bot.display.font import card_number, legible, needs_a_number, printed
from bot.display.pictures.deck import Size, blank
from bot.display.pictures.scene import Sprite
from cards.card import JOKER, Card

_WIDEST = 290  # of the print: such a card still lies in half the width of the table


def is_named(card: Card) -> bool:
    """Whether the card is only its name, and so cannot be read when another overlaps it."""
    return bool(card.name) and card != JOKER


def face(name: str, size: Size) -> Sprite:
    width, lines = layout(name, size)
    plain, end = blank(size), size.radius
    middle = (end, 0, end + 1, size.height)
    card = plain.resize((width, size.height), Image.Resampling.NEAREST, middle)
    card.paste(plain.crop((0, 0, end, size.height)))
    card.paste(plain.crop((size.width - end, 0, size.width, size.height)), (width - end, 0))
    top = (size.height - len(lines) * size.pen.height) // 2
    for row, line in enumerate(map(size.pen.line, lines)):
        card.paste(line, ((width - line.width) // 2, top + row * line.height))
    return card


@lru_cache(maxsize=512)
def layout(name: str, size: Size) -> tuple[int, list[str]]:
    """The width and lines of a card, which grows wider sooner than print its name smaller."""
    text = legible(printed(name))
    if needs_a_number(name):
        return _set(f"{card_number(name)} {text}".rstrip("… "), size)
    width, lines = _set(text, size)
    if lines[-1].count("…") > name.count("…"):  # a number tells it from others that are cut alike
        return _set(f"{card_number(name)} {text}", size)
    return width, lines


def _set(text: str, size: Size) -> tuple[int, list[str]]:
    pen, margin = size.pen, 2 * size.radius
    most = (size.height - 4) // pen.height
    longest_word = max(map(pen.width, text.split()))
    room = max(size.width - margin, min(_WIDEST, max(longest_word, pen.width(text) // most)))
    while room < _WIDEST and len(pen.wrap(text, room, most + 1)) > most:
        room = min(_WIDEST, room + 10)
    return room + margin, pen.wrap(text, room, most)
