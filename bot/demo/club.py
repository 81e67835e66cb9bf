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
import simcord.interactions
from simcord._settlement import _callback_is_parked
from simcord.backend.errors import BackendError
from simcord.backend.models import Message, Overwrite
from simcord.enums import MessageType, OverwriteType
from simcord.results import to_discord_message

from bot.chat import permissions
from bot.chat.client import Cardnight
from bot.config import Config
from bot.display.language import code_for, language
from cards.text_data import Sentence

NAMES = ("Ann", "Bob", "Cal", "Dee", "Eve", "Fay")
IDLE_SECONDS = 0.002  # simcord's own 50 ms after each action is most of an action's time
REFUSALS = (simcord.SetupError, BackendError)  # what Discord would not let a person do
Stored = Message
ENGLISH = "en-US"
_base_payload = simcord.interactions.base_payload


class Locales:
    """What Discord says of languages, which simcord always gives as English."""

    def __init__(self, usual: str) -> None:
        self.usual, self.server = usual, ENGLISH
        self.by_user: dict[int, str] = {}

    def payload(self, *args: Any, **options: Any) -> Any:
        record, payload = _base_payload(*args, **options)
        payload["locale"] = self.by_user.get(options["user_id"], self.usual)
        return record, payload | ({"guild_locale": self.server} if "guild_id" in payload else {})


class Club:
    def __init__(self, env: simcord.Env, bot: Cardnight, locales: Locales) -> None:
        self.locales = locales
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
        return {each.qualified_name: self._as_shown(each.to_dict(tree)) for each in leaves}

    def _as_shown(self, command: dict[str, Any]) -> dict[str, Any]:
        """With the words that Discord would pick for the members' locale."""
        say = language(code_for(self.locales.usual)).sentence
        command["description"] = say(Sentence(command["description"], context="command"))
        for option in command["options"]:
            option["description"] = say(Sentence(option["description"], context="option"))
            for choice in option.get("choices", ()):
                choice["name"] = say(Sentence(choice["name"], context="choice"))
        return command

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
        self.bot = Cardnight(self.bot.config)
        await self.env.restart_bot(self.bot)


@asynccontextmanager
async def open_club(config: Config | None = None, *, locale: str = ENGLISH) -> AsyncIterator[Club]:
    """Without a config, the database is a new one that goes when the club closes.

    Time passes only by `advance_time` and at deadlines.
    """
    locales = Locales(locale)
    with (
        patch("simcord.interactions.base_payload", locales.payload),
        TemporaryDirectory(prefix="cardnight-demo-") as folder,
        # simcord would sit out any deadline that is near, taking the turn from the player.
        patch("simcord.env._callback_is_parked", _lies_ahead),
        patch("simcord.env.Env._advance_to", _advance_alone),
    ):
        # A script types faster than the limit allows.
        default = Config(database=str(Path(folder, "demo.db")), commands_per_second=1000)
        bot = Cardnight(config or default)
        async with simcord.run(bot, settle_timeout=60) as env:
            club = Club(env, bot, locales)
            try:
                club.allow_bot(permissions.INVITED)
                await env.settle()
                yield club
            finally:
                club.bot.release()


def locale_for(typed: str) -> str:
    """A locale of Discord's in which the bot speaks that language. Empty if there is none."""
    code = code_for(typed.lower().replace("_", "-").partition("-")[0])
    return next(
        (each.value for each in discord.Locale if code and code_for(each.value) == code), ""
    )


def _lies_ahead(state: Any, callback: Any, deadline: float) -> bool:
    return bool(_callback_is_parked(state, callback, asyncio.get_running_loop().time() + 0.01))


_advance_to = simcord.Env._advance_to


async def _advance_alone(env: Any, target: float, deadline: float) -> None:
    """If a timer falls due just as `advance_time` begins, simcord has each wait for the other."""
    if not (env._advancing and asyncio.current_task() is env._real_advance_task):
        await _advance_to(env, target, deadline)
