"""What a button or menu stands for. Its id holds all of that, so it outlives a restart."""

from enum import StrEnum

import msgspec
from discord import ButtonStyle
from discord.ui import Button, View
from msgspec import Struct
from msgspec.structs import astuple, replace

from bot.display.markdown import as_text, clipped
from bot.display.reader import Reader
from cards.seats import ANY_HAND, Seat
from cards.text import Text


class Kind(StrEnum):
    """Old messages carry these values, so none is ever changed or reused."""

    MOVE = "move"
    CARD = "card"
    CARDS = "cards"
    AMOUNT = "amount"
    AMOUNTS = "amounts"
    CHOICES = "choices"
    VERBS = "verbs"
    FORM = "form"
    PAGE = "page"
    HAND = "hand"
    MORE = "more"
    HINT = "hint"
    RULES = "rules"
    JOIN = "join"
    LEAVE = "leave"
    COMPUTER = "computer"
    ANSWER = "answer"
    NAMES = "names"
    TOP_UP = "top-up"
    FORGET = "forget"
    REMATCH = "rematch"
    FREE_PLAY = "free-play"
    PLAN = "plan"
    RESUME = "resume"
    SEASON = "season"
    THREAD = "thread"
    NIGHT = "night"
    DRAFT = "draft"
    FIGHT = "fight"


SURE = "sure"  # as a value: the player has been warned
TAKE_BACK = "off"  # as a value: a move made in advance is withdrawn


class CustomId(Struct, frozen=True, array_like=True):
    kind: Kind
    table: str = ""  # its id; in a DM, which belongs to no channel, then @ and its channel
    revision: int = 0
    verb: str = ""
    target: str = ""
    hand: Seat = ANY_HAND
    value: str = ""  # a card's key, an amount, a page, or what keeps two menus' ids apart

    @classmethod
    def read(cls, text: str) -> "CustomId | None":
        try:
            return msgspec.convert(text.split("|", 6), cls, strict=False)
        except msgspec.ValidationError:
            return None

    def __str__(self) -> str:
        return "|".join(map(str, astuple(self)))

    @property
    def table_id(self) -> str:
        return self.table.partition("@")[0]

    @property
    def channel(self) -> int:
        """0 unless it names one."""
        digits = self.table.partition("@")[2]
        return int(digits) if digits.isdecimal() and len(digits) < 20 else 0

    def then(self, kind: Kind, value: object = "") -> "CustomId":
        return replace(self, kind=kind, value=str(value))

    def button(
        self,
        reader: Reader,
        label: Text,
        style: ButtonStyle = ButtonStyle.secondary,
        *,
        enabled: bool = True,
    ) -> Button[View]:
        words = clipped(as_text(reader.plain(label)), 80)
        return Button(label=words, style=style, custom_id=str(self), disabled=not enabled)
