"""Cardnight's Discord bot. The command line imports this, so discord.py loads only on demand."""

from typing import TYPE_CHECKING

from bot.config import Config, load_config

if TYPE_CHECKING:
    import discord

__all__ = ["create_bot", "load_config"]


def create_bot(config: Config) -> "discord.Client":
    """The bot, not yet connected. It opens its database at login and closes it in `close`."""
    from bot.chat.client import client_for

    return client_for(config)
