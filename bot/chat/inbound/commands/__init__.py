"""The slash commands. Once released, each keeps its name and its options."""

import discord
from discord import app_commands

from bot.chat.inbound.commands import (
    blackjack,
    decks,
    free,
    games,
    initiative,
    moves,
    night,
    personal,
    records,
    server,
    shuffles,
    table,
)
from bot.chat.inbound.commands.common import router_of

__all__ = ["add_to", "router_of"]


def add_to(tree: app_commands.CommandTree[discord.Client]) -> None:
    playing = (free, moves, decks, table, blackjack, games, shuffles)
    for module in (*playing, personal, records, night, initiative, server):
        for command in module.COMMANDS:
            tree.add_command(command)
