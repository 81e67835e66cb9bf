"""Every use of something that discord.py or aiohttp keeps private or leaves undocumented.

pyproject.toml pins both to match. A test fails if an upgrade takes one of these names away.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import aiohttp
import certifi
import discord

CALL_SECONDS: float = 10
IDLE_BUCKET_SECONDS = 30
ACK_SECONDS = 3
ACK_POLL_SECONDS = 0.02
RECONNECTING = "Attempting a reconnect"  # how discord.py's log line begins


def apply() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    for logger in ("discord.client", "discord.shard"):
        logging.getLogger(logger).addFilter(_brief_reconnects)
    # discord.py has no setting for this, and cancelling its calls can jam its rate limiter.
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(total=CALL_SECONDS)  # type: ignore[misc]
    discord.http.Ratelimit.is_inactive = _is_idle  # type: ignore[method-assign]
    # Besides the system's, of which python.org's Python on macOS has none. A connector of our own
    # would need a running loop when the client is made.
    aiohttp.connector._SSL_CONTEXT_VERIFIED.load_verify_locations(certifi.where())


def has_had_a_gateway(client: discord.Client) -> bool:
    return client.ws is not None


async def gateways_answer(client: discord.Client, fresh_seconds: float) -> bool:
    """Whether each has sent something that recently, or else acknowledges a heartbeat now."""
    shards = list(client.shards) if isinstance(client, discord.AutoShardedClient) else [None]
    since = time.perf_counter() - fresh_seconds
    gateways = [client._get_websocket(shard_id=shard) for shard in shards]
    return all(await asyncio.gather(*(_answers(gateway, since) for gateway in gateways)))


async def _answers(gateway: discord.gateway.DiscordWebSocket, since: float) -> bool:
    # A simulated gateway has no heartbeat, and a closed one is reported as a disconnect.
    if not (heart := getattr(gateway, "_keep_alive", None)) or heart._last_recv >= since:
        return True
    try:
        async with asyncio.timeout(ACK_SECONDS):
            await gateway.send_heartbeat(heart.beat())
            while heart._last_recv < since:
                await asyncio.sleep(ACK_POLL_SECONDS)
    except (discord.ConnectionClosed, aiohttp.ClientError, OSError):
        return False
    return True


async def drop_gateway(client: discord.Client) -> None:
    """A cancelled `connect` leaves its socket open, and its heartbeat going."""
    if client.ws is not None:
        with suppress(OSError):  # which includes the timeout
            await asyncio.wait_for(client.ws.close(), 1)


async def registered_commands(client: discord.Client) -> Sequence[Mapping[str, Any]]:
    """`CommandTree.fetch_commands` gives objects that cannot be compared with what was sent.

    Nor does discord.py ask for their translations, which Discord otherwise leaves out.
    """
    path, application = "/applications/{application_id}/commands", client.application_id or 0
    route = discord.http.Route("GET", path, application_id=application)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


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
