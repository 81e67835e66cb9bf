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
from bot.display.language import code_for
from bot.display.reader import Reader
from bot.tables.service import UserId, actions
from cards.text import Text

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # half of what Discord allows
TOKEN_SECONDS = 14 * 60  # a minute short of a token's life, which leaves time to tidy up


class Sent(NamedTuple):
    """A message that can be changed for as long as the interaction's token lasts."""

    id: int
    edit: Callable[..., Awaitable[Any]]
    delete: Callable[[], Awaitable[Any]]


class _Stage(Enum):
    UNANSWERED = auto()
    THINKING = auto()  # a private placeholder is waiting to be filled in
    HELD = auto()  # a press has been acknowledged, and its message can still be edited
    ANSWERED = auto()


class Reply:
    """A call that fails is logged and gives None: the move is committed whatever becomes of it."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.locale = code_for(interaction.locale.value)
        self.reader = Reader.of(self.locale)
        self.interaction = interaction
        self.user = UserId(interaction.user.id)
        self.channel = interaction.channel_id or 0
        self.guild = interaction.guild_id or 0
        self.name = interaction.user.display_name
        self.pressed = interaction.message.id if interaction.message else 0
        self.in_dm = not interaction.guild_id
        ephemeral = bool(interaction.message and interaction.message.flags.ephemeral)
        self.on_private_message = ephemeral or (self.in_dm and bool(self.pressed))
        self.may_upload = self.in_dm or interaction.app_permissions.attach_files
        self.pressed_message: Sent | None = None  # once the token can edit it
        self._stage = _Stage.UNANSWERED
        # `response.is_done` turns true only after the call returns, too late to stop a second.
        self._one_call = asyncio.Lock()
        self._late: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._buy_time)

    @property
    def unanswered(self) -> bool:
        return self._stage is _Stage.UNANSWERED

    def caller(self, table: str = "") -> actions.Caller:
        granted = self.interaction.permissions
        moderator = not self.in_dm and (granted.manage_channels or granted.administrator)
        here = self.interaction.channel
        parent = here.parent_id if isinstance(here, discord.Thread) else 0
        locale = code_for(each.value) if (each := self.interaction.guild_locale) else ""
        return actions.Caller(
            self.guild, self.channel, self.user, self.name, moderator, table, parent, locale
        )

    async def acknowledge(self) -> None:
        """Answer a press with nothing, or a command with a private placeholder."""
        await self._defer(thinking=not self.pressed)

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
            if stage in (_Stage.ANSWERED, _Stage.HELD):
                follow_up = partial(interaction.followup.send, ephemeral=True, wait=True)
                sent = await self._send(follow_up, Message.to_send, message)
                return Sent(sent.id, sent.edit, sent.delete) if sent else None
            if stage is _Stage.THINKING:
                filled = await self._send(
                    interaction.edit_original_response, Message.to_edit, message
                )
                return self._original(filled.id) if filled else None
            answer = partial(interaction.response.send_message, ephemeral=True)
            done = await self._send(answer, Message.to_send, message)
            if not done:
                return None
            return self._original(done.message_id or getattr(done.resource, "id", 0))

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
        if not self.on_private_message or self._stage not in (_Stage.UNANSWERED, _Stage.HELD):
            return await self.private(message._replace(files_in_place=False))
        return self._original(self.pressed) if await self.update(message, late=True) else None

    async def update(self, message: Message, *, late: bool = False) -> bool:
        """Answer a press by editing its message. Once acknowledged, that takes a `late` edit."""
        edit: Callable[..., Awaitable[Any]]
        if self.unanswered:
            edit = self.interaction.response.edit_message
        elif late and self._stage is _Stage.HELD:
            edit = self.interaction.edit_original_response
        else:
            return False
        self._move_on(_Stage.ANSWERED)
        async with self._one_call:
            if shown := bool(await self._send(edit, Message.to_edit, message)):
                self._keep_token()
            return shown

    async def ask(self, form: discord.ui.Modal) -> None:
        if not self.unanswered:  # a form can only be the first answer
            await self.say(Text("I was too slow to open the form. Please try again."))
            return
        self._move_on(_Stage.ANSWERED)
        await self._call(self.interaction.response.send_modal(form))

    async def _defer(self, *, thinking: bool) -> None:
        if self.unanswered:
            self._move_on(_Stage.THINKING if thinking else _Stage.HELD)
            async with self._one_call:
                defer = self.interaction.response.defer(ephemeral=True, thinking=thinking)
                if await self._call(defer) and not thinking:
                    self._keep_token()

    def _buy_time(self) -> None:
        self._late = asyncio.create_task(self.acknowledge())

    def _move_on(self, stage: _Stage) -> _Stage:
        self._watchdog.cancel()
        before, self._stage = self._stage, stage
        return before

    def _keep_token(self) -> None:
        self.pressed_message = self._original(self.pressed)
        # Only a first answer needs the message, which is most of an interaction's memory.
        self.interaction.message = None

    def _original(self, message: int) -> Sent:
        return Sent(
            message,
            self.interaction.edit_original_response,
            self.interaction.delete_original_response,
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
