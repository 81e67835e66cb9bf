"""A message that is ready to be sent or edited in, any number of times."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord.ui import Item, View

from bot.display.words import Words

Rows = Sequence[Sequence[Item[Any]]]


class Picture(NamedTuple):
    png: bytes
    alt_text: str


class Message(NamedTuple):
    words: Words
    rows: Rows = ()
    picture: Picture | None = None

    def without_files(self) -> "Message":
        return Message(Words(self.words.text), self.rows)

    @property
    def has_files(self) -> bool:
        return bool(self.picture or self.words.overflow)

    def to_send(self) -> dict[str, Any]:
        parts = {"content": self.words.text, "files": self._files(), "view": self._view()}
        return {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        return {"content": self.words.text, "attachments": self._files(), "view": self._view()}

    def _files(self) -> list[discord.File]:
        """New ones each time: a `File` that has been sent uploads as empty."""
        files = []
        if picture := self.picture:
            files.append(
                discord.File(BytesIO(picture.png), "cards.png", description=picture.alt_text)
            )
        if self.words.overflow:
            files.append(
                discord.File(BytesIO(f"{self.words.overflow}\n".encode()), "cardnight.txt")
            )
        return files

    def _view(self) -> View | None:
        if not self.rows:
            return None
        view = View(timeout=None)
        for number, row in enumerate(self.rows):
            for item in row:
                item.row = number
                view.add_item(item)
        view.stop()  # so that discord.py does not store it: a press is understood from its id alone
        return view


def text(content: str, rows: Rows = ()) -> Message:
    return Message(Words(content), rows)
