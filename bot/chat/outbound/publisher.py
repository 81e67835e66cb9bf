"""Showing what has been committed. Only ever the latest of it, and never two redraws at once."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from bot.chat import failures
from bot.chat.outbound.channel_jobs import ChannelJobs
from bot.chat.outbound.live_hands import LiveHands
from bot.chat.outbound.pacer import Pacer, Urgency
from bot.chat.outbound.posted import OWED, Screens
from bot.chat.outbound.table_message import TableUpdate
from bot.chat.outbound.table_tokens import TableTokens
from bot.chat.reply import Reply
from bot.display.reader import Reader
from bot.tables.service import TableService, TableView, UserId

log = logging.getLogger(__name__)


class Publisher:
    """Hands are a job of their own, so that slow DMs never hold up the table.

    So are the DMs that nobody needs now, while calls are short.
    """

    def __init__(self, client: discord.Client, tables: TableService, pacer: Pacer) -> None:
        self._client, self._tables = client, tables
        self.pacer = pacer
        self.screens = Screens(tables)
        self._tokens = TableTokens(tables.clock)
        self._one_at_a_time = asyncio.Lock()
        self._messages = ChannelJobs("the table", self._update_message)
        self._hands = ChannelJobs("the hands", self._update_hands)
        self._put_off = ChannelJobs("the DMs", self._update_put_off)
        self.hands = LiveHands(client, tables, self.screens, pacer, self._hands.request)

    def catch_up(self, channel: int) -> None:
        self._hands.request(channel)
        self._messages.request(channel)

    async def publish(self, table: TableView, reply: Reply | None = None) -> None:
        """Show a table fresh from its commit, whose screen is loaded, and answer a press on it."""
        channel, screen = table.channel, self.screens.of(table)
        if not table.closed and (channel in self._hands.running or self.hands.has_work(table)):
            self._hands.request(channel, partial(self._serve, table))
        else:
            screen.delivered = screen.served = table.revision
        if not reply:
            self._messages.request(channel, partial(self._draw, table))
        elif channel in self._messages.running:
            await self._acknowledge(reply)
            self._messages.request(channel)
        else:
            answered: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._messages.request(channel, partial(self._answer, table, reply, answered))
            if redraw := self._messages.running.get(channel):
                await asyncio.wait([answered, redraw], return_when=asyncio.FIRST_COMPLETED)

    async def take_token(self, table: TableView, reply: Reply) -> None:
        """Have a press that changes nothing on the table pay for its redraws all the same."""
        message = self.screens.of(table).message.id
        if table.refereed and reply.pressed == message and message not in self._tokens:
            await self._acknowledge(reply)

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
        lanes = (self._messages, self._hands, self._put_off)
        return [task for lane in lanes for task in lane.running.values()]

    def close(self) -> None:
        self._messages.close()
        self._hands.close()
        self._put_off.close()
        self.hands.close()
        self.screens.close()

    async def _latest(self, channel: int) -> TableView | None:
        await self.screens.load(channel)
        return await self._tables.look(channel)

    async def _update_message(self, channel: int) -> None:
        await self._give_way()
        if table := await self._latest(channel):
            await self._draw(table)

    async def _update_hands(self, channel: int) -> None:
        if (table := await self._latest(channel)) and not table.closed:
            await self._serve(table)

    async def _update_put_off(self, channel: int) -> None:
        async with self.pacer.turn(Urgency.COSMETIC):
            if (table := await self._latest(channel)) and not table.closed:
                await self._deliver(table, in_full=True)

    async def _acknowledge(self, reply: Reply) -> None:
        await reply.acknowledge()
        self._tokens.keep(reply)

    async def _give_way(self) -> None:
        """Drawing is dear. Between two, the loop hears presses and answers those that are late."""
        async with self._one_at_a_time:
            await asyncio.sleep(0)

    def _update_of(self, table: TableView) -> TableUpdate:
        reader, clock = Reader.of(table.language, table.people), self._tables.clock
        return TableUpdate(
            self._client, self.screens, self.pacer, self._tokens, reader, table, clock
        )

    async def _answer(self, table: TableView, reply: Reply, answered: asyncio.Future[None]) -> None:
        await self._give_way()
        await self._update_of(table).answer(reply)
        self._tokens.keep(reply)
        answered.set_result(None)
        await self._draw(table)

    async def _draw(self, table: TableView) -> None:
        update = self._update_of(table)
        outline, posted = update.screen.outline, update.message.id
        try:
            await update.draw()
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
        if update.message.id != posted and self.hands.any_my_hand(table):
            self._hands.request(table.channel)  # they follow it down
        if table.closed:  # there will be no later chance to retire its hands
            with suppress(*failures.CALL_FAILED):
                await self.hands.update(table, in_full=True)
                await self.hands.retire_spent_dms(table)
        if table.closed and await self._tables.remove_if_closed(table.channel, table.revision):
            self.screens.drop(table.channel)
        elif update.screen.outline == outline:
            self.screens.save_soon(table.channel)
        else:
            await self.screens.save(table.channel)

    async def _serve(self, table: TableView) -> None:
        in_full = not self.pacer.is_busy
        if not await self._deliver(table, in_full=in_full) and not in_full:
            self._put_off.request(table.channel)

    async def _deliver(self, table: TableView, *, in_full: bool) -> bool:
        """Whether nothing is left to do."""
        screen = self.screens.of(table)
        outline = screen.dm_outline
        try:
            try:
                done = await self.hands.update(table, in_full=in_full)
            finally:
                if screen.refused_dms != screen.refusals_told or screen.to_ping:
                    screen.refusals_told = screen.refused_dms
                    screen.message.redraw = True  # the table tells them where else to look
                    self._messages.request(table.channel)
            if self.hands.awaits_a_dm(table):
                return False
            if done or not self.screens.has_moved_past(table):
                screen.served = max(screen.served, table.revision)
                self.screens.report(table)
            if in_full:
                await self.hands.retire_spent_dms(table)
            if done := done and not screen.spent_dms:
                screen.delivered = max(screen.delivered, table.revision)
            return done
        finally:
            if screen.dm_outline == outline:
                self.screens.save_soon(table.channel)
            else:
                await self.screens.save(table.channel)
