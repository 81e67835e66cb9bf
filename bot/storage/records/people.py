"""People, and the others who can have a seat."""

from typing import Final, Literal, NewType

from msgspec import Struct

from cards.seats import Seat
from cards.text import Text
from cards.text_data import Name, TextData

UserId = NewType("UserId", int)

# Discord has no user with any of these ids.
COMPUTER: Final = UserId(0)
NOBODY: Final = UserId(-1)  # acts at a deadline, and sits where nobody has sat
FORGOTTEN: Final = UserId(-2)  # has asked for their data to be deleted


class Person(Struct, frozen=True, array_like=True):
    user: UserId
    name: str

    @property
    def is_known(self) -> bool:
        """Whether this is somebody on Discord."""
        return self.user > 0

    def called(self, seat: Seat) -> TextData:
        """Those who are not people go by words, which each reader gets in their language."""
        if self.user == COMPUTER:
            return Text("Bot {seat}", seat=seat).data  # short, to fit under a card in a trick
        if self.user == NOBODY:
            return Text("Seat {seat}", seat=seat).data
        return Text("Someone").data if self.user == FORGOTTEN else Name(self.name, self.user)


SOMEONE: Final = Person(FORGOTTEN, "")


class Settings(Struct, frozen=True):
    """One player's, in one server."""

    dms: bool = True
    by_rank: bool = False
    four_colour: bool = False
    pings: Literal["turn", "reminder", "none"] = "reminder"
    full_words: bool = False  # the whole table in their hand's words, for a screen reader
    language: str = ""  # their choice, if they have made one
    locale: str = ""  # the language of their Discord when they last used the bot, if we have it

    @property
    def own_language(self) -> str:
        return self.language or self.locale
