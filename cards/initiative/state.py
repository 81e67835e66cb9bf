"""A fight: its characters, their cards and whose turn it is."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cards.card import JOKER, PACK, SUITS, Card, Cards
from cards.errors import IllegalMove
from cards.text import Text, quoted
from cards.wording import one_line

DECK = (*PACK, JOKER, JOKER)
MOST_CHARACTERS, LONGEST_NAME = 30, 32

Edge = Literal[
    "none",
    "quick",
    "level-headed",
    "level-headed-quick",
    "improved-level-headed",
    "improved-level-headed-quick",
    "hesitant",
]


def speed(card: Card) -> tuple[int, int]:
    """Higher acts sooner: jokers, then ace down to two, with ties by ♠ ♥ ♦ ♣."""
    return (99, 0) if card == JOKER else (card.high_rank, -SUITS.index(card.suit))


class Character(Struct, frozen=True, omit_defaults=True):
    name: str
    edge: Edge = "none"
    card: Card | None = None  # none before the deal, or for a hold from an earlier round
    passed_over: Cards = ()  # this round; they lie among the discards
    turn: Literal["to come", "on hold", "taken"] = "taken"


class Fight(Struct, frozen=True, omit_defaults=True):
    characters: tuple[Character, ...] = ()
    pack: Cards = ()
    discards: Cards = DECK  # so the first deal shuffles them all
    round: int = 0
    acting: str = ""  # a name; nobody's once the round is over
    had_joker: bool = False  # in this round

    @property
    def order(self) -> list[Character]:
        """Those with no card come first if they have been holding, and last if they are new."""

        def key(character: Character) -> tuple[int, int]:
            if character.card:
                return speed(character.card)
            return (100, 0) if character.turn != "taken" else (0, 0)

        return sorted(self.characters, key=key, reverse=True)

    def has(self, name: str) -> bool:
        return any(each.name.casefold() == name.casefold() for each in self.characters)

    def find(self, typed: str) -> Character:
        """By the whole name, or by a part that only one has."""
        wanted = one_line(typed).casefold()
        exact = [each for each in self.characters if each.name.casefold() == wanted]
        found = exact or [each for each in self.characters if wanted in each.name.casefold()]
        if len(found) == 1:
            return found[0]
        if found:
            raise IllegalMove(
                Text("{typed} could mean more than one character.", typed=quoted(typed[:40]))
            )
        raise IllegalMove(Text("Nobody in this fight is called {typed}.", typed=quoted(typed[:40])))

    def having(self, character: Character) -> "Fight":
        characters = (
            character if each.name == character.name else each for each in self.characters
        )
        return replace(self, characters=tuple(characters))
