"""The discord.py client, and what it does as the connection comes and goes."""

import asyncio
import logging
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import trial
from bot.chat.command_sync import CommandSync
from bot.chat.inbound import commands, components, reactions
from bot.chat.inbound.router import Router
from bot.chat.outbound import call_trace
from bot.chat.outbound.pacer import Pacer
from bot.chat.reach import Reach
from bot.config import Config
from bot.tables.service import Refused
from cards.text import Text

log = logging.getLogger(__name__)

FINISH_SECONDS = 3
LONGEST_WAIT_SECONDS = 30  # for a rate limit, inside a call. discord.py allows no less.
SPREAD_SECONDS = 0.25  # between tables that are caught up after a start
SWEEP_SECONDS = 24 * 60 * 60
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Commands answer their own errors, so this is one that discord.py could not match."""
        log.warning("A command was not understood: %s", type(error).__name__)
        if interaction.type is discord.InteractionType.application_command:
            answer = Text("I don't know that command in that form. Reload Discord and try again.")
            await commands.router_of(interaction).serve(
                interaction, lambda reply: reply.say(answer)
            )


class Cardnight(discord.Client):
    def __init__(self, config: Config, **options: Any) -> None:
        self.reach = Reach(options.get("shard_ids", [0]))
        self.pacer = Pacer(len(config.shard_ids) / config.shard_count if config.shard_ids else 1)
        super().__init__(
            intents=discord.Intents(guilds=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            http_trace=call_trace.trace(self.reach, self.pacer),
            max_ratelimit_timeout=LONGEST_WAIT_SECONDS,
            **options,
        )
        self.config = config
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        commands.add_to(self.tree)
        self.command_sync = CommandSync(self.tree)
        self.note_login: Callable[[], None] = lambda: None
        self._router: Router | None = None
        self._started = False
        self._later: dict[str, asyncio.TimerHandle] = {}

    @property
    def router(self) -> Router:
        """Opens the database on first use."""
        if not self._router:
            self._router = Router(self, self.config, self.reach, self.pacer)
        return self._router

    async def setup_hook(self) -> None:
        _ = self.router
        if self.config.hears_dms:
            self.command_sync.start()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        self.note_login()

    async def close(self) -> None:
        if self._router and self._router.is_open:
            await self._router.finish(FINISH_SECONDS)
            self.release()
        await super().close()

    def release(self) -> None:
        """Stop all work at once, and let go of the database."""
        self.command_sync.stop()
        for handle in self._later.values():
            handle.cancel()
        if self._router:
            self._router.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES and not trial.is_trial(interaction):
            await self.router.serve(interaction, partial(components.handle, self.router))

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        by_a_bot = event.member.bot if event.member else self.user and event.user_id == self.user.id
        if self.router.is_open and not by_a_bot:
            await reactions.added(self.router, event)

    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        if self.router.is_open:
            await reactions.removed(self.router, event)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.router.abandon(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.router.abandon(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %s. Its data goes in 30 days.", guild.id)
        await self.router.tables.note_departure(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.router.tables.note_return(guild.id)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if not isinstance(sys.exception(), Refused):  # the tables log those themselves
            log.exception("Handling %s failed", event)

    async def on_connect(self) -> None:
        await self._came_back(self.shard_id or 0)

    async def on_resumed(self) -> None:
        await self._came_back(self.shard_id or 0)

    async def on_disconnect(self) -> None:
        self.reach.offline.add(self.shard_id or 0)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %s servers.", self.user, len(self.guilds))
        await self.on_sweep()

    async def on_sweep(self) -> None:
        self._schedule("sweep", SWEEP_SECONDS, self.dispatch, "sweep")
        if not self.reach.offline:
            await self.router.tables.sweep({guild.id for guild in self.guilds})

    async def _came_back(self, shard: int) -> None:
        self.reach.offline.discard(shard)
        if not self._started and not self.reach.offline:
            self._catch_up(await self.router.tables.start_clocks())
            self._started = True
            await self.router.catch_up_on_the_club()

    def _catch_up(self, channels: list[int]) -> None:
        """One at a time, so that a start makes no burst of calls."""
        if channels:
            self.router.publisher.catch_up(channels.pop(0))
        if channels:
            self._schedule("catch up", SPREAD_SECONDS, self._catch_up, channels)

    def _schedule(self, name: str, seconds: float, call: Any, *args: Any) -> None:
        if name in self._later:
            self._later[name].cancel()
        self._later[name] = asyncio.get_running_loop().call_later(seconds, call, *args)


class ShardedCardnight(Cardnight, discord.AutoShardedClient):
    """The events that name no shard give way to those that do."""

    async def on_connect(self) -> None:
        pass

    on_resumed = on_disconnect = on_connect

    async def on_shard_connect(self, shard: int) -> None:
        await self._came_back(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        await self._came_back(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.reach.offline.add(shard)


def client_for(config: Config) -> Cardnight:
    if config.shard_count == 1:
        return Cardnight(config)
    shards = list(config.shard_ids or range(config.shard_count))
    return ShardedCardnight(config, shard_count=config.shard_count, shard_ids=shards)
