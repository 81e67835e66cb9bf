"""The little markup in which the rules speak.

Rules know seats and not names, so `{3}` stands for whoever sits in seat 3. Cards and anything
that a player typed stand between backticks, where nothing else has a meaning.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import Literal

from cards.card import Card, Cards
from cards.remedies import Remedy
from cards.seats import Seat
from cards.text_data import (
    Enumerated,
    Figure,
    Listed,
    Markup,
    Name,
    Quoted,
    Remedied,
    Sentence,
    Separated,
    TextData,
    Who,
)

_MARKUP = re.compile(r"`[^`]*`|\{(\d)\}")
_JOINERS = "\u200c\u200d"  # invisible, but emoji and several scripts need them


def one_line(text: str) -> str:
    """Typed text without line breaks, direction controls or backticks."""
    if text.isascii() and text.isprintable():
        return " ".join(text.replace("`", "'").split())
    kept = (
        char
        for char in unicodedata.normalize("NFC", text).replace("`", "'")
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def fill(text: str, name: Callable[[Seat], str], quote: Callable[[str], str] = str) -> str:
    """Put names in place of seats, and pass each backticked span through `quote`."""
    return _MARKUP.sub(lambda mark: name(Seat(int(mark[1]))) if mark[1] else quote(mark[0]), text)


def seats_in(text: str) -> set[Seat]:
    return {Seat(int(seat)) for seat in _MARKUP.findall(text) if seat}


class Wording:
    """Puts a text into English, in this markup. A subclass words it for a particular reader."""

    def word(self, data: TextData) -> str:
        match data:
            case Sentence():
                args = {name: self.word(arg) for name, arg in data.args.items()}
                return self.sentence(data).format_map(args)
            case int():
                return self.figure(Figure(data))
            case Who():
                return self.who(data.seat)
            case Listed():
                return self.cards(data.cards)
            case Separated():
                return data.by.join([self.word(part) for part in data.parts])
            case Markup():
                return self.markup(data.markup)
            case Name():
                return self.name(data.name)
            case Quoted():
                return self.quote(one_line(data.typed) or " ")
            case Figure():
                return self.figure(data)
            case Enumerated():
                return self.enumerate([self.word(part) for part in data.parts], data.last)
            case Remedied():
                return self.remedied(self.word(data.text), data.remedy)

    def sentence(self, sentence: Sentence) -> str:
        several = sentence.plural and sentence.args["count"] != 1
        return sentence.plural if several else sentence.english

    def figure(self, figure: Figure) -> str:
        sign = "+" if figure.signed else ""
        comma = "," if figure.grouped else ""
        return f"{figure.value:{sign}{comma}.{figure.places}f}"

    def who(self, seat: Seat) -> str:
        return f"{{{seat}}}"

    def name(self, name: str) -> str:
        return self.quote(one_line(name))

    def cards(self, cards: Cards) -> str:
        return " ".join([self.card(card) for card in cards])

    def card(self, card: Card) -> str:
        return self.quote((one_line(card.name) or " ") if card.name else str(card))

    def quote(self, typed: str) -> str:
        return f"`{typed}`"

    def markup(self, markup: str) -> str:
        return markup

    def enumerate(self, parts: list[str], last: Literal["and", "or"]) -> str:
        if len(parts) < 2:
            return "".join(parts)
        return f"{', '.join(parts[:-1])} {last} {parts[-1]}"

    def remedied(self, words: str, remedy: Remedy) -> str:
        return words
