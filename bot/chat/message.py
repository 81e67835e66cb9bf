"""A message that is ready to be sent or edited in, any number of times."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord.ui import Item, View

from bot.display.words import Words

Rows = Sequence[Sequence[Item[Any]]]


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=6).hexdigest()


class Picture:
    """It is drawn only if it has to be sent. `shows` is all that its pixels depend on."""

    def __init__(self, draw: Callable[[], bytes], alt_text: str, shows: object = None) -> None:
        self.draw = cache(draw)
        self.alt_text = alt_text
        self.key = digest(alt_text, shows)


class Message(NamedTuple):
    words: Words
    rows: Rows = ()
    picture: Picture | None = None
    words_alone: Callable[[], Words] | None = None  # in place of `words`, without the picture
    files_in_place: bool = False  # the message that it replaces has the same

    def without_files(self) -> "Message":
        words = self.words_alone() if self.words_alone else self.words
        return Message(Words(words.text), self.rows)

    @property
    def has_files(self) -> bool:
        return bool(self.picture or self.words.overflow)

    @property
    def files_key(self) -> str:
        return digest(self.picture and self.picture.key, self.words.overflow)

    @property
    def key(self) -> str:
        """The same for two messages that look and behave the same."""
        controls = [[item.to_component_dict() for item in row] for row in self.rows]
        return digest(self.words.text, controls, self.files_key)

    def replacing(self, files_key: str) -> "Message":
        return self._replace(files_in_place=files_key == self.files_key)

    def to_send(self) -> dict[str, Any]:
        parts = {"content": self.words.text, "files": self._files(), "view": self._view()}
        return {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        """An edit that names no attachments keeps the old ones."""
        parts = {"content": self.words.text, "view": self._view()}
        return parts if self.files_in_place else parts | {"attachments": self._files()}

    def _files(self) -> list[discord.File]:
        """New ones each time: a `File` that has been sent uploads as empty."""
        files = []
        if picture := self.picture:
            files.append(
                discord.File(BytesIO(picture.draw()), "cards.png", description=picture.alt_text)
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
