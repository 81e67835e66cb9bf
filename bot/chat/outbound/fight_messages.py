"""Keeping a channel true to its fight."""

import logging
from contextlib import suppress
from functools import partial

import discord
import msgspec
from discord import ButtonStyle

from bot.chat import failures
from bot.chat.message import Message, Picture, text
from bot.chat.outbound.channel_jobs import ChannelJobs
from bot.chat.outbound.pacer import Pacer
from bot.chat.outbound.sole_message import Posted, SoleMessage
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.rows import Row, packed
from bot.club.fights import Fights, SavedFight
from bot.display import fight_words, markdown
from bot.display.pictures.fight import fight_picture
from bot.display.reader import Reader
from bot.display.words import LONGEST_ALT_TEXT
from cards.text import Text, lines

log = logging.getLogger(__name__)

ACT_NOW = "act"  # a button's verb, beside those of the fight itself


class FightMessages:
    def __init__(self, client: discord.Client, fights: Fights, pacer: Pacer) -> None:
        self._client, self._fights, self._pacer = client, fights, pacer
        self.jobs = ChannelJobs("the fight", self._update)

    async def _update(self, channel: int) -> None:
        if not (saved := await self._fights.look(channel)):
            return
        posted = await self._posted(saved)
        before = msgspec.json.encode(posted)
        place = self._client.get_partial_messageable(channel, guild_id=saved.guild)
        message = fight_message(Reader.of(await self._fights.language(saved)), saved)
        pinged = [saved.pinged] if saved.pinged else []
        try:
            await SoleMessage(place, self._pacer, posted).show(message, str(saved.summoned), pinged)
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
            cause = failures.described(error)
            log.warning("Discord refuses the fight in channel %s (%s).", channel, cause)
        finally:
            if (after := msgspec.json.encode(posted)) != before:
                await self._fights.save_screen(channel, after.decode())

    async def _posted(self, saved: SavedFight) -> Posted:
        posted, data = Posted(saved.id), await self._fights.screen(saved.channel)
        with suppress(msgspec.DecodeError):  # a damaged one costs only a new message
            posted = msgspec.json.decode(data or "", type=Posted)
        return posted if posted.of == saved.id else Posted(saved.id, to_delete=(posted.id,))


def fight_message(reader: Reader, saved: SavedFight) -> Message:
    fight, news, rows = saved.now.fight, Text.of(saved.news), _buttons(reader, saved)
    if saved.now.ended:
        return text(reader.markdown(news), rows)
    pinged = saved.pinged if saved.now.pings.get(fight.acting) == saved.pinged else None
    words = fight_words.message(reader, fight, news, pinged)
    if not (fight.round and fight.characters):
        return Message(words, rows)
    shows = reader.plain(lines(fight_words.TITLE, *fight_words.rows(fight)))
    alt_text = markdown.clipped(shows, LONGEST_ALT_TEXT)
    return Message(
        words, rows, Picture(partial(fight_picture, fight, reader), alt_text, (shows, fight.round))
    )


def _buttons(reader: Reader, saved: SavedFight) -> list[Row]:
    fight, is_on = saved.now.fight, not saved.now.ended
    offered = (
        ("next", Text.in_context("turn", "Next"), is_on and fight.acting),
        ("hold", Text.in_context("turn", "Hold"), is_on and fight.acting),
        ("deal", Text.in_context("move", "Deal"), is_on and fight.characters),
        (
            ACT_NOW,
            Text("Act now"),
            is_on and any(each.turn == "on hold" for each in fight.characters),
        ),
        ("redraw", Text("Redraw"), is_on and any(each.card for each in fight.characters)),
        ("undo", Text.in_context("move", "Undo"), saved.before),
    )
    main = "next" if fight.acting else "deal"
    return packed(
        [
            CustomId(Kind.FIGHT, saved.id, saved.revision, verb).button(
                reader, label, ButtonStyle.primary if verb == main else ButtonStyle.secondary
            )
            for verb, label, applies in offered
            if applies
        ]
    )
