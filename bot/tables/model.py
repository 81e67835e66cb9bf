"""A table as it is saved. A new field needs a default; any other change needs a migration."""

import secrets

from msgspec import Raw, Struct, field

from bot.tables.actions import Action, Caller
from cards.fair import Shuffler
from cards.moves import Move

CALLER = 0  # `{0}` in a line stands for whoever acted, seated or not


class Person(Struct, frozen=True, array_like=True):
    user: int  # 0 for a computer player
    name: str


class Line(Struct, frozen=True, omit_defaults=True):
    """Words in the markup of `cards.wording`, with who sat where when they were said."""

    text: str
    people: dict[int, Person] = {}
    to: tuple[int, ...] = ()  # the users who may read it; everyone if empty
    kept: bool = False


class Player(Struct, omit_defaults=True):
    user: int
    name: str
    active_at: float = 0
    # Revisions of the table, against which a press or a reaction is judged.
    moved: int = 0
    asked: int = 0
    kind_changed: int = 0
    asked_at: float = 0
    kind: str = ""  # of the last question put to them
    waited_on: bool = False
    misses: tuple[int, ...] = ()  # the deal of each timeout since their last move
    whispers: tuple[Line, ...] = ()  # what they were last told in private
    leaving: bool = False  # gone, but the seat waits for their hand to settle
    kicked: bool = False  # plays this hand out, and then goes


class Request(Struct):
    """An action that waits for others to agree."""

    number: int
    caller: Caller
    action: Action
    wish: Line
    waiting: list[Person]
    asked_at: float
    agreed: set[int] = set()


class Clock(Struct):
    question: str
    set_at: float
    ends: float
    nudge_at: float | None = None


class Match(Struct, omit_defaults=True):
    """A refereed game, from "Who's in?" to its end."""

    game: str
    rules: Raw
    shuffler: Shuffler
    state: Raw  # the lobby's, until the game has begun
    begun: bool = False
    opening: Move | None = None  # the starter's first move, made for them
    published: str = ""  # the last hash that the channel was told
    lucky: set[int] = set()  # users with a word in the next shuffle
    autopilot: set[int] = set()  # seats that the computer plays for a silent player
    unranked: set[int] = set()  # seats whose stake came from no wallet
    purses: dict[int, int] = {}  # each seat's wallet when this table last touched it
    left_with: dict[int, int] = {}  # each user's score, to be theirs again if they come back
    stand_ins: dict[int, int] = {}  # the seat in which a computer took over from each user
    stopping: bool = False


class Table(Struct, omit_defaults=True):
    channel: int
    guild: int
    free: Raw  # free play's state, set aside during a match
    id: str = field(default_factory=lambda: secrets.token_urlsafe(6))
    revision: int = 0
    players: dict[int, Player] = {}
    former: dict[int, Person] = {}  # who last left each seat, since a game may still name them
    host: int = 0
    locked: bool = False
    kicked: set[int] = set()
    match: Match | None = None
    requests: list[Request] = []
    clock: Clock | None = None
    recent: list[Line] = []
    game_changed: int = 0  # the revision
    dealt: int = 0  # the revision of the last deal or change of game
    summoned: int = 0  # the revision that last called the table to the bottom of the channel
    pinged: tuple[int, ...] = ()  # the users whom that call is for
    closing: bool = False  # once the hand ends
    closed: bool = False

    def seat_of(self, user: int) -> int:
        """0 for someone who is not seated."""
        return next((seat for seat, each in self.people().items() if each.user == user), 0)

    def people(self) -> dict[int, Player]:
        """The seated players who are not computers."""
        return {seat: each for seat, each in self.players.items() if each.user and not each.leaving}

    def person(self, seat: int) -> Person:
        if player := self.players.get(seat):
            return Person(player.user, player.name)
        return self.former.get(seat) or Person(0, f"Seat {seat}")
