"""What a new deck is made of."""

from cards.card import ACE, JACK, JOKER, KING, PACK, QUEEN, RANKS, Card, Cards
from cards.errors import IllegalMove
from cards.parse import typed
from cards.text import Text, digits
from cards.wording import one_line

MOST_PACKS = 8
MOST_JOKERS = 16
MOST_NAMES = 200
LONGEST_NAME = 40


def _of(*ranks: int) -> Cards:
    return tuple(card for card in PACK if card.rank in ranks)


KINDS: dict[str, Cards] = {
    "52": _of(*RANKS),
    "40": _of(*range(ACE, 8), JACK, QUEEN, KING),
    "36": _of(ACE, *range(6, KING + 1)),
    "32": _of(ACE, *range(7, KING + 1)),
    "24": _of(ACE, *range(9, KING + 1)),
    "pinochle": _of(ACE, *range(9, KING + 1)) * 2,
}


def from_recipe(kind: str = "52", packs: int = 1, jokers: int = 0) -> Cards:
    if not 1 <= packs <= MOST_PACKS:
        raise IllegalMove(Text("A deck has 1 to {most} packs.", most=MOST_PACKS))
    if not 0 <= jokers <= MOST_JOKERS:
        raise IllegalMove(Text("A deck has 0 to {most} jokers.", most=MOST_JOKERS))
    return KINDS[kind] * packs + (JOKER,) * jokers


def from_names(text: str) -> Cards:
    """A card for each line that is not blank."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if one_line(line)]
    if not 1 <= len(lines) <= MOST_NAMES:
        raise IllegalMove(
            Text(
                "List 1 to {most} names, one a line. That list has {number}.",
                most=MOST_NAMES,
                number=digits(len(lines)),
            )
        )
    return tuple(Card(name=_name(line, number)) for number, line in lines)


def _name(line: str, number: int) -> str:
    def too_long(length: int) -> Text:
        return Text(
            "Line {number} can have {most} characters at most; that has {length}.",
            number=digits(number),
            most=LONGEST_NAME,
            length=digits(length),
        )

    empty = Text("Line {number} cannot be empty.", number=digits(number))
    return typed(line, LONGEST_NAME, empty=empty, too_long=too_long)
