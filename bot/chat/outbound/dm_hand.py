"""Hands by DM: one message for each deal, edited as the table changes."""

import hashlib
import logging

import discord

from bot.chat import failures
from bot.chat.message import Message
from bot.chat.outbound.posted import SentHand
from bot.tables.service import TableView, UserId

log = logging.getLogger(__name__)

TRY_AGAIN_SECONDS = 3600  # after a refusal, each of which counts towards a ban


async def deliver(
    client: discord.Client,
    table: TableView,
    user: UserId,
    sent: SentHand,
    message: Message,
    now: float,
) -> None:
    """A refusal is noted in `sent`. A failure that may pass is raised."""
    if sent.refused_at and now - sent.refused_at <= TRY_AGAIN_SECONDS:
        return
    try:
        try:
            await _send(client, table, user, sent, message.replacing(sent.files))
            sent.files = message.files_key
        except discord.HTTPException as error:
            if error.code not in failures.UPLOAD_REFUSED:
                raise
            await _send(client, table, user, sent, message.without_files())
            sent.files = ""
        sent.refused_at = 0
    except discord.HTTPException as error:
        if failures.may_pass(error):
            raise
        log.info("A DM for channel %s was refused: %s", table.channel, failures.described(error))
        sent.refused_at, sent.channel, sent.message = now, 0, 0


async def retire(client: discord.Client, channel: int, message: int, words: Message) -> None:
    """It is not worth more than one try if Discord refuses it."""
    try:
        dm = client.get_partial_messageable(channel).get_partial_message(message)
        await dm.edit(**words.to_edit())
    except discord.HTTPException as error:
        if failures.may_pass(error):
            raise


async def _send(
    client: discord.Client, table: TableView, user: UserId, sent: SentHand, message: Message
) -> None:
    sent.channel = sent.channel or (await client.create_dm(discord.Object(user))).id
    channel = client.get_partial_messageable(sent.channel)
    if sent.message:
        try:
            await channel.get_partial_message(sent.message).edit(**message.to_edit())
            return
        except discord.NotFound:
            pass
    # Made of what was saved with the deal, so that it is the same after a crash.
    nonce = f"{table.id} {table.deal_revision} {user} {sent.message}".encode()
    posted = await channel.send(**message.to_send(), nonce=hashlib.sha256(nonce).hexdigest()[:24])
    if posted.content != message.words.text:  # Discord had the nonce, and gave the earlier message
        await posted.edit(**message._replace(files_in_place=False).to_edit())
    sent.message = posted.id
