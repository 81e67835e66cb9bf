"""A simulated server with one channel and six members. All use of simcord's insides is here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.client import Cardnight
from bot.config import Config

NAMES = ("Ann", "Bob", "Cal", "Dee", "Eve", "Fay")
IDLE_SECONDS = 0.002  # simcord's own 50 ms after each action is most of an action's time


class Club:
    def __init__(self, env: simcord.Env, bot: Cardnight) -> None:
        self.env = env
        self.bot = bot
        self.guild = env.create_guild("Card Club")
        self.channel = self.guild.create_text_channel("cards")
        self.players = {
            name.lower(): self.guild.add_member(env.create_user(name)) for name in NAMES
        }

    def allow_bot(
        self, granted: discord.Permissions, channel: simcord.ChannelHandle | None = None
    ) -> None:
        """Give the bot exactly these permissions, in place of simcord's all."""
        backend, user = self.env.backend, self.env.backend.bot_user.id
        for role in backend.get_member(self.guild.id, user).role_ids:
            backend.edit_role(self.guild.id, role, {"permissions": permissions.INVITED.value})
        denied = discord.Permissions.all_channel().value & ~granted.value
        overwrite = simcord.backend.models.Overwrite(user, 1, granted.value, denied)
        backend.set_overwrite((channel or self.channel).id, overwrite)

    def commands(self) -> dict[str, dict[str, Any]]:
        """Each command by its full name, as the bot describes it to Discord."""
        tree = self.bot.tree
        leaves = (
            each for each in tree.walk_commands() if isinstance(each, discord.app_commands.Command)
        )
        return {command.qualified_name: command.to_dict(tree) for command in leaves}

    def download(self, attachment: discord.Attachment) -> bytes:
        return bytes(self.env.backend.cdn.get(attachment.url) or b"")

    async def restart(self) -> None:
        await self.env.settle()
        self.bot.release()
        self.bot = Cardnight(self.bot.config)
        await self.env.restart_bot(self.bot)


@asynccontextmanager
async def open_club(config: Config | None = None) -> AsyncIterator[Club]:
    """Without a config, the database is a new one that goes when the club closes."""
    with TemporaryDirectory(prefix="cardnight-demo-") as folder:
        # A script types faster than the limit allows.
        config = config or replace(
            Config(commands_per_second=1000), database=str(Path(folder, "demo.db"))
        )
        bot = Cardnight(config)
        async with simcord.run(bot) as env:
            settle = env._settle_internal

            async def settle_briefly(**options: Any) -> None:
                await settle(**options | {"idle": IDLE_SECONDS})

            env._settle_internal = settle_briefly  # type: ignore[method-assign]
            env.settle_timeout = 30  # a slow machine may take long over the coach
            club = Club(env, bot)
            try:
                club.allow_bot(permissions.INVITED)
                await env.settle()
                yield club
            finally:
                club.bot.release()
