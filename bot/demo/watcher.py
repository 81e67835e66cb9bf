"""What each player's Discord would show, as text for a terminal."""

import re
from collections.abc import Iterator
from typing import Any

import discord

from bot.demo.club import Club

_MARKUP = re.compile(r"`([^`]*)`|\\(.)|\*\*|^-# |<(@|#|t:)(\d+)(?::R)?>|[\u200b\u2068\u2069]", re.M)


def bare(text: str | None) -> str:
    """Without the invisible mark that follows a suit."""
    return (text or "").replace("\ufe0e", "")


def items(message: discord.Message) -> list[Any]:
    """A message's buttons and menus."""
    return [item for row in message.components for item in getattr(row, "children", ())]


class Watcher:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._seen: dict[int, tuple[str, str]] = {}

    def news(self) -> Iterator[str]:
        """Each message that is new or has changed since the last look."""
        before, self._seen = self._seen, {}
        for where, message in sorted(self._messages(), key=lambda each: each[1].id):
            now = self._seen[message.id] = (message.content, self._controls(message))
            if before.get(message.id) != now:
                yield self.shown(message, where + ", edited" * (message.id in before))

    def shown(self, message: discord.Message, where: str) -> str:
        body = _MARKUP.sub(self._readable, message.content.replace("```", ""))
        files = [
            "(picture)" if file.filename.endswith(".png") else self._club.download(file).decode()
            for file in message.attachments
        ]
        lines = "\n".join(filter(None, [body, *files, self._controls(message)])).splitlines()
        return bare("\n".join([f"┌ {where}", *(f"│ {line}" for line in lines)]))

    def _messages(self) -> Iterator[tuple[str, discord.Message]]:
        club, public = self._club, set()
        for player in club.players.values():
            for place in club.places:
                for message in place.history(viewer=player):
                    if message.flags.ephemeral:
                        yield f"only {player.name} sees", message
                    elif message.id not in public:
                        public.add(message.id)
                        yield f"#{place.name}", message
            yield from ((f"DM to {player.name}", each) for each in player.user.dm_channel.history())

    def _controls(self, message: discord.Message) -> str:
        def drawn(item: Any) -> str:
            if isinstance(item, discord.SelectMenu):
                return f"{{{item.placeholder}: {', '.join(each.label for each in item.options)}}}"
            return f"({item.label})" if item.disabled else f"[{item.label}]"

        rows = [" ".join(map(drawn, getattr(row, "children", ()))) for row in message.components]
        reactions = " ".join(str(reaction.emoji) for reaction in message.reactions)
        return "\n".join(filter(None, [*rows, reactions]))

    def _readable(self, mark: re.Match[str]) -> str:
        if mark[3] == "t:":
            seconds = round(int(mark[4]) - self._club.env.now().timestamp())
            return f"in {seconds} s" if seconds >= 0 else f"{-seconds} s ago"
        if mark[3] == "@":
            names = {player.id: player.name for player in self._club.players.values()}
            return f"@{names.get(int(mark[4]), 'someone')}"
        if mark[3] == "#":
            places = {place.id: place.name for place in self._club.places}
            return f"#{places.get(int(mark[4]), 'unknown')}"
        return mark[1] or mark[2] or ""
