"""The little markup in which the rules speak.

Rules know seats and not names, so `{3}` stands for whoever sits in seat 3. Cards and anything
that a player typed stand between backticks, where nothing else has a meaning.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable

from cards.card import Card
from cards.errors import IllegalMove
from cards.seats import Seat

_MARKUP = re.compile(r"`[^`]*`|\{(\d)\}")
_JOINERS = "\u200c\u200d"  # invisible, but emoji and several scripts need them


def who(seat: Seat) -> str:
    return f"{{{seat}}}"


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


def typed(text: str, longest: int, what: str) -> str:
    """Typed text made fit to keep, or a refusal that calls it `what`."""
    line = one_line(text)
    if not line:
        raise IllegalMove(f"{what} cannot be empty.")
    if len(line) > longest:
        raise IllegalMove(f"{what} can have {longest} characters at most; that has {len(line)}.")
    return line


def quoted(text: str) -> str:
    return f"`{one_line(text) or ' '}`"


def listed(cards: Iterable[Card]) -> str:
    return " ".join([quoted(card.name) if card.name else f"`{card}`" for card in cards])


def counted(number: int, noun: str = "card") -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def joined(words: Iterable[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def fill(text: str, name: Callable[[Seat], str], quote: Callable[[str], str] = str) -> str:
    """Put names in place of seats, and pass each backticked span through `quote`."""
    return _MARKUP.sub(lambda mark: name(Seat(int(mark[1]))) if mark[1] else quote(mark[0]), text)


def seats_in(text: str) -> set[Seat]:
    return {Seat(int(seat)) for seat in _MARKUP.findall(text) if seat}
