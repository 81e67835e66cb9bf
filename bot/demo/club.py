"""A simulated server with one channel and six members. All use of simcord's insides is here."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord._settlement import _callback_is_parked
from simcord.backend.errors import BackendError
from simcord.backend.models import Message, Overwrite
from simcord.enums import MessageType, OverwriteType
from simcord.results import to_discord_message

from bot.chat import permissions
from bot.chat.client import Cardnight
from bot.config import Config
from bot.display.language import ENGLISH, Language

NAMES = ("Ann", "Bob", "Cal", "Dee", "Eve", "Fay")
IDLE_SECONDS = 0.002  # simcord's own 50 ms after each action is most of an action's time
REFUSALS = (simcord.SetupError, BackendError)  # what Discord would not let a person do
Stored = Message


class Club:
    def __init__(self, env: simcord.Env, bot: Cardnight) -> None:
        self.env = env
        self.bot = bot
        env.backend.bot_user.name = "Cardnight"
        self.guild = env.create_guild("Card Club")
        self.channel = self.guild.create_text_channel("cards")
        manager = self.guild.create_role(
            "Manager", permissions=discord.Permissions(manage_guild=True)
        )
        self.players = {
            name.lower(): self.guild.add_member(
                env.create_user(name), roles=[manager] if name == NAMES[0] else []
            )
            for name in NAMES
        }

        self._settle = env._settle_internal
        env._settle_internal = self._settle_briefly  # type: ignore[method-assign]

    async def _settle_briefly(self, **options: Any) -> None:
        options["idle"] = IDLE_SECONDS
        await self._settle(**options)

    @property
    def places(self) -> list[simcord.ChannelHandle]:
        """The channel, and its threads."""
        return [self.channel, *self.channel.threads]

    def allow_bot(
        self, granted: discord.Permissions, channel: simcord.ChannelHandle | None = None
    ) -> None:
        """Give the bot exactly these permissions, in place of simcord's all."""
        backend, user = self.env.backend, self.env.backend.bot_user.id
        for role in backend.get_member(self.guild.id, user).role_ids:
            backend.edit_role(self.guild.id, role, {"permissions": permissions.INVITED.value})
        denied = discord.Permissions.all_channel().value & ~granted.value
        overwrite = Overwrite(user, OverwriteType.MEMBER, granted.value, denied)
        backend.set_overwrite((channel or self.channel).id, overwrite)

    def commands(self) -> dict[str, dict[str, Any]]:
        """Each command by its full name, as the bot describes it to Discord."""
        tree = self.bot.tree
        leaves = (
            each for each in tree.walk_commands() if isinstance(each, discord.app_commands.Command)
        )
        return {command.qualified_name: command.to_dict(tree) for command in leaves}

    def stored(self, channel: simcord.ChannelHandle, viewer: int) -> list[Stored]:
        """Oldest first, with who reacted and who was pinged, which `history` leaves out."""
        messages = self.env.backend.messages.get(channel.id, {})
        seen = [each for _, each in sorted(messages.items()) if each.visible_to(viewer)]
        # Discord announces a thread only if it was not started from a recent message.
        return [each for each in seen if each.type != MessageType.THREAD_CREATED]

    def as_message(self, stored: Stored) -> discord.Message:
        return to_discord_message(self.env, stored)

    def download(self, attachment: discord.Attachment) -> bytes:
        return self.file(attachment.url) or b""

    def file(self, url: str) -> bytes | None:
        return self.env.backend.cdn.get(url)

    async def restart(self, down_for: float = 0) -> None:
        await self.env.settle()
        self.bot.release()
        await self.env.advance_time(down_for)
        self.bot = Cardnight(self.bot.config, self.bot.language)
        await self.env.restart_bot(self.bot)


@asynccontextmanager
async def open_club(
    config: Config | None = None, *, language: Language = ENGLISH
) -> AsyncIterator[Club]:
    """Without a config, the database is a new one that goes when the club closes.

    Time passes only by `advance_time` and at deadlines.
    """
    with (
        TemporaryDirectory(prefix="cardnight-demo-") as folder,
        # simcord would sit out any deadline that is near, taking the turn from the player.
        patch("simcord.env._callback_is_parked", _lies_ahead),
        patch("simcord.env.Env._advance_to", _advance_alone),
    ):
        # A script types faster than the limit allows.
        default = Config(database=str(Path(folder, "demo.db")), commands_per_second=1000)
        bot = Cardnight(config or default, language)
        async with simcord.run(bot, settle_timeout=60) as env:
            club = Club(env, bot)
            try:
                club.allow_bot(permissions.INVITED)
                await env.settle()
                yield club
            finally:
                club.bot.release()


def _lies_ahead(state: Any, callback: Any, deadline: float) -> bool:
    return bool(_callback_is_parked(state, callback, asyncio.get_running_loop().time() + 0.01))


_advance_to = simcord.Env._advance_to


async def _advance_alone(env: Any, target: float, deadline: float) -> None:
    """If a timer falls due just as `advance_time` begins, simcord has each wait for the other."""
    if not (env._advancing and asyncio.current_task() is env._real_advance_task):
        await _advance_to(env, target, deadline)
