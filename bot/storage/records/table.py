"""A table as it is saved. A new field needs a default; any other change needs a migration."""

import secrets

from msgspec import Raw, Struct, field

from bot.storage.records.actions import Action, Caller
from bot.storage.records.free import Belongings
from bot.storage.records.people import COMPUTER, NOBODY, Person, UserId
from bot.storage.records.result import Entrant, Result, Unrated
from cards.fair import Shuffler
from cards.moves import Move
from cards.pace import Speed
from cards.seats import NO_SEAT, Seat
from cards.text import Text
from cards.text_data import Name, TextData, pieces


class Line(Struct, frozen=True, omit_defaults=True):
    """A text, with who sat where when it was said."""

    data: TextData = field(name="text")
    people: dict[Seat, Person] = {}
    to: tuple[UserId, ...] = ()  # who may read it; everyone if empty
    kept: bool = False
    revision: int = 0  # at which it was said
    promise: str = ""  # the hash of the next shuffle, which a kept line publishes
    nth: int = 0  # among those said at its revision
    pings: tuple[UserId, ...] = ()  # of those whom a kept line mentions

    @property
    def text(self) -> Text:
        return Text.of(self.data)

    def concerns(self, user: UserId) -> bool:
        named = [each.user for each in pieces(self.data) if isinstance(each, Name)]
        seated = [person.user for person in self.people.values()]
        return user in (*self.to, *self.pings, *named, *seated)


class Player(Struct, omit_defaults=True):
    user: UserId
    name: str
    active_at: float = 0
    # When they last moved, were asked, and were asked a new kind of question: see `staleness`.
    move_revision: int = field(default=0, name="moved")
    ask_revision: int = field(default=0, name="asked")
    kind_revision: int = field(default=0, name="kind_changed")
    asked_at: float = 0
    kind: str = ""  # of the last question put to them
    waited_on: bool = False
    misses: tuple[int, ...] = ()  # the deal of each timeout since their last move
    private_lines: tuple[Line, ...] = field(default=(), name="whispers")  # the last few
    leaving: bool = False  # gone, but the seat waits for their hand to settle
    kicked: bool = False  # plays this hand out, and then goes
    plan: tuple[str, str] | None = None  # the name and terms of a move made in advance
    hint_revision: int = 0  # when the table was last told that they took a hint
    call_revision: int = 0  # when a slow game last sent for them

    @property
    def is_computer(self) -> bool:
        return self.user == COMPUTER


class Request(Struct):
    """An action that waits for others to agree."""

    number: int
    caller: Caller
    action: Action
    wish: Line
    waiting: list[Person]
    asked_at: float
    agreed: set[UserId] = set()
    host: Person | None = None  # whose yes it needs as host; the question follows the role
    lapses: int = 0  # how many hosts have left it unanswered

    @property
    def deciders(self) -> list[Person]:
        """Those who have still to answer."""
        asked = [*self.waiting, self.host] if self.host else self.waiting
        return list({person.user: person for person in asked}.values())


class Clock(Struct):
    question: str
    set_at: float
    ends: float
    remind_at: float | None = field(default=None, name="nudge_at")


class Match(Struct, omit_defaults=True):
    """A refereed game, from "Who's in?" to its end."""

    game: str
    rules: Raw
    shuffler: Shuffler
    state: Raw  # the lobby's, until the game has begun
    begun: bool = False
    openings: dict[Seat, Move] = {}  # first moves that came with a command, made at the deal
    published: str = ""  # the last hash that the channel was told
    lucky: set[UserId] = set()  # users with a word in the next shuffle
    autopilot: set[Seat] = set()  # seats that the computer plays for a silent player
    stopping: bool = False
    entrants: list[Entrant] = []
    rounds: int = 0  # dealt so far
    first_unproved: int = 1  # the round in which the deck in play was new; 0 if that is not known
    speed: Speed = "live"
    paused_at: float | None = None
    under_way: bool = False  # somebody has had a turn
    called_off: Unrated | None = None
    last_hand: int = 0  # after which it ends, in a night's round
    one_of_many: bool = False  # of a night's tournament, whose result is the night's to give

    @property
    def practice(self) -> bool:
        return self.shuffler.seed is not None

    @property
    def is_broken_up(self) -> bool:
        """Of a game that ends: whether the tournament goes on at other tables."""
        return self.one_of_many and not self.stopping


class LastGame(Struct):
    """A game that is over, while its last hand is on show under its result."""

    rules: Raw
    seed: int | None
    state: Raw
    people: dict[Seat, Person]  # whose cards lie at each seat
    ended_at: float
    speed: Speed = "live"


class Table(Struct, omit_defaults=True):
    channel: int
    guild: int
    free: Raw  # free play's state, set aside during a match
    id: str = field(default_factory=lambda: secrets.token_urlsafe(6))
    revision: int = 0
    players: dict[Seat, Player] = {}
    former: dict[Seat, Person] = {}  # who last left each seat, since a game may still name them
    host: Seat = NO_SEAT
    locked: bool = False
    kicked: set[UserId] = set()
    match: Match | None = None
    requests: list[Request] = []
    clock: Clock | None = None
    made_good_until: float = 0  # the time that was lost before this has been given back
    recent: list[Line] = []  # what everyone was last told
    game_revision: int = field(default=0, name="game_changed")  # of the last change of game
    deal_revision: int = field(default=0, name="dealt")  # of that, or of the last deal
    summon_revision: int = field(default=0, name="summoned")  # of the last call to post it anew
    pinged: tuple[UserId, ...] = ()  # the users whom that call is for
    closing: bool = False  # once the hand ends
    closed: bool = False
    result: Result | None = None  # of the last game that began
    belongings: Belongings = field(default_factory=Belongings)
    last_game: LastGame | None = None
    night: int = 0  # the channel of the night that has this table
    language: str = ""  # if one has been chosen for it
    opened_in: str = "en"  # the language that it falls back on

    @property
    def running_clock(self) -> Clock | None:
        return None if self.match and self.match.paused_at is not None else self.clock

    def seat_of(self, user: UserId) -> Seat:
        return next((seat for seat, each in self.people().items() if each.user == user), NO_SEAT)

    def people(self) -> dict[Seat, Player]:
        """The seated players who are not computers."""
        return {
            seat: player
            for seat, player in self.players.items()
            if not (player.is_computer or player.leaving)
        }

    def person(self, seat: Seat) -> Person:
        if player := self.players.get(seat):
            return Person(player.user, player.name)
        return self.former.get(seat) or Person(NOBODY, "")
