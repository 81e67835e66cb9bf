"""Hands by DM: one message for each deal, edited as the table changes."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat import failures
from bot.chat.message import Message
from bot.chat.outbound.nonces import send_once
from bot.chat.outbound.pacer import Pacer, Urgency
from bot.chat.outbound.posted import SentHand
from bot.tables.service import TableService, TableView, Unsaved, UserId

log = logging.getLogger(__name__)

TRY_AGAIN_SECONDS = 3600  # after a refusal, each of which counts towards a ban
NO_OPENING_SECONDS = 300
OPENED_AT_ONCE = 3  # with more, discord.py overruns the limit on opening them
OPENING_PATIENCE_SECONDS = 1


class Dms:
    """A refusal is noted in the `SentHand`. A failure that may pass is raised."""

    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        pacer: Pacer,
        on_open: Callable[[int], None],
    ) -> None:
        """`on_open` is told of a table for which a slow opening has ended."""
        self._client, self._tables, self._pacer = client, tables, pacer
        self._no_opening_until = 0.0
        self._on_open = on_open
        self._few_at_once = asyncio.Semaphore(OPENED_AT_ONCE)
        self._openings: dict[tuple[int, UserId], asyncio.Task[None]] = {}

    def may_try(self, sent: SentHand) -> bool:
        now = self._tables.clock()
        if sent.put_off:
            return now >= self._no_opening_until
        return not sent.refused_at or now - sent.refused_at > TRY_AGAIN_SECONDS

    def is_opening(self, channel: int, user: UserId) -> bool:
        return (channel, user) in self._openings

    async def open(
        self, table: TableView, user: UserId, sent: SentHand, is_wanted: Callable[[], bool]
    ) -> bool:
        """Whether there is a channel to deliver to. A slow opening holds up no other hand."""
        key = (table.channel, user)
        if not sent.channel and key not in self._openings:
            opening = asyncio.create_task(self._find_channel(table, user, sent, is_wanted))
            self._openings[key] = opening
            await asyncio.wait([opening], timeout=OPENING_PATIENCE_SECONDS)
            if opening.done():
                self._openings.pop(key).result()
            else:
                opening.add_done_callback(partial(self._opened_late, key))
        return bool(sent.channel)

    def close(self) -> None:
        for opening in self._openings.values():
            opening.cancel()

    async def deliver(
        self, table: TableView, user: UserId, sent: SentHand, message: Message
    ) -> None:
        try:
            try:
                await self._send(table, user, sent, message.replacing(sent.files))
                sent.files = message.files_key
            except discord.HTTPException as error:
                if error.code not in failures.UPLOAD_REFUSED:
                    raise
                await self._send(table, user, sent, message.without_files())
                sent.files = ""
            sent.refused_at, sent.put_off = 0, False
        except discord.HTTPException as error:
            await self._note_refusal(table, user, sent, error)

    async def retire(self, channel: int, message: int, words: Message) -> None:
        """It is not worth more than one try if Discord refuses it."""
        try:
            dm = self._client.get_partial_messageable(channel).get_partial_message(message)
            await dm.edit(**words.to_edit())
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise

    def _opened_late(self, key: tuple[int, UserId], opening: asyncio.Task[None]) -> None:
        del self._openings[key]
        if not opening.cancelled():
            if error := opening.exception():
                log.warning("A DM could not be opened (%s).", failures.described(error))
            self._on_open(key[0])

    async def _find_channel(
        self, table: TableView, user: UserId, sent: SentHand, is_wanted: Callable[[], bool]
    ) -> None:
        if known := await self._tables.dm_channel(user):
            sent.channel = known
            return
        async with self._few_at_once, self._pacer.turn(Urgency.HAND):
            if not is_wanted():
                return
            try:
                opened = await self._open(user)
            except discord.HTTPException as error:
                await self._note_refusal(table, user, sent, error)
                return
        if opened:
            await self._remember(user, opened)
            sent.channel = opened
        else:
            sent.put_off, sent.refused_at = True, sent.refused_at or self._tables.clock()

    async def _open(self, user: UserId) -> int:
        """0 while Discord wants none opened. That holds for the whole bot: retries prolong it."""
        if self._tables.clock() < self._no_opening_until:
            return 0
        try:
            return (await self._client.create_dm(discord.Object(user))).id
        except discord.RateLimited:
            pass
        except discord.HTTPException as error:
            if error.code != failures.DMS_TOO_FAST:
                raise
        self._no_opening_until = self._tables.clock() + NO_OPENING_SECONDS
        message = "Discord says that DMs are opened too fast. For %s s, new players use My hand."
        log.warning(message, NO_OPENING_SECONDS)
        return 0

    async def _note_refusal(
        self, table: TableView, user: UserId, sent: SentHand, error: discord.HTTPException
    ) -> None:
        if failures.may_pass(error):
            raise error
        log.info("A DM for channel %s was refused: %s", table.channel, failures.described(error))
        sent.refused_at, sent.put_off = self._tables.clock(), False
        sent.channel = sent.message = 0
        await self._remember(user, 0)

    async def _remember(self, user: UserId, channel: int) -> None:
        with suppress(Unsaved):  # it is logged, and costs only another opening
            await self._tables.save_dm_channel(user, channel)

    async def _send(self, table: TableView, user: UserId, sent: SentHand, message: Message) -> None:
        channel = self._client.get_partial_messageable(sent.channel)
        if sent.message:
            try:
                await channel.get_partial_message(sent.message).edit(**message.to_edit())
                return
            except discord.HTTPException as error:
                if error.status != 404 and error.code != failures.TOO_OLD_TO_EDIT:
                    raise
        # Made of what was saved with the deal, so that it is the same after a crash.
        nonce = f"{table.id} {table.deal_revision} {user} {sent.message} {sent.called}".encode()
        posted = await send_once(channel, message, hashlib.sha256(nonce).hexdigest()[:24])
        if posted.content != message.words.text:
            await posted.edit(**message._replace(files_in_place=False).to_edit())
        sent.message = posted.id
