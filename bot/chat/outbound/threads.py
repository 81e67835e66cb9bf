"""Starting a public thread."""

from typing import Final

import discord

from bot.chat import failures
from bot.chat.outbound.pacer import Pacer, Urgency
from bot.display import markdown
from cards import IllegalMove
from cards.text import Text

LONGEST_NAME = 100
LONGEST_UNARCHIVED: Final = 10080  # minutes
_HAS_ONE_ALREADY, _TOO_MANY = 160004, 160006
_NOT_ALLOWED = Text(
    "I need Create Public Threads and Send Messages in Threads in this channel. "
    "Ask a moderator to allow them."
)


class NoThread(IllegalMove):
    """Discord refuses, and would refuse again. The text says what to do."""


def can_have_threads(channel: object) -> bool:
    """A thread cannot, and neither can a voice channel's chat."""
    return isinstance(channel, discord.TextChannel)


def check_allowed(interaction: discord.Interaction) -> None:
    """Raise `NoThread` if `start_thread` is sure to be refused in that channel."""
    granted = interaction.app_permissions
    if not can_have_threads(interaction.channel):
        raise NoThread(Text("I can start threads only in a text channel. Try there."))
    allowed = granted.create_public_threads and granted.send_messages_in_threads
    if not (allowed or granted.administrator):
        raise NoThread(_NOT_ALLOWED)


async def start_thread(
    client: discord.Client, pacer: Pacer, guild: int, channel: int, message: int, name: str
) -> int:
    """From one of the bot's messages, whose id the thread takes. So a retry makes no second.

    A failure that may pass is raised as it is, and so is the loss of the message or the channel.
    """
    if not client.get_guild(guild):  # as in the first moments after a start
        raise ConnectionError("The server is not known yet.")
    start = client.get_partial_messageable(channel, guild_id=guild).get_partial_message(message)
    try:
        async with pacer.turn(Urgency.QUESTION):
            await start.create_thread(
                name=markdown.clipped(name, LONGEST_NAME), auto_archive_duration=LONGEST_UNARCHIVED
            )
    except discord.HTTPException as error:
        if failures.may_pass(error) or isinstance(error, discord.NotFound):
            raise
        if error.code == _TOO_MANY:
            raise NoThread(
                Text("This server has as many active threads as Discord allows. Close some first.")
            ) from None
        if isinstance(error, discord.Forbidden):
            raise NoThread(_NOT_ALLOWED) from None
        if error.code != _HAS_ONE_ALREADY:
            raise NoThread(Text("Discord would not let me start a thread here.")) from None
    return message
