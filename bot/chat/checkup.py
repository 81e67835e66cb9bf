"""What Discord says of the bot, asked without connecting to the gateway."""

from typing import NamedTuple

import discord

from bot.chat import command_sync, library_patches, permissions
from bot.chat.client import Cardnight
from bot.config import Config
from cards.text import Text
from cards.wording import one_line


class Checkup(NamedTuple):
    name: str
    invite: str
    has_endpoint: bool
    servers: list[tuple[str, Text]]  # each one's name, and the permissions that the bot lacks there
    commands_are_current: bool
    has_activities: bool
    portal_omits_bot: bool  # the Developer Portal's own Add App link lacks the `bot` scope


async def ask_discord(config: Config) -> Checkup:
    library_patches.apply()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(config.token)
        assert client.application
        servers = [
            (one_line(name), permissions.lacking(granted))
            async for name, granted in library_patches.servers_and_permissions(client)
        ]
        has_endpoint = bool(client.application.interactions_endpoint_url)
        invite = permissions.invite_link(client.application.id)
        registered = await library_patches.registered_commands(client)
        installs = client.application.guild_integration_config
        defaults = installs.oauth2_install_params if installs else None
        return Checkup(
            one_line(str(client.user)),
            invite,
            has_endpoint,
            servers,
            await command_sync.are_current(Cardnight(config).tree, registered),
            any(map(command_sync.is_entry_point, registered)),
            defaults is not None and "bot" not in defaults.scopes,
        )
