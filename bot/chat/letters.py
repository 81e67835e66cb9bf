"""Hands by DM: one message for each deal, edited as the hand changes."""

import hashlib
import logging

import discord
from discord.ui import Button

from bot.chat import failures, rendering
from bot.chat.message import Message
from bot.chat.screens import Letter, Screen
from bot.display import markdown, words
from bot.tables.sight import Hand, Sight
from bot.tables.store import Settings
from cards import snapshot

log = logging.getLogger(__name__)

OWED = "owed"  # in place of a digest, so that it matches no hand
TRY_AGAIN_SECONDS = 3600  # after a refusal, each of which counts towards a ban


def digest(hand: Hand) -> str:
    if not hand.groups and not hand.whispers:
        return ""
    return hashlib.blake2b(snapshot.dump(hand), digest_size=6).hexdigest()


def owed(sight: Sight, screen: Screen) -> list[int]:
    """The users whose DM is behind their hand."""
    screen.letters = {user: screen.letters.get(user) or Letter() for user in sight.seats}
    users = []
    for user, letter in screen.letters.items():
        new_deal = letter.deal != sight.dealt
        if new_deal:
            letter.deal, letter.digest, letter.message = sight.dealt, "", 0
        worth_a_look = new_deal or letter.digest or sight.may_have_secrets(user)
        if worth_a_look and digest(sight.hand(user)) != letter.digest:
            users.append(user)
            letter.digest = letter.digest or OWED
    return users


async def deliver(
    client: discord.Client, sight: Sight, user: int, letter: Letter, settings: Settings, now: float
) -> None:
    """A refusal is noted on the letter. A failure that may pass is raised."""
    hand = sight.hand(user)
    letter.wanted = settings.dms
    if settings.dms and (not letter.refused_at or now - letter.refused_at > TRY_AGAIN_SECONDS):
        try:
            message = _written(client, sight, hand, settings)
            try:
                await _send(client, sight, user, letter, message)
            except discord.HTTPException as error:
                if error.code not in failures.UPLOAD_REFUSED:
                    raise
                await _send(client, sight, user, letter, message.without_files())
            letter.refused_at = 0
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
            log.info(
                "A DM for channel %s was refused: %s", sight.channel, failures.described(error)
            )
            letter.refused_at, letter.channel, letter.message = now, 0, 0
    if letter.deal == sight.dealt:
        letter.digest = digest(hand)


def _written(client: discord.Client, sight: Sight, hand: Hand, settings: Settings) -> Message:
    guild = client.get_guild(sight.guild)
    server = f" in {markdown.escaped(guild.name)}" if guild and guild.name else ""
    title = f"**Your hand** · {sight.view.title} at <#{sight.channel}>{server}"
    link = f"https://discord.com/channels/{sight.guild}/{sight.channel}"
    below = [*words.quotes(hand.whispers), "-# I take no answers here. Play at the table."]
    rows = [[Button[discord.ui.View](label="Back to the table", url=link)]]
    return rendering.hand(sight, hand.groups, settings, [title], below, rows)


async def _send(
    client: discord.Client, sight: Sight, user: int, letter: Letter, message: Message
) -> None:
    letter.channel = letter.channel or (await client.create_dm(discord.Object(user))).id
    channel = client.get_partial_messageable(letter.channel)
    if letter.message:
        try:
            await channel.get_partial_message(letter.message).edit(**message.to_edit())
            return
        except discord.NotFound:
            pass
    # Made of what was saved with the deal, so that it is the same after a crash.
    nonce = f"{sight.id} {sight.dealt} {user} {letter.message}".encode()
    sent = await channel.send(**message.to_send(), nonce=hashlib.sha256(nonce).hexdigest()[:24])
    if sent.content != message.words.text:  # Discord had the nonce, and gave the earlier message
        await sent.edit(**message.to_edit())
    letter.message = sent.id
