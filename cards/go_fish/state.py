"""A game of Go Fish, and what its rules allow."""

from msgspec import Struct, field

from cards.card import Cards
from cards.computers import Level, check_level
from cards.fixed_seats import Seating
from cards.seats import NO_SEAT, Seat

ASK = "ask"


def cards_each(players: int) -> int:
    return 7 if players <= 3 else 5


def of_rank(cards: Cards, rank: int) -> Cards:
    return tuple([card for card in cards if card.rank == rank])


def one_of_each_rank(cards: Cards) -> Cards:
    return tuple({card.rank: card for card in cards}.values())


class Rules(Struct, frozen=True):
    pairs: bool = False  # two of a rank are laid down, and not four
    lucky_draw: bool = True  # whoever draws the rank that they asked for goes again
    level: Level = "strong"
    hints: bool = True

    def __post_init__(self) -> None:
        check_level(self.level)

    @property
    def book_size(self) -> int:
        return 2 if self.pairs else 4


class Asked(Struct, frozen=True, array_like=True, tag="asked"):
    by: Seat
    of: Seat
    rank: int
    got: int  # how many cards


class Drew(Struct, frozen=True, array_like=True, tag="drew"):
    by: Seat
    rank: int = 0  # if the card was shown


class Laid(Struct, frozen=True, array_like=True, tag="laid"):
    by: Seat
    rank: int


Heard = Asked | Drew | Laid


class State(Seating, frozen=True):
    """A score is the number of books laid down so far."""

    rules: Rules
    hands: dict[Seat, Cards] = field(default_factory=dict)  # by rank, aces first
    books: dict[Seat, tuple[Cards, ...]] = field(default_factory=dict)
    pack: Cards = ()
    turn: Seat = NO_SEAT
    heard: tuple[Heard, ...] = ()  # all that the whole table has seen happen

    def may_be_asked(self, asker: Seat) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.after(asker)[:-1] if self.hands[seat]])

    @property
    def played_out(self) -> bool:
        return not self.pack and not any(self.hands.values())
