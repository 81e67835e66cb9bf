"""Answering one interaction: once, in time, and never showing a private thing in public."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.chat.failures import CALL_FAILED, UPLOAD_REFUSED, described
from bot.chat.message import Message, Rows, text
from bot.display.language import Language
from bot.display.reader import Reader
from bot.tables.service import UserId, actions
from cards.text import Text

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # half of what Discord allows


class Sent(NamedTuple):
    """A private message, which can be changed for as long as the interaction's token lasts."""

    edit: Callable[..., Awaitable[Any]]
    delete: Callable[[], Awaitable[Any]]


class _Stage(Enum):
    UNANSWERED = auto()
    THINKING = auto()  # a private placeholder is waiting to be filled in
    ANSWERED = auto()


class Reply:
    """A call that fails is logged and gives None: the move is committed whatever becomes of it."""

    def __init__(self, interaction: discord.Interaction, language: Language) -> None:
        self.reader = Reader(language)
        self.interaction = interaction
        self.user = UserId(interaction.user.id)
        self.channel = interaction.channel_id or 0
        self.guild = interaction.guild_id or 0
        self.on_private_message = bool(interaction.message and interaction.message.flags.ephemeral)
        self.may_upload = interaction.app_permissions.attach_files
        self._stage = _Stage.UNANSWERED
        # `response.is_done` turns true only after the call returns, too late to stop a second.
        self._one_call = asyncio.Lock()
        self._late: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._buy_time)

    @property
    def unanswered(self) -> bool:
        return self._stage is _Stage.UNANSWERED

    def caller(self, table: str = "") -> actions.Caller:
        name, granted = self.interaction.user.display_name, self.interaction.permissions
        moderator = granted.manage_channels or granted.administrator
        return actions.Caller(self.guild, self.channel, self.user, name, moderator, table)

    async def acknowledge(self) -> None:
        """Answer a press with nothing, or a command with a private placeholder."""
        await self._defer(thinking=self.interaction.message is None)

    async def think(self) -> None:
        await self._defer(thinking=True)

    def worded(self, words: Text, rows: Rows = ()) -> Message:
        return text(self.reader.markdown(words), rows)

    async def say(self, words: Text) -> None:
        await self.private(self.worded(words))

    async def private(self, message: Message) -> Sent | None:
        interaction = self.interaction
        async with self._one_call:
            stage = self._move_on(_Stage.ANSWERED)
            if stage is _Stage.ANSWERED:
                follow_up = partial(interaction.followup.send, ephemeral=True, wait=True)
                sent = await self._send(follow_up, Message.to_send, message)
                return Sent(sent.edit, sent.delete) if sent else None
            if stage is _Stage.THINKING:
                done = await self._send(
                    interaction.edit_original_response, Message.to_edit, message
                )
            else:
                answer = partial(interaction.response.send_message, ephemeral=True)
                done = await self._send(answer, Message.to_send, message)
            return self._original() if done else None

    async def public(self, message: Message) -> None:
        """Private after all, if a placeholder had to be put up meanwhile."""
        if not self.unanswered:
            await self.private(message)
            return
        self._move_on(_Stage.ANSWERED)
        async with self._one_call:
            await self._send(self.interaction.response.send_message, Message.to_send, message)

    async def in_place(self, message: Message) -> Sent | None:
        """Replace the private message that was pressed, or else send a new one."""
        if not self.on_private_message or not self.unanswered:
            return await self.private(message)
        return self._original() if await self.update(message) else None

    async def update(self, message: Message) -> bool:
        """Answer a press by editing its message, if it is not too late for that."""
        if not self.unanswered:
            return False
        self._move_on(_Stage.ANSWERED)
        async with self._one_call:
            edit = self.interaction.response.edit_message
            return bool(await self._send(edit, Message.to_edit, message))

    async def ask(self, form: discord.ui.Modal) -> None:
        if not self.unanswered:  # a form can only be the first answer
            await self.say(Text("I was too slow to open the form. Please try again."))
            return
        self._move_on(_Stage.ANSWERED)
        await self._call(self.interaction.response.send_modal(form))

    async def _defer(self, *, thinking: bool) -> None:
        if self.unanswered:
            self._move_on(_Stage.THINKING if thinking else _Stage.ANSWERED)
            async with self._one_call:
                await self._call(self.interaction.response.defer(ephemeral=True, thinking=thinking))

    def _buy_time(self) -> None:
        self._late = asyncio.create_task(self.acknowledge())

    def _move_on(self, stage: _Stage) -> _Stage:
        self._watchdog.cancel()
        before, self._stage = self._stage, stage
        return before

    def _original(self) -> Sent:
        return Sent(
            self.interaction.edit_original_response, self.interaction.delete_original_response
        )

    async def _send(
        self,
        call: Callable[..., Awaitable[Any]],
        as_arguments: Callable[[Message], dict[str, Any]],
        message: Message,
    ) -> Any:
        async def attempt() -> Any:
            if self.may_upload and message.has_files:
                try:
                    return await call(**as_arguments(message))
                except discord.HTTPException as error:
                    if error.code not in UPLOAD_REFUSED:
                        raise
                    self.may_upload = False
            return await call(**as_arguments(message.without_files()))

        return await self._call(attempt())

    async def _call(self, call: Awaitable[Any]) -> Any:
        try:
            return await call
        except CALL_FAILED as error:
            log.warning("An answer in channel %s failed: %s", self.channel, described(error))
            return None
