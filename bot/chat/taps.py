"""What a button or menu stands for. Its id holds all of that, so it outlives a restart."""

from enum import StrEnum

import msgspec
from discord import ButtonStyle
from discord.ui import Button, View
from msgspec import Struct
from msgspec.structs import astuple, replace

from bot.display.markdown import as_text, clipped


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


class Tap(Struct, frozen=True, array_like=True):
    kind: Kind
    table: str = ""
    revision: int = 0
    verb: str = ""
    target: str = ""
    hand: int = 0
    value: str = ""  # a card's key, an amount, a page, or what keeps two menus' ids apart

    @property
    def id(self) -> str:
        return "|".join(map(str, astuple(self)))

    def then(self, kind: Kind, value: object = "") -> "Tap":
        return replace(self, kind=kind, value=str(value))

    def button(
        self, label: str, style: ButtonStyle = ButtonStyle.secondary, *, enabled: bool = True
    ) -> Button[View]:
        return Button(
            label=clipped(as_text(label), 80), style=style, custom_id=self.id, disabled=not enabled
        )


def read(custom_id: str) -> Tap | None:
    try:
        return msgspec.convert(custom_id.split("|", 6), Tap, strict=False)
    except msgspec.ValidationError:
        return None
