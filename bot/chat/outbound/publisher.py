"""Showing what has been committed. Only ever the latest of it, and never two redraws at once."""

import asyncio
import logging
from functools import partial

import discord

from bot.chat import failures
from bot.chat.outbound import dm_hand
from bot.chat.outbound.channel_jobs import ChannelJobs
from bot.chat.outbound.my_hand import MyHands
from bot.chat.outbound.posted import Screen, Screens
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
        self.my_hands = MyHands(tables, self._check_my_hand)
        self._messages = ChannelJobs("the table", self._update_message)
        self._hands = ChannelJobs("the hands", self._update_hands)

    def catch_up(self, channel: int) -> None:
        self._hands.request(channel)
        self._messages.request(channel)

    async def publish(self, table: TableView, reply: Reply | None = None) -> None:
        """Show a table fresh from its commit, whose screen is loaded, and answer a press on it."""
        channel, screen = table.channel, self.screens.of(table)
        if (
            channel in self._hands.running
            or dm_hand.owed(table, screen)
            or self.my_hands.stale(table)
        ):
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
            sent.refused_at, sent.digest = 0, sent.digest and dm_hand.OWED
            self.catch_up(channel)

    async def abandon(self, channel: int) -> None:
        await self._tables.abandon(channel)
        self.screens.drop(channel)

    def in_flight(self) -> list[asyncio.Task[None]]:
        return [*self._messages.running.values(), *self._hands.running.values()]

    def close(self) -> None:
        self._messages.close()
        self._hands.close()
        self.screens.close()

    def _reader(self, table: TableView) -> Reader:
        return Reader(self._language, table.people)

    def _check_my_hand(self, table: TableView) -> None:
        """A move made while My hand was on its way has passed it by."""
        if self.screens.has_moved_past(table):
            self._hands.request(table.channel)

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
                self._tables.excuse(table.channel)
                raise
            if error.code in failures.CHANNEL_GONE:
                await self.abandon(table.channel)
                return
            message = "Discord refuses the table in channel %s (%s). It waits for a player."
            log.warning(message, table.channel, failures.described(error))
            update.screen.access.blocked = True
        if table.closed and await self._tables.remove_if_closed(table.channel, table.revision):
            self.screens.drop(table.channel)
        elif reply and update.screen.outline == outline:
            self.screens.save_soon(table.channel)
        else:
            await self.screens.save(table.channel)

    async def _deliver(self, table: TableView) -> None:
        screen = self.screens.of(table)
        owed, stale = dm_hand.owed(table, screen), self.my_hands.stale(table)
        each = [self._send_dm(table, screen, user) for user in owed]
        each += [self._refresh_my_hand(table, user) for user in stale]
        errors = [error for error in await asyncio.gather(*each, return_exceptions=True) if error]
        if not errors:
            screen.delivered = table.revision
        await self.screens.save(table.channel)
        if errors:
            raise errors[0]

    async def _refresh_my_hand(self, table: TableView, user: UserId) -> None:
        settings = await self._tables.settings(table.guild, user)
        await self.my_hands.refresh(self._reader(table), table, user, settings)

    async def _send_dm(self, table: TableView, screen: Screen, user: UserId) -> None:
        if not (sent := screen.sent_hands.get(user)):  # they have just left
            return
        settings = await self._tables.settings(table.guild, user)
        was_refused = bool(sent.refused_at)
        await dm_hand.deliver(
            self._client, self._reader(table), table, user, sent, settings, self._tables.clock()
        )
        if bool(sent.refused_at) != was_refused:
            screen.message.redraw = True  # the table tells them where else to look
            self._messages.request(table.channel)
