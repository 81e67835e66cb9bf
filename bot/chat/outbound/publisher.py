"""Showing what has been committed. Only ever the latest of it, and never two redraws at once."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from bot.chat import failures
from bot.chat.outbound.channel_jobs import ChannelJobs
from bot.chat.outbound.live_hands import LiveHands
from bot.chat.outbound.posted import OWED, Screens
from bot.chat.outbound.table_message import TableUpdate
from bot.chat.reply import Reply
from bot.display.language import Language
from bot.display.reader import Reader
from bot.tables.service import TableService, TableView, UserId

log = logging.getLogger(__name__)


class Publisher:
    """Hands are a job of their own, so that slow DMs never hold up the table."""

    def __init__(self, client: discord.Client, tables: TableService, language: Language) -> None:
        self._language = language
        self._client = client
        self._tables = tables
        self.screens = Screens(tables)
        self._messages = ChannelJobs("the table", self._update_message)
        self._hands = ChannelJobs("the hands", self._update_hands)
        self.hands = LiveHands(client, tables, self.screens, language, self._hands.request)

    def catch_up(self, channel: int) -> None:
        self._hands.request(channel)
        self._messages.request(channel)

    async def publish(self, table: TableView, reply: Reply | None = None) -> None:
        """Show a table fresh from its commit, whose screen is loaded, and answer a press on it."""
        channel, screen = table.channel, self.screens.of(table)
        if not table.closed and (channel in self._hands.running or self.hands.has_work(table)):
            self._hands.request(channel, partial(self._deliver, table))
        else:
            screen.delivered = table.revision
        busy = channel in self._messages.running
        self._messages.request(channel, partial(self._draw, table, reply))
        if reply and busy:
            await reply.acknowledge()
        elif reply:
            await self.drawn(channel)

    async def drawn(self, channel: int) -> None:
        if redraw := self._messages.running.get(channel):
            await asyncio.wait([redraw])

    async def redeliver(self, channel: int, user: UserId) -> None:
        """Send a player's hand again as their settings now have it, even after a refusal."""
        screen = await self.screens.load(channel)
        if screen and (sent := screen.sent_hands.get(user)):
            screen.message.redraw |= bool(sent.refused_at)
            sent.refused_at = 0
            if sent.digest and not sent.message:
                sent.digest = OWED
            self.catch_up(channel)

    async def abandon(self, channel: int) -> None:
        await self._tables.abandon(channel)
        self.screens.drop(channel)

    def in_flight(self) -> list[asyncio.Task[None]]:
        return [*self._messages.running.values(), *self._hands.running.values()]

    def close(self) -> None:
        self._messages.close()
        self._hands.close()
        self.hands.close()
        self.screens.close()

    def _reader(self, table: TableView) -> Reader:
        return Reader(self._language, table.people)

    async def _latest(self, channel: int) -> TableView | None:
        await self.screens.load(channel)
        return await self._tables.look(channel)

    async def _update_message(self, channel: int) -> None:
        if table := await self._latest(channel):
            await self._draw(table)

    async def _update_hands(self, channel: int) -> None:
        if (table := await self._latest(channel)) and not table.closed:
            await self._deliver(table)

    async def _draw(self, table: TableView, reply: Reply | None = None) -> None:
        update = TableUpdate(
            self._client, self.screens, self._reader(table), table, self._tables.clock
        )
        outline = update.screen.outline
        try:
            await update.draw(reply)
        except failures.CALL_FAILED as error:
            if failures.may_pass(error) or not isinstance(error, discord.HTTPException):
                raise
            if error.code in failures.CHANNEL_GONE:
                await self.abandon(table.channel)
                return
            message = "Discord refuses the table in channel %s (%s). It waits for a player."
            log.warning(message, table.channel, failures.described(error))
            update.screen.access.blocked = True
        self.screens.report(table)
        if table.closed:  # there will be no later chance to retire its hands
            with suppress(*failures.CALL_FAILED):
                await self.hands.update(table)
        if table.closed and await self._tables.remove_if_closed(table.channel, table.revision):
            self.screens.drop(table.channel)
        elif reply and update.screen.outline == outline:
            self.screens.save_soon(table.channel)
        else:
            await self.screens.save(table.channel)

    async def _deliver(self, table: TableView) -> None:
        screen = self.screens.of(table)
        refused, outline = screen.refused_dms, screen.dm_outline
        try:
            await self.hands.update(table)
            screen.delivered = table.revision
            self.screens.report(table)
        finally:
            if screen.refused_dms != refused:
                screen.message.redraw = True  # the table tells them where else to look
                self._messages.request(table.channel)
            if screen.dm_outline == outline:
                self.screens.save_soon(table.channel)
            else:
                await self.screens.save(table.channel)
