"""A message's buttons and menus, by their ids and so in any language."""

from typing import NamedTuple

import discord

from bot.demo.watcher import items


class Control(NamedTuple):
    """A button or menu that can be used, with the parts of its id."""

    message: discord.Message
    item: discord.Button | discord.SelectMenu
    kind: str
    verb: str
    target: str
    value: str


def controls(message):
    for item in items(message):
        if item.custom_id and not item.disabled:
            kind, _, _, verb, target, _, value = item.custom_id.split("|", 6)
            yield Control(message, item, kind, verb, target, value)
