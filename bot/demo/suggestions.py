"""What could come next in a half-typed command."""

from contextlib import suppress
from typing import Any

import discord

from bot.demo.club import REFUSALS
from bot.demo.hands_on import Mistake, Person, split_command, split_options

_TYPES = discord.AppCommandOptionType


async def suggest(person: Person, line: str) -> list[dict[str, str]]:
    """Each has a label, a detail, and the whole line as it would then be."""
    if not line.startswith("/"):
        return []
    commands = person.club.commands()
    name, rest = split_command(line[1:], commands)
    if not name or not (rest or line.endswith(" ")):
        typed = " ".join(line[1:].lower().split())
        names = sorted((n for n in commands if typed in n), key=lambda n: not n.startswith(typed))
        return [_offer(f"/{n}", commands[n]["description"], f"/{n} ") for n in names]

    specs = {spec["name"]: spec for spec in commands[name]["options"]}
    first, given = split_options(rest)
    offers, last = [], next(reversed(given), None)
    if last and last in specs and not (given[last].strip() and line.endswith(" ")):
        before = line[: line.rindex(f"{last}:")] + f"{last}:"
        values = await _values(person, name, specs, given, last)
        offers = [_offer(label, "", f"{before}{value} ") for label, value in values]
        if " " not in given[last].strip():
            return offers
    before, _, word = line.rpartition(" ")
    unused = [each for each in specs if each not in given]
    if first.removesuffix(word).strip():  # that went to the first option
        unused = unused[1:]
    return offers + [
        _offer(f"{each}:", specs[each]["description"], f"{before} {each}:")
        for each in unused
        if each.startswith(word.lower())
    ]


async def _values(
    person: Person, command: str, specs: dict[str, Any], given: dict[str, str], option: str
) -> list[tuple[str, Any]]:
    spec, typed = specs[option], given[option].strip()
    if spec.get("autocomplete"):
        with suppress(Mistake, *REFUSALS):
            filled = {
                name: person.value(specs[name], text.strip())
                for name, text in given.items()
                if name != option and name in specs
            }
            found = await person.member.autocomplete(
                person.channel, command, option, typed, **filled
            )
            return [(each["name"], each["value"]) for each in found]
        return []
    values = [(each["name"], each["value"]) for each in spec.get("choices", ())]
    if spec["type"] == _TYPES.boolean.value:
        values = [("True", "true"), ("False", "false")]
    elif spec["type"] == _TYPES.user.value:
        values = [(f"@{each.name}", f"@{each.name}") for each in person.club.players.values()]
    return [
        (label, value) for label, value in values if typed.lower() in f"{label} {value}".lower()
    ]


def _offer(label: str, detail: str, line: str) -> dict[str, str]:
    return {"label": label, "detail": detail, "line": line}
