"""What Discord says of the bot, asked without connecting to the gateway."""

from typing import NamedTuple

import discord

from bot.chat import connection, permissions
from cards.wording import one_line


class Checkup(NamedTuple):
    name: str
    invite: str
    has_endpoint: bool
    servers: list[tuple[str, str]]  # each one's name, and the permissions that the bot lacks there


async def ask_discord(token: str) -> Checkup:
    connection.configure_library()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        assert client.application
        servers: list[tuple[str, str]] = []
        after = None
        # `fetch_guilds` drops the permissions that come with each server.
        while page := await client.http.get_guilds(200, after=after, with_counts=False):
            for guild in page:
                granted = discord.Permissions(int(guild["permissions"]))
                servers.append((one_line(guild["name"]), permissions.lacking(granted)))
            after = max(int(guild["id"]) for guild in page)
        has_endpoint = bool(client.application.interactions_endpoint_url)
        invite = connection.invite_link(client.application.id)
        return Checkup(one_line(str(client.user)), invite, has_endpoint, servers)
