"""Everything that a person can ask of a table. A request for consent saves its action."""

from typing import Any

from msgspec import Struct

from cards.moves import Move


class Caller(Struct, frozen=True):
    guild: int
    channel: int
    user: int
    name: str
    moderator: bool = False  # has Manage Channels
    table: str = ""  # the id on the button that they pressed


class _Action(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Sit(_Action, frozen=True):
    pass


class Leave(_Action, frozen=True):
    pass


class Kick(_Action, frozen=True):
    user: int = 0
    seat: int = 0


class MakeHost(_Action, frozen=True):
    user: int


class Lock(_Action, frozen=True):
    locked: bool | None = None  # the opposite of now, if not given


class AddComputer(_Action, frozen=True):
    pass


class Summon(_Action, frozen=True):
    pass


class Close(_Action, frozen=True):
    pass


class Start(_Action, frozen=True):
    game: str
    options: dict[str, Any] = {}  # those of the game's rules that the caller gave
    seed: int | None = None
    opening: Move | None = None


class Stop(_Action, frozen=True):
    pass


class Luck(_Action, frozen=True):
    word: str


class Command(_Action, frozen=True):
    """A free-play move, with its cards and target still as they were typed."""

    move: Move
    cards: str = ""
    target: str = ""
    sits: bool = False  # the caller sits down first if need be
    in_games: bool = False  # a refereed game that has this verb takes it too


class Press(_Action, frozen=True):
    """A move by button or menu. It may leave things to be chosen."""

    move: Move
    revision: int  # of the table when the button was drawn
    private: bool = False
    cards: tuple[str, ...] = ()  # by `picking.key`


class React(_Action, frozen=True):
    yes: bool
    revision: int  # of the table that the channel shows


class Answer(_Action, frozen=True):
    request: int
    yes: bool


Action = (
    Sit | Leave | Kick | MakeHost | Lock | AddComputer | Summon | Close
    | Start | Stop | Luck | Command | Press | React | Answer
)  # fmt: skip
