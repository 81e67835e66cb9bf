"""A line such as `ann /deal cards:5`, done on the simulated Discord as Ann would do it."""

import difflib
import re
from collections.abc import Container
from contextlib import suppress
from typing import Any

import discord
import simcord

from bot.demo.club import Club
from bot.demo.watcher import bare, items
from bot.display.words import NO, YES
from cards import UnreadableCard, parse_cards

_EMOJI = {"y": YES, "yes": YES, "n": NO, "no": NO}
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPES = discord.AppCommandOptionType


class Mistake(Exception):
    """Something that Discord itself would not let a person do."""


class Person:
    def __init__(self, club: Club, member: simcord.MemberActor) -> None:
        self.club = club
        self.member = member
        self.channel = club.channel
        self.last: simcord.InteractionResult | None = None  # it may have opened a form
        self._last_in_dm = False

    def sees(self, *, dm: bool = False) -> list[discord.Message]:
        """Newest first."""
        if dm:
            return self.member.user.dm_channel.history(viewer=self.member.user)[::-1]
        return self.channel.history(viewer=self.member)[::-1]

    def actor(self, *, dm: bool) -> simcord.MemberActor | simcord.UserHandle:
        """In a DM, a person is a member of no server."""
        return self.member.user if dm else self.member

    async def do(self, line: str) -> simcord.InteractionResult | None:
        verb, _, rest = line.strip().partition(" ")
        if dm := verb.lower() == "dm":
            verb, _, rest = rest.strip().partition(" ")
        ways = {"press": self.press, "pick": self.pick}
        if verb.lower() in ways:
            self.last, self._last_in_dm = await ways[verb.lower()](rest.strip(), dm=dm), dm
        elif verb.lower() == "type":
            self.last = await self.type(rest.strip())
        elif dm:
            raise Mistake("After dm comes press, pick or type.")
        elif verb.startswith("/"):
            self.last, self._last_in_dm = await self.slash(line.strip()[1:]), False
        elif verb.lower() == "open":
            self.open(rest.strip())
            return None
        elif verb.lower() == "react" and rest.strip():
            await self.react(rest.strip())
            return None
        else:
            raise Mistake(
                "After the name comes a /command, or press, react, pick, type, open or dm."
            )
        return self.last

    def open(self, name: str) -> None:
        """Go to the channel or the newest thread with that in its name."""
        places = {each.name or "": each for each in self.club.places}
        found = [
            each for title, each in places.items() if name.lstrip("#").lower() in title.lower()
        ]
        if not name or not found:
            raise Mistake(f"There is no such place. Open one of: {', '.join(places)}")
        self.channel = found[-1]

    async def slash(self, line: str) -> simcord.InteractionResult:
        commands, words = self.club.commands(), line.split()
        name, rest = split_command(line, commands)
        if not name:
            close = [each for each in commands if each.split()[0] == "".join(words[:1]).lower()]
            close = close or difflib.get_close_matches(" ".join(words[:2]), commands) or ["help"]
            raise Mistake(f"There is no such command. Try /{', /'.join(close)}.")
        options = self._options(name, commands[name]["options"], rest)
        return await self.member.slash(self.channel, name, **options)

    def _options(self, command: str, specs: list[dict[str, Any]], text: str) -> dict[str, Any]:
        by_name = {spec["name"]: spec for spec in specs}
        bare, given = split_options(text)
        if bare.strip():  # as in Discord, what is typed first goes to the first option
            given[next((name for name in by_name if name not in given), "")] = bare
        missing = [name for name, spec in by_name.items() if spec["required"] and name not in given]
        if missing or not given.keys() <= by_name.keys():
            usage = (f"{n}:…" if spec["required"] else f"[{n}:…]" for n, spec in by_name.items())
            raise Mistake(f"That goes: /{command} {' '.join(usage)}".strip())
        return {name: self.value(by_name[name], value.strip()) for name, value in given.items()}

    def value(self, spec: dict[str, Any], text: str) -> Any:
        with suppress(KeyError, ValueError):
            if spec["type"] == _TYPES.integer.value:
                return int(text)
            if spec["type"] == _TYPES.boolean.value:
                return _TRUTH[text.lower()]
            if spec["type"] == _TYPES.user.value:
                return self.club.players[text.lstrip("@").lower()]
            if spec["type"] == _TYPES.attachment.value:  # the demo reads no file of yours
                return "list.txt", text.replace("|", "\n").encode()
            named = {
                word.lower(): each["value"]
                for each in spec.get("choices", ())
                for word in (each["name"], str(each["value"]))
            }
            return named.get(text.lower(), text.lower()) if named else text
        kinds = {_TYPES.integer.value: "a whole number", _TYPES.boolean.value: "true or false"}
        raise Mistake(f"{spec['name']} takes {kinds.get(spec['type'], 'the name of a player')}.")

    async def press(self, label: str, *, dm: bool = False) -> simcord.InteractionResult:
        buttons = [
            (message, item)
            for message in self.sees(dm=dm)
            for item in items(message)
            if isinstance(item, discord.Button)
        ]
        wanted = _spelt(label)[0] if len(_spelt(label)) == 1 else label.casefold()
        exact = [each for each in buttons if bare(each[1].label).casefold() == wanted]
        found = exact or [each for each in buttons if wanted in bare(each[1].label).casefold()]
        if not found or not label:
            raise Mistake(f"{self.member.name} sees no button called {label!r}.")
        message, button = found[0]
        if button.disabled:
            raise Mistake(f"{button.label} is greyed out.")
        if button.url:
            raise Mistake(f"{button.label} is only a link.")
        return await self.actor(dm=dm).click(message, custom_id=button.custom_id)

    async def pick(self, labels: str, *, dm: bool = False) -> simcord.InteractionResult:
        for message in self.sees(dm=dm):
            for menu in (item for item in items(message) if isinstance(item, discord.SelectMenu)):
                for wanted in ([labels.casefold()], _spelt(labels)):
                    if values := _chosen(menu, wanted):
                        return await self.actor(dm=dm).select(
                            message, values, custom_id=menu.custom_id
                        )
        raise Mistake(f"{self.member.name} sees no menu that offers {labels!r}.")

    async def type(self, text: str) -> simcord.InteractionResult:
        if not self.last or not self.last.modal:
            raise Mistake(f"{self.member.name} has no form open.")
        actor = self.actor(dm=self._last_in_dm)
        return await actor.submit_modal(self.last, {"text": text.replace("|", "\n")})

    async def react(self, emoji: str) -> None:
        emoji = _EMOJI.get(emoji.lower(), emoji)
        asking = [each for each in self.sees() if items(each) and not each.flags.ephemeral]
        if not asking:
            raise Mistake("There is no table to react to.")
        await self.member.react(asking[0], emoji)


def split_command(line: str, commands: Container[str]) -> tuple[str, str]:
    """The command that a line starts with, if any, and what follows it."""
    words = line.split()
    for count in (2, 1):
        if (name := " ".join(words[:count]).lower()) in commands:
            return name, " ".join(words[count:])
    return "", line


def split_options(text: str) -> tuple[str, dict[str, str]]:
    """What comes before the first `name:`, and what follows each."""
    first, *pairs = re.split(r"(?:^|\s)([a-z_][a-z_0-9]*):", text)
    return first, dict(zip(pairs[::2], pairs[1::2], strict=True))


def _spelt(text: str) -> list[str]:
    """Labels, with cards spelt as the bot spells them."""
    try:
        return [str(card).casefold() for card in parse_cards(text)]
    except UnreadableCard:
        return [part.strip().casefold() for part in text.split(",")]


def _chosen(menu: discord.SelectMenu, labels: list[str]) -> list[str]:
    values: list[str] = []
    for label in labels:
        fits = (o for o in menu.options if label in (bare(o.label).casefold(), o.label.lstrip("+")))
        if not (value := next((o.value for o in fits if o.value not in values), None)):
            return []
        values.append(value)
    return values
