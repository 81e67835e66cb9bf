"""Sending a message once, even if a crash has the sending repeated."""

import secrets
from typing import Any

import discord

from bot.chat.failures import MESSAGE_GONE
from bot.chat.message import Message


async def send_once(
    channel: discord.PartialMessageable, message: Message, nonce: str, **options: Any
) -> discord.Message:
    """For a nonce that it has seen, Discord gives back the earlier message as it was."""
    try:
        return await channel.send(**message.to_send(), nonce=nonce, **options)
    except discord.NotFound as error:
        if error.code != MESSAGE_GONE:  # that earlier message has been deleted
            raise
    return await channel.send(**message.to_send(), nonce=secrets.token_hex(12), **options)
