"""Every use of something that discord.py or aiohttp keeps private or leaves undocumented.

pyproject.toml pins both to match. A test fails if an upgrade takes one of these names away.
"""

import logging
from collections.abc import AsyncIterator

import aiohttp
import discord

CALL_SECONDS: float = 10
IDLE_BUCKET_SECONDS = 30
RECONNECTING = "Attempting a reconnect"  # how discord.py's log line begins


def apply() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.client").addFilter(_brief_reconnects)
    # discord.py has no setting for this, and cancelling its calls can jam its rate limiter.
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(total=CALL_SECONDS)  # type: ignore[misc]
    discord.http.Ratelimit.is_inactive = _is_idle  # type: ignore[method-assign]


def has_had_a_gateway(client: discord.Client) -> bool:
    return client.ws is not None


async def servers_and_permissions(
    client: discord.Client,
) -> AsyncIterator[tuple[str, discord.Permissions]]:
    """`Client.fetch_guilds` drops the permissions that come with each server."""
    after = None
    while page := await client.http.get_guilds(200, after=after, with_counts=False):
        for guild in page:
            yield guild["name"], discord.Permissions(int(guild["permissions"]))
        after = max(int(guild["id"]) for guild in page)


def _is_idle(self: discord.http.Ratelimit) -> bool:
    """discord.py keeps a kilobyte for five minutes for each route of each channel that it calls."""
    unused = self._loop.time() - self._last_request > IDLE_BUCKET_SECONDS
    return unused and not (self.outgoing or self._pending_requests or self._sleeping.locked())


def _brief_reconnects(record: logging.LogRecord) -> bool:
    """A routine reconnect needs no traceback."""
    if str(record.msg).startswith(RECONNECTING):
        record.exc_info, record.levelname = None, "WARNING"
    return True
