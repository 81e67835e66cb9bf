"""Hands by DM: one message for each deal, edited as the hand changes."""

import hashlib
import logging

import discord
from discord.ui import Button

from bot.chat import failures
from bot.chat.message import Message
from bot.chat.outbound import rendering
from bot.chat.outbound.posted import Screen, SentHand
from bot.display import words
from bot.display.reader import Reader
from bot.tables.service import Hand, Settings, TableView, UserId
from cards import snapshot
from cards.text import Text, name, verbatim

log = logging.getLogger(__name__)

OWED = "owed"  # in place of a digest, so that it matches no hand
TRY_AGAIN_SECONDS = 3600  # after a refusal, each of which counts towards a ban


def digest(hand: Hand) -> str:
    if not hand.groups and not hand.private_lines:
        return ""
    return hashlib.blake2b(snapshot.dump(hand), digest_size=6).hexdigest()


def owed(table: TableView, screen: Screen) -> list[UserId]:
    """The users whose DM is behind their hand."""
    screen.sent_hands = {user: screen.sent_hands.get(user) or SentHand() for user in table.seats}
    users: list[UserId] = []
    if table.is_over:  # the free table's hands wait until it is back
        return users
    for user, sent in screen.sent_hands.items():
        new_deal = sent.deal != table.deal_revision
        if new_deal:
            sent.deal, sent.digest, sent.message = table.deal_revision, "", 0
        worth_a_look = new_deal or sent.digest or table.may_have_secrets(user)
        if worth_a_look and digest(table.hand(user)) != sent.digest:
            users.append(user)
            sent.digest = sent.digest or OWED
    return users


async def deliver(
    client: discord.Client,
    reader: Reader,
    table: TableView,
    user: UserId,
    sent: SentHand,
    settings: Settings,
    now: float,
) -> None:
    """A refusal is noted in `sent`. A failure that may pass is raised."""
    hand = table.hand(user)
    sent.wanted = settings.dms
    if settings.dms and (not sent.refused_at or now - sent.refused_at > TRY_AGAIN_SECONDS):
        try:
            message = _written(client, reader, table, hand, settings)
            try:
                await _send(client, table, user, sent, message)
            except discord.HTTPException as error:
                if error.code not in failures.UPLOAD_REFUSED:
                    raise
                await _send(client, table, user, sent, message.without_files())
            sent.refused_at = 0
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
            log.info(
                "A DM for channel %s was refused: %s", table.channel, failures.described(error)
            )
            sent.refused_at, sent.channel, sent.message = now, 0, 0
    if sent.deal == table.deal_revision:
        sent.digest = digest(hand)


def _written(
    client: discord.Client, reader: Reader, table: TableView, hand: Hand, settings: Settings
) -> Message:
    guild = client.get_guild(table.guild)
    where = {"game": table.view.title, "channel": verbatim(f"<#{table.channel}>")}
    if guild and guild.name:
        title = Text(
            "**Your hand** · {game} at {channel} in {server}", server=name(guild.name), **where
        )
    else:
        title = Text("**Your hand** · {game} at {channel}", **where)
    link = f"https://discord.com/channels/{table.guild}/{table.channel}"
    back = Button[discord.ui.View](label=reader.plain(Text("Back to the table")), url=link)
    below = words.quotes(reader, hand.private_lines)
    below.append(reader.markdown(Text("-# I take no answers here. Play at the table.")))
    above = [reader.markdown(title)]
    return rendering.hand_message(reader, table, hand.groups, settings, above, below, [[back]])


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
        await posted.edit(**message.to_edit())
    sent.message = posted.id
