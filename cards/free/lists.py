"""A deck as a list: a line such as `3x Goblin: what it means` for each card."""

import re
from collections import Counter

from msgspec import Struct

from cards.card import Card, Cards
from cards.errors import IllegalMove
from cards.free.recipes import LONGEST_NAME, MOST_NAMES
from cards.text import Text, digits, quoted
from cards.wording import one_line

LONGEST_MEANING = 300
LONGEST_LIST = 18_000  # characters, which always fit in a form

_BULLET = r"(?:[-*•] )?"
# "50 XP" is a name, and "2xGoblin" is not.
COPIES = r'(?P<copies>\d{1,9})(?: ?[xX×] |[x×](?=[^\W\d_a-z]|"))'
# A colon between two digits is part of a name, as in "The 3:10 train".
_NAME = r'(?:["“](?P<quoted>.+?)["”](?= ?[:：]|$)|(?P<name>.*?))'
_MEANING = r"(?: ?(?:(?<!\d)[:：]|[:：](?!\d)) ?(?P<meaning>.*))?"
_LINE = re.compile(f"{_BULLET}(?:{COPIES})?{_NAME}{_MEANING}")

# Of a spreadsheet's columns, in each language that the bot speaks.
_HEADINGS = {
    "name": "name|card|card name|nombre|carta|nome|karte",
    "meaning": "meaning|description|text|effect|what it means|significado|descripción|descrição"
    "|efecto|efeito|bedeutung|beschreibung",
    "copies": "copies|count|quantity|qty|amount|copias|cópias|cantidad|quantidade|anzahl|menge",
}


class DeckList(Struct, frozen=True, omit_defaults=True):
    """All that a deck is made from."""

    cards: Cards
    meanings: dict[str, str] = {}  # by name
    reversible: bool = False
    secret: bool = False  # only its maker may look into it

    @property
    def is_of_names(self) -> bool:
        return all(card.name for card in self.cards)


def read(text: str) -> DeckList:
    """Blank lines are skipped, but still counted when a line is named in a refusal."""
    if len(text) > 2 * LONGEST_LIST:
        raise _too_long()
    cards, meanings = list[Card](), dict[str, str]()
    for number, line in enumerate(map(one_line, text.splitlines()), 1):
        if not line:
            continue
        copies, name, meaning = _read_line(line, digits(number))
        if meaning and meanings.setdefault(name, meaning) != meaning:
            raise IllegalMove(
                Text(
                    "Line {number} gives {name} a second meaning. Give it one, or another name.",
                    number=digits(number),
                    name=quoted(name),
                )
            )
        if len(cards) + copies > MOST_NAMES:
            raise IllegalMove(
                Text(
                    "A deck can have {most} cards, and line {number} goes past that.",
                    most=MOST_NAMES,
                    number=digits(number),
                )
            )
        cards += [Card(name=name)] * copies
    if not cards:
        raise IllegalMove(Text("That list has no cards. Write one on each line."))
    if len(written(deck := DeckList(tuple(cards), meanings))) > LONGEST_LIST:
        raise _too_long()
    return deck


def _too_long() -> IllegalMove:
    return IllegalMove(Text("A list can have {most} characters at most.", most=LONGEST_LIST))


def _parts(line: str) -> tuple[int, str, str]:
    parts = _LINE.fullmatch(line)
    assert parts  # since every part may be empty
    name = parts["quoted"] or parts["name"]
    return int(parts["copies"] or 1), name.strip(), parts["meaning"] or ""


def _read_line(line: str, number: Text) -> tuple[int, str, str]:
    copies, name, meaning = _parts(line)
    if not name:
        raise IllegalMove(Text("Line {number} has no name before its colon.", number=number))
    if not copies:
        raise IllegalMove(Text("Line {number} asks for 0 copies. Take it out.", number=number))
    if len(name) > LONGEST_NAME:
        raise IllegalMove(
            Text(
                "The name on line {number} has {length} characters, and {most} is the most. "
                "Put a colon before what the card means.",
                number=number,
                length=len(name),
                most=LONGEST_NAME,
            )
        )
    if len(meaning) > LONGEST_MEANING:
        raise IllegalMove(
            Text(
                "The meaning on line {number} has {length} characters, and {most} is the most.",
                number=number,
                length=len(meaning),
                most=LONGEST_MEANING,
            )
        )
    return copies, name, meaning


def heading(cell: str) -> str:
    """Which column that word would head, if any."""
    word = one_line(cell).casefold()
    return next(
        (kind for kind, words in _HEADINGS.items() if re.fullmatch(f"(?:{words})s?", word)), ""
    )


def line_for(name: str, meaning: str = "", copies: int = 1) -> str:
    """A name that would be read as something else is put in quotes."""
    start, end = "" if copies == 1 else f"{copies}x ", f": {meaning}" if meaning else ""
    plain = f"{start}{name}{end}"
    is_clear = _parts(plain) == (copies, name, meaning) and heading(name) != "name"
    return plain if is_clear else f'{start}"{name}"{end}'


def written(deck: DeckList) -> str:
    """What `read` makes the same cards of."""
    names = Counter(card.name for card in deck.cards)
    return "\n".join(line_for(name, deck.meanings.get(name, ""), names[name]) for name in names)
