"""Who played in a game, and how it came out for each of them."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.storage.records.people import COMPUTER, SOMEONE, Person, UserId
from cards.result import Ending, Standing
from cards.seats import Seat


class Unrated(StrEnum):
    """Why a game changes no rating. Saved results hold these values."""

    PRACTICE = "practice"
    NO_OPPONENT = "no-opponent"
    UNPLAYED = "unplayed"
    AGREED = "agreed"
    MODERATOR = "moderator"


class Entrant(Struct, omit_defaults=True):
    """Someone who has been dealt into the game that is on."""

    person: Person
    seat: Seat  # where they last played
    left_with: Standing | None = None  # while they are in, the game's state has their standing
    computer_played: bool = False  # for them, as they had left or fallen silent
    timed_out: bool = False  # it was silence that last took them out of the game
    walked_out: bool = False  # on other people, by leaving or by silence, and is not back
    conceded: bool = False  # stopped the game, though not everyone had agreed
    kicker: bool = False  # sent away someone who was playing in it
    late: bool = False  # came when others had a start on them


class Rated(Struct, frozen=True):
    """A rating, as a game has left it."""

    points: int
    change: int


class Placing(Struct, frozen=True, omit_defaults=True):
    person: Person
    seat: Seat
    place: int  # from 1; equals share one, and so do partners unless one has forfeited
    standing: Standing
    side: int  # the same for partners, and for nobody else
    left: bool = False  # before the end
    computer_played: bool = False
    silent: bool = False  # the computer still had their seat at the end
    conceded: bool = False  # and so is placed lower than their standing would have it
    kicker: bool = False
    late: bool = False  # and so is not rated
    merit: int = 0  # of the standing; higher is better
    rating: Rated | None = None

    @property
    def counts_for_ratings(self) -> bool:
        return self.person.user != COMPUTER and not self.late


class Result(Struct, frozen=True):
    game: str
    ending: Ending
    practice: bool
    placings: tuple[Placing, ...]  # best first
    unrated: Unrated | None = None

    def without(self, user: UserId) -> "Result":
        """With nothing that tells of that person."""
        placings = [
            replace(each, person=SOMEONE, rating=None) if each.person.user == user else each
            for each in self.placings
        ]
        return replace(self, placings=tuple(placings))
