"""Keeping a channel true to its night: one live message, and a thread for each table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
import msgspec
from msgspec import Struct

from bot.chat import failures
from bot.chat.message import text
from bot.chat.outbound import threads
from bot.chat.outbound.channel_jobs import ChannelJobs
from bot.chat.outbound.night_rendering import night_message
from bot.chat.outbound.pacer import Pacer
from bot.chat.outbound.sole_message import Posted, SoleMessage
from bot.club.night.service import Night, Nights
from bot.display import night_words
from bot.display.reader import Reader
from bot.display.words import NO, YES
from cards.text import BLANK, Text, sentences

log = logging.getLogger(__name__)

_SIGN_UP = "sign-up"


class NightScreen(Struct, omit_defaults=True):
    message: Posted
    reactions_on: int = 0  # the message that has 🇾 and 🇳
    starts: dict[str, int] = {}  # the message from which a thread is being started


class NightMessages:
    def __init__(
        self,
        client: discord.Client,
        nights: Nights,
        pacer: Pacer,
        abandon: Callable[[int], Awaitable[None]],
    ) -> None:
        """`abandon` is told of a channel that is gone."""
        self._client, self._nights, self._pacer = client, nights, pacer
        self._abandon = abandon
        self._jobs = ChannelJobs("the night", self._update)
        self._summoned: set[int] = set()
        self._refused: dict[int, Text] = {}  # why a night gets no threads, until it asks again
        self.sign_ups: dict[int, int] = {}  # each open one's message, by channel

    def catch_up(self, channel: int) -> None:
        self._jobs.request(channel)

    def summon(self, channel: int) -> None:
        """Bring it to the bottom of the channel, and try again whatever Discord has refused."""
        self._summoned.add(channel)
        self._refused.pop(channel, None)
        self.catch_up(channel)

    def in_flight(self) -> list[asyncio.Task[None]]:
        return list(self._jobs.running.values())

    def close(self) -> None:
        self._jobs.close()

    async def _update(self, channel: int) -> None:
        if not (night := await self._nights.look(channel)):
            return
        screen = await self._screen_of(night)
        before = msgspec.json.encode(screen)
        try:
            night = await self._start_threads(night, screen)
            await self._show(night, screen)
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
            if error.code in failures.CHANNEL_GONE:
                await self._abandon(channel)
            else:
                cause = failures.described(error)
                log.warning("Discord refuses the night in channel %s (%s).", channel, cause)
        finally:
            if msgspec.json.encode(screen) != before:
                await self._save(night, screen)

    async def _screen_of(self, night: Night) -> NightScreen:
        screen, data = NightScreen(Posted(night.id)), await self._nights.screen(night.channel)
        with suppress(msgspec.DecodeError):  # a damaged one costs only a new message
            screen = msgspec.json.decode(data or "", type=NightScreen)
        if (old := screen.message).of == night.id:
            return screen
        was_a_sign_up = old.chapter == _SIGN_UP  # a podium stays
        return NightScreen(Posted(night.id, to_delete=(old.id,) if was_a_sign_up else ()))

    async def _save(self, night: Night, screen: NightScreen) -> None:
        await self._nights.save_screen(night.channel, msgspec.json.encode(screen).decode())

    async def _start_threads(self, night: Night, screen: NightScreen) -> Night:
        while night.is_on and night.channel not in self._refused:
            wanting = (
                n for n, each in night.tables.items() if not each.thread and each.stage != "done"
            )
            if not (number := next(wanting, 0)):
                break
            try:
                thread = await self._start_thread(night, screen, number)
            except threads.NoThread as refusal:
                again = Text("Then `/night standings` has me try again.")
                self._refused[night.channel] = sentences(refusal.text, again)
            else:
                night = await self._nights.note_thread(night, number, thread)
        return night

    async def _start_thread(self, night: Night, screen: NightScreen, number: int) -> int:
        reader, name = (
            Reader.of(await self._nights.language(night)),
            night_words.thread_name(night, number),
        )
        key = f"{number}-{night.round}-{night.tables[number].threads_lost}"
        if key not in screen.starts:
            start = await self._message(night, screen).send(text(reader.markdown(name)), f"s{key}")
            screen.starts, screen.message.chapter = {key: start.id}, ""
            await self._save(night, screen)
        try:
            return await threads.start_thread(
                self._client,
                self._pacer,
                night.guild,
                night.channel,
                screen.starts[key],
                reader.plain(name),
            )
        except discord.NotFound as error:
            if error.code != failures.MESSAGE_GONE:
                raise
            screen.starts = {}
            raise ConnectionError("The thread's first message was deleted.") from None

    async def _show(self, night: Night, screen: NightScreen) -> None:
        note = self._refused.get(night.channel, BLANK) if night.is_on else BLANK
        sole, posted = self._message(night, screen), screen.message
        if night.channel in self._summoned:
            self._summoned.discard(night.channel)
            posted.chapter = ""
        reader = Reader.of(await self._nights.language(night))
        await sole.show(night_message(reader, night, note), _chapter(night))
        self.sign_ups.pop(night.channel, None)
        if posted.chapter == _SIGN_UP:
            self.sign_ups[night.channel] = posted.id
            for emoji in (YES, NO) if screen.reactions_on != posted.id else ():
                await sole.if_allowed(
                    sole.channel.get_partial_message(posted.id).add_reaction, emoji
                )
            screen.reactions_on = posted.id

    def _message(self, night: Night, screen: NightScreen) -> SoleMessage:
        channel = self._client.get_partial_messageable(night.channel, guild_id=night.guild)
        return SoleMessage(channel, self._pacer, screen.message)


def _chapter(night: Night) -> str:
    if night.ending:
        return "over"
    return f"round {night.round}" if night.round else _SIGN_UP
