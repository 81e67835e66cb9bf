"""Everything that a person can ask of a table. A request for consent saves its action."""

from typing import Any

from msgspec import Struct

from bot.storage.records.people import UserId
from cards.free.lists import DeckList
from cards.moves import Move
from cards.pace import Speed
from cards.seats import NO_SEAT, Seat


class Caller(Struct, frozen=True):
    guild: int
    channel: int
    user: UserId
    name: str
    moderator: bool = False  # has Manage Channels
    table: str = ""  # the id on the button that they pressed
    parent: int = 0  # the channel that this one is a thread of
    server_locale: str = ""  # the language of the server on Discord, if we have it


class _Action(Struct, frozen=True, omit_defaults=True):
    pass


class Sit(_Action, frozen=True, tag="sit"):
    pass


class Leave(_Action, frozen=True, tag="leave"):
    pass


class Kick(_Action, frozen=True, tag="kick"):
    """By user or, where that is 0, by seat."""

    user: UserId = UserId(0)
    seat: Seat = NO_SEAT


class MakeHost(_Action, frozen=True, tag="makehost"):
    user: UserId


class Lock(_Action, frozen=True, tag="lock"):
    locked: bool | None = None  # the opposite of now, if not given


class SetLanguage(_Action, frozen=True, tag="language"):
    code: str  # empty for the server's


class AddComputer(_Action, frozen=True, tag="addcomputer"):
    pass


class Summon(_Action, frozen=True, tag="summon"):
    pass


class Close(_Action, frozen=True, tag="close"):
    pass


class Start(_Action, frozen=True, tag="start"):
    game: str
    options: dict[str, Any] = {}  # those of the game's rules that the caller gave
    seed: int | None = None
    opening: Move | None = None
    speed: Speed | None = None  # the server's, if not given


class Rematch(_Action, frozen=True, tag="rematch"):
    pass


class ClearResult(_Action, frozen=True, tag="clear-result"):
    """Take a finished game off the table, for free play."""


class Stop(_Action, frozen=True, tag="stop"):
    call_off: bool = False  # with everyone's yes, so that it is not rated


class Pause(_Action, frozen=True, tag="pause"):
    pass


class Resume(_Action, frozen=True, tag="resume"):
    pass


class Luck(_Action, frozen=True, tag="luck"):
    word: str


class Command(_Action, frozen=True, tag="command"):
    """A free-play move, with its cards and target still as they were typed."""

    move: Move
    cards: str = ""
    target: str = ""
    sits: bool = False  # the caller sits down first if need be
    in_games: bool = False  # a refereed game that has this verb takes it too


class WriteDeck(_Action, frozen=True, tag="write-deck"):
    """Make a deck from a list, or else change the one of that name."""

    name: str
    listed: DeckList
    edit: bool = False


class Press(_Action, frozen=True, tag="press"):
    """A move by button or menu. It may leave things to be chosen."""

    move: Move
    revision: int  # of the table when the button was drawn
    cards: tuple[str, ...] = ()  # by `picking.card_key`
    confirmed: bool = False  # after its warning


class Commit(_Action, frozen=True, tag="commit"):
    """A move made in advance, or else taken back."""

    name: str
    terms: str
    taken_back: bool = False


class TakeHint(_Action, frozen=True, tag="take-hint"):
    """The other players are told."""


class React(_Action, frozen=True, tag="react"):
    yes: bool
    revision: int  # of the table that the channel shows


class Answer(_Action, frozen=True, tag="answer"):
    request: int
    yes: bool


Action = (
    Sit | Leave | Kick | MakeHost | Lock | AddComputer | Summon | Close
    | Start | Rematch | ClearResult | Stop | Luck | Command | Press | Commit | React | Answer
    | TakeHint | Pause | Resume | WriteDeck | SetLanguage
)  # fmt: skip
