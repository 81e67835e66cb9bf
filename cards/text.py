"""Everything that a player reads: a whole English sentence, and typed arguments.

>>> from cards import parse_cards
>>> plays = Text("{player} plays {cards}.", player=who(Seat(2)), cards=listed(parse_cards("QH")))
>>> plays, plays.data.args["player"]
('{2} plays `Q♥`.', Who(seat=2))
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Final

from cards.card import PACK, Card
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
from cards.wording import Wording

_ENGLISH = Wording()
_FACES = {card.code: _ENGLISH.card(card) for card in PACK}


class Text(str):
    """As a string it is English, in the markup of `cards.wording`. Readers get it from `data`.

    `+` and f-strings give a bare string, which no reader can be given. Babel finds a sentence only
    where it stands as a literal in a call of `Text`, `Text.plural` or `Text.in_context`.
    """

    __slots__ = ("data",)
    data: TextData

    def __new__(cls, english: str, /, **args: "Text | int") -> "Text":
        return _sentence(english, args, english) if args else _constant(english)

    @staticmethod
    def plural(one: str, many: str, count: int, /, **args: "Text | int") -> "Text":
        """A sentence that depends on a number, which it may show as {count}."""
        return _sentence(one if count == 1 else many, {"count": count, **args}, one, plural=many)

    @staticmethod
    def in_context(context: str, english: str, /, **args: "Text | int") -> "Text":
        """For a short word with several meanings, such as "Pass"."""
        return _sentence(english, args, english, context=context)

    @staticmethod
    def of(data: TextData) -> "Text":
        return _text(_ENGLISH.word(data), data)

    def with_remedy(self, remedy: Remedy) -> "Text":
        return _text(self, Remedied(self.data, remedy))

    @property
    def remedy(self) -> Remedy | None:
        return self.data.remedy if isinstance(self.data, Remedied) else None

    @property
    def code(self) -> str:
        """How a snapshot writes it, as with a card. What must be worded later stores `data`."""
        return str(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Text) and self.data != other.data:
            return False
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def __reduce__(self) -> tuple[Callable[[TextData], "Text"], tuple[TextData]]:
        return Text.of, (self.data,)


def _text(english: str, data: TextData) -> Text:
    text = str.__new__(Text, english)
    text.data = data
    return text


def _sentence(
    form: str, args: dict[str, Text | int], english: str, plural: str = "", context: str = ""
) -> Text:
    words: dict[str, str] = {}
    data: dict[str, TextData] = {}
    for name, arg in args.items():
        if isinstance(arg, Text):
            words[name], data[name] = arg, arg.data
        elif isinstance(arg, int):
            words[name], data[name] = f"{arg:,}", arg
        else:
            words[name], data[name] = arg, data_of(arg)
    return _text(form.format_map(words), Sentence(english, data, plural, context))


@lru_cache(maxsize=1024)
def _constant(english: str) -> Text:
    return _sentence(english, {}, english)


def data_of(text: str) -> TextData:
    """A program may hand a released class a bare string, which stays as it is."""
    return text.data if isinstance(text, Text) else Markup(text)


def as_text(text: str) -> Text:
    return text if isinstance(text, Text) else verbatim(text)


@cache
def who(seat: Seat) -> Text:
    return Text.of(Who(seat))


def name(called: str, user: int = 0) -> Text:
    return Text.of(Name(called, user))


def listed(cards: Iterable[Card]) -> Text:
    cards = tuple(cards)
    faces = [_FACES.get(card.code) or _ENGLISH.card(card) for card in cards]
    return _text(" ".join(faces), Listed(cards))


def quoted(typed: str) -> Text:
    return Text.of(Quoted(typed))


def prose(typed: str) -> Text:
    """Typed words that are read as part of the line, as a name is."""
    return Text.of(Name(typed))


def number(value: int) -> Text:
    return _text(f"{value:,}", value)


@lru_cache(maxsize=1024)
def digits(value: int) -> Text:
    """A number without its thousands marked, as in "Round 1000"."""
    return _text(str(value), Figure(value, grouped=False))


def figure(value: float, *, places: int = 0, signed: bool = False) -> Text:
    return Text.of(Figure(value, places, signed))


def verbatim(markup: str) -> Text:
    """Never words, and never anything that a player typed."""
    return _text(markup, Markup(markup))


def joined(parts: Iterable[Text]) -> Text:
    """A, B and C."""
    return Text.of(Enumerated(tuple([data_of(part) for part in parts])))


def either(parts: Iterable[Text]) -> Text:
    """A, B or C."""
    return Text.of(Enumerated(tuple([data_of(part) for part in parts]), "or"))


def separated(by: str, parts: Iterable[Text]) -> Text:
    """Texts that each stand alone, with punctuation between them. Blank ones are left out."""
    kept = [part for part in parts if part]
    if len(kept) < 2:
        return as_text(kept[0]) if kept else BLANK
    return _text(by.join(kept), Separated(tuple([data_of(part) for part in kept]), by))


def sentences(*parts: Text) -> Text:
    return separated(" ", parts)


def dotted(*parts: Text) -> Text:
    return separated(" · ", parts)


def lines(*parts: Text) -> Text:
    return separated("\n", parts)


@lru_cache(maxsize=1024)
def card_count(count: int) -> Text:
    return Text.plural("{count} card", "{count} cards", count)


BLANK: Final = verbatim("")
