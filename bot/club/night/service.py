"""All the nights, as chat uses them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.club.night import course, work
from bot.club.night.work import NO_NIGHT as NO_NIGHT
from bot.storage import nights
from bot.storage.records.actions import Caller
from bot.storage.records.night import Night as Night
from bot.storage.records.night import NightPlayer as NightPlayer
from bot.tables.batch import Batch
from bot.tables.service import RETRY_SECONDS, TableService, Unsaved
from bot.tables.timer import Timer
from cards.pace import Speed

log = logging.getLogger(__name__)


class Nights:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self.on_change: Callable[[int], None] = lambda channel: None
        self._timer = Timer(tables.clock, lambda channel, when: self.advance(channel))
        self._tasks: set[asyncio.Task[None]] = set()
        tables.on_night = self.advance

    async def look(self, channel: int) -> Night | None:
        return await self._tables.database.read(nights.load, channel)

    async def language(self, night: Night) -> str:
        return await self._tables.channel_language(night.guild, night.channel, night.opened_in)

    async def open(
        self, caller: Caller, game: str, rounds: int | None, speed: Speed | None
    ) -> Night:
        opening = partial(work.open_night, caller=caller, game=game, rounds=rounds, speed=speed)
        return self._follow_up(await self._tables.together(opening))

    async def join(self, caller: Caller) -> Night:
        return await self._act(caller, course.join)

    async def leave(self, caller: Caller) -> Night:
        return await self._act(caller, course.leave)

    async def start(self, caller: Caller) -> Night:
        return await self._act(caller, course.start)

    async def stop(self, caller: Caller) -> Night:
        return await self._act(caller, course.stop)

    async def end_table(self, caller: Caller, number: int | None) -> Night:
        return await self._act(caller, partial(course.end_table, number=number))

    async def note_thread(self, night: Night, number: int, thread: int) -> Night:
        note = partial(course.note_thread, number=number, thread=thread)
        return await self._carry_out(night.channel, note, night.id)

    async def abandon(self, channel: int) -> list[int]:
        """Gives the threads that have gone with the channel."""
        self._timer.set(channel, None)
        return await self._tables.together(partial(work.abandon, channel=channel))

    async def screen(self, channel: int) -> str | None:
        return await self._tables.database.read(nights.screen, channel)

    async def save_screen(self, channel: int, data: str) -> None:
        await self._tables.database.write_unflushed(nights.save_screen, channel, data)

    async def catch_up(self) -> None:
        """After a start, or a change that was made past this service."""
        self._timer.run()
        for channel, guild in await self._tables.database.read(nights.channels):
            if self._tables.config.serves(guild):
                self.advance(channel)

    def advance(self, channel: int) -> None:
        task = asyncio.create_task(self._advance(channel))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        self._timer.pause()
        for task in self._tasks:
            task.cancel()

    async def _advance(self, channel: int) -> None:
        try:
            if done := await self._tables.together(partial(work.advance, channel=channel)):
                self._follow_up(done)
        except Exception as error:
            if not isinstance(error, Unsaved):
                log.exception("The night in channel %s could not go on", channel)
            self._timer.set(channel, self._tables.clock() + RETRY_SECONDS)

    async def _act(self, caller: Caller, act: Callable[[Batch, Night, Caller], None]) -> Night:
        """From the night's channel or any thread of it. A button names its night as a table."""
        channel = caller.parent or caller.channel
        return await self._carry_out(
            channel, lambda batch, night: act(batch, night, caller), caller.table
        )

    async def _carry_out(self, channel: int, act: work.Act, night_id: str) -> Night:
        acting = partial(work.carry_out, channel=channel, act=act, night_id=night_id)
        return self._follow_up(await self._tables.together(acting))

    def _follow_up(self, done: work.Done) -> Night:
        self._timer.set(done.night.channel, done.wake_at)
        self.on_change(done.night.channel)
        return done.night
