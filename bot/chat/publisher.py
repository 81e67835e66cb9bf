"""Showing what has been committed. Only ever the latest of it, and never two redraws at once."""

import asyncio
import logging
from functools import partial

import discord

from bot.chat import failures, letters
from bot.chat.board import Board
from bot.chat.lanes import Lanes
from bot.chat.panels import Panels
from bot.chat.reply import Reply
from bot.chat.screens import Screen, Screens
from bot.tables import store
from bot.tables.manager import Manager
from bot.tables.sight import Sight

log = logging.getLogger(__name__)


class Publisher:
    """Hands have a lane of their own, so that slow DMs never hold up the table."""

    def __init__(self, client: discord.Client, manager: Manager) -> None:
        self._client = client
        self._manager = manager
        self.screens = Screens(manager)
        self.panels = Panels(manager, self._check_panel)
        self._boards = Lanes("the table", self._update_board)
        self._hands = Lanes("the hands", self._update_hands)

    def catch_up(self, channel: int) -> None:
        self._hands.request(channel)
        self._boards.request(channel)

    async def publish(self, sight: Sight, reply: Reply | None = None) -> None:
        """Show a table fresh from its commit, whose screen is loaded, and answer a press on it."""
        channel, screen = sight.channel, self.screens.of(sight)
        if (
            channel in self._hands.running
            or letters.owed(sight, screen)
            or self.panels.stale(sight)
        ):
            self._hands.request(channel, partial(self._deliver, sight))
        else:
            screen.delivered = sight.revision
        busy = channel in self._boards.running
        self._boards.request(channel, partial(self._draw, sight, reply))
        if reply and busy:
            await reply.acknowledge()
        elif reply:
            await self.drawn(channel)

    async def drawn(self, channel: int) -> None:
        if redraw := self._boards.running.get(channel):
            await asyncio.wait([redraw])

    async def redeliver(self, channel: int, user: int) -> None:
        """Send a player's hand again as their settings now have it, even after a refusal."""
        screen = await self.screens.load(channel)
        if screen and (letter := screen.letters.get(user)):
            screen.redraw |= bool(letter.refused_at)
            letter.refused_at, letter.digest = 0, letter.digest and letters.OWED
            self.catch_up(channel)

    async def abandon(self, channel: int) -> None:
        await self._manager.abandon(channel)
        self.screens.drop(channel)

    def in_flight(self) -> list[asyncio.Task[None]]:
        return [*self._boards.running.values(), *self._hands.running.values()]

    def close(self) -> None:
        self._boards.close()
        self._hands.close()
        self.screens.close()

    def _check_panel(self, sight: Sight) -> None:
        """A move made while a panel was on its way has passed it by."""
        if self.screens.has_moved_past(sight):
            self._hands.request(sight.channel)

    async def _latest(self, channel: int) -> Sight | None:
        await self.screens.load(channel)
        return await self._manager.look(channel)

    async def _update_board(self, channel: int) -> None:
        if sight := await self._latest(channel):
            await self._draw(sight)

    async def _update_hands(self, channel: int) -> None:
        if (sight := await self._latest(channel)) and not sight.closed:
            await self._deliver(sight)

    async def _draw(self, sight: Sight, reply: Reply | None = None) -> None:
        board = Board(self._client, self.screens, sight, self._manager.clock)
        outline = board.screen.outline
        try:
            await board.draw(reply)
        except failures.CALL_FAILED as error:
            if failures.may_pass(error) or not isinstance(error, discord.HTTPException):
                self._manager.excuse(sight.channel)
                raise
            if error.code in failures.CHANNEL_GONE:
                await self.abandon(sight.channel)
                return
            message = "Discord refuses the table in channel %s (%s). It waits for a player."
            log.warning(message, sight.channel, failures.described(error))
            board.screen.blocked = True
        if sight.closed and await self._manager.remove_if_closed(sight.channel, sight.revision):
            self.screens.drop(sight.channel)
        elif reply and board.screen.outline == outline:
            self.screens.save_soon(sight.channel)
        else:
            await self.screens.save(sight.channel)

    async def _deliver(self, sight: Sight) -> None:
        screen = self.screens.of(sight)
        owed, stale = letters.owed(sight, screen), self.panels.stale(sight)
        each = [self._send_letter(sight, screen, user) for user in owed]
        each += [self._refresh_panel(sight, user) for user in stale]
        errors = [error for error in await asyncio.gather(*each, return_exceptions=True) if error]
        if not errors:
            screen.delivered = sight.revision
        await self.screens.save(sight.channel)
        if errors:
            raise errors[0]

    async def _refresh_panel(self, sight: Sight, user: int) -> None:
        settings = await self._manager.read(store.settings, sight.guild, user)
        await self.panels.refresh(sight, user, settings)

    async def _send_letter(self, sight: Sight, screen: Screen, user: int) -> None:
        if not (letter := screen.letters.get(user)):  # they have just left
            return
        settings = await self._manager.read(store.settings, sight.guild, user)
        was_refused = bool(letter.refused_at)
        await letters.deliver(self._client, sight, user, letter, settings, self._manager.clock())
        if bool(letter.refused_at) != was_refused:
            screen.redraw = True  # the table tells them where else to look
            self._boards.request(sight.channel)
