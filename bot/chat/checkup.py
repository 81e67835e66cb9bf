"""What Discord says of the bot, asked without connecting to the gateway."""

from typing import NamedTuple

import discord

from bot.chat import connection, library_patches, permissions
from cards.text import Text
from cards.wording import one_line


class Checkup(NamedTuple):
    name: str
    invite: str
    has_endpoint: bool
    servers: list[tuple[str, Text]]  # each one's name, and the permissions that the bot lacks there


async def ask_discord(token: str) -> Checkup:
    library_patches.apply()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        assert client.application
        servers = [
            (one_line(name), permissions.lacking(granted))
            async for name, granted in library_patches.servers_and_permissions(client)
        ]
        has_endpoint = bool(client.application.interactions_endpoint_url)
        invite = connection.invite_link(client.application.id)
        return Checkup(one_line(str(client.user)), invite, has_endpoint, servers)
