"""Who played in a game, and how it came out for each of them."""

from msgspec import Struct

from bot.storage.records.people import Person
from cards.result import Ending, Standing
from cards.seats import Seat


class Entrant(Struct, omit_defaults=True):
    """Someone who has been dealt into the game that is on."""

    person: Person
    seat: Seat  # where they last played
    left_with: Standing | None = None  # while they are in, the game's state has their standing
    computer_played: bool = False  # for them, as they had left or fallen silent
    timed_out: bool = False  # it was silence that last took them out of the game


class Placing(Struct, frozen=True, omit_defaults=True):
    person: Person
    seat: Seat
    place: int  # from 1; equals and partners share one
    standing: Standing
    side: int  # the same for partners, and for nobody else
    left: bool = False  # before the end
    computer_played: bool = False


class Result(Struct, frozen=True):
    game: str
    ending: Ending
    practice: bool
    placings: tuple[Placing, ...]  # best first
