"""A text as data, which is how it is stored and what it is worded from."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from cards.card import Cards
from cards.remedies import Remedy
from cards.seats import Seat


class _Data(Struct, frozen=True, omit_defaults=True, tag_field="is"):
    pass


class Sentence(_Data, frozen=True, tag="sentence"):
    english: str  # with a {placeholder} for each argument
    args: dict[str, "TextData"] = {}
    plural: str = ""  # the English for when the argument `count` is not 1
    context: str = ""  # tells a translator which meaning of a short word this is


class Who(_Data, frozen=True, tag="seat"):
    """Whoever sits there."""

    seat: Seat


class Name(_Data, frozen=True, tag="name"):
    """A person, seated or not."""

    name: str
    user: int = 0


class Listed(_Data, frozen=True, tag="cards"):
    cards: Cards


class Quoted(_Data, frozen=True, tag="typed"):
    """Something that a player typed."""

    typed: str


class Figure(_Data, frozen=True, tag="figure"):
    """A number that is not simply written with its thousands marked."""

    value: int | float
    places: int = 0
    signed: bool = False
    grouped: bool = True  # in thousands


class Enumerated(_Data, frozen=True, tag="list"):
    parts: tuple["TextData", ...]
    last: Literal["and", "or"] = "and"


class Separated(_Data, frozen=True, tag="separated"):
    """Texts that each stand alone, with punctuation between them."""

    parts: tuple["TextData", ...]
    by: str


class Remedied(_Data, frozen=True, tag="remedied"):
    """A text, and what its reader can do about it."""

    text: "TextData"
    remedy: Remedy


class Markup(_Data, frozen=True, tag="markup"):
    """The same in every language: a sign, a hash, or a line that format 1 stored in English."""

    markup: str


TextData = (
    int | Sentence | Who | Name | Listed | Quoted | Figure
    | Enumerated | Separated | Remedied | Markup
)  # fmt: skip


def pieces(data: TextData) -> Iterator[TextData]:
    """`data` and all that it holds, at any depth."""
    yield data
    match data:
        case Sentence():
            inner = tuple(data.args.values())
        case Enumerated() | Separated():
            inner = data.parts
        case Remedied():
            inner = (data.text,)
        case _:
            return
    for each in inner:
        yield from pieces(each)
