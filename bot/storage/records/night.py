"""A night as it is saved: many people, at tables in the threads of one channel."""

import secrets
from typing import Literal

from msgspec import Struct, field

from bot.storage.records.people import NOBODY, Person, UserId
from bot.storage.records.result import Rated, Unrated
from cards.pace import Speed
from cards.result import Ending
from cards.seats import NO_SEAT, Seat


class NightPlayer(Struct, omit_defaults=True, eq=False):
    person: Person
    score: int = 0  # points for places, or a tournament's chips
    margin: int = 0  # over their opponents' scores, which breaks ties
    table: int = 0  # its number; 0 while they are at none
    seat: Seat = NO_SEAT  # in a tournament; none until they are dealt in at that table
    away: bool = False  # they have left, or fallen silent
    met: list[int] = []  # whom they have sat with and how often, by places in `Night.players`
    place: int = 0  # once they are out of a tournament
    rating: Rated | None = None  # after a tournament


class NightTable(Struct, omit_defaults=True):
    thread: int = 0  # until it has one
    threads_lost: int = 0
    stage: Literal["waiting", "playing", "done"] = "waiting"
    hands: int = 0  # dealt there in a tournament


class Night(Struct, omit_defaults=True):
    channel: int
    guild: int
    game: str
    rounds: int
    speed: Speed
    organiser: UserId
    opened_at: float
    players: list[NightPlayer]  # nobody is taken off it once it has begun
    id: str = field(default_factory=lambda: secrets.token_urlsafe(6))
    revision: int = 0
    opened_in: str = "en"  # the language that it falls back on
    round: int = 0  # 0 during the sign-up; a tournament has one
    tables: dict[int, NightTable] = {}  # by number
    next_round_at: float | None = None
    hands: int = 0  # as a tournament's blinds count them
    under_way: bool = False  # somebody has had a turn in a tournament
    threads: set[int] = set()  # all that it has had
    ending: Ending | None = None
    unrated: Unrated | None = None  # a tournament

    @property
    def is_on(self) -> bool:
        return bool(self.round) and not self.ending

    @property
    def present(self) -> list[NightPlayer]:
        """Those who are in it still."""
        return [each for each in self.players if not (each.away or each.place)]

    def player(self, user: UserId) -> NightPlayer | None:
        return next((each for each in self.players if each.person.user == user), None)

    def at(self, table: int) -> list[NightPlayer]:
        return [each for each in self.players if each.table == table]

    def keep_an_organiser(self) -> None:
        """Whoever has been in longest takes over from one who has gone."""
        organiser = self.player(self.organiser)
        if not organiser or organiser.away:
            heirs = (each.person.user for each in self.present)
            self.organiser = next(heirs, self.organiser if organiser else NOBODY)
