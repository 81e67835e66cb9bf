"""People, and the others who can have a seat."""

from typing import Final, NewType

from msgspec import Struct

UserId = NewType("UserId", int)

# Discord has no user with any of these ids.
COMPUTER: Final = UserId(0)
NOBODY: Final = UserId(-1)  # acts at a deadline, and sits where nobody has sat
FORGOTTEN: Final = UserId(-2)  # has asked for their data to be deleted


class Person(Struct, frozen=True, array_like=True):
    user: UserId
    name: str


class Settings(Struct, frozen=True):
    """One player's, in one server."""

    dms: bool = True
    by_rank: bool = False
    four_colour: bool = False
