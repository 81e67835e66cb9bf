"""A channel's fight as it is saved."""

import secrets

from msgspec import Struct, field

from bot.storage.records.people import UserId
from cards.initiative.state import Fight
from cards.text import BLANK
from cards.text_data import TextData


class Position(Struct, frozen=True, omit_defaults=True):
    """All that Undo brings back."""

    fight: Fight = Fight()
    pings: dict[str, UserId] = {}  # whom to ping on a character's turn, by its name
    ended: bool = False


class SavedFight(Struct, omit_defaults=True):
    channel: int
    guild: int
    now: Position = field(default_factory=Position)
    before: Position | None = None
    news: TextData = BLANK.data  # of the last move
    users: set[UserId] = set()  # who have added a character, and so may run it
    id: str = field(default_factory=lambda: secrets.token_urlsafe(6))
    revision: int = 0
    opened_in: str = "en"  # the language that it falls back on
    summoned: int = 0  # the revision of the last call to post it anew
    pinged: UserId | None = None  # whom that call is for
