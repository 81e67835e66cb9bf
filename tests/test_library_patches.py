"""The private names of discord.py and aiohttp that the bot relies on are still there."""

import inspect
import re
import ssl
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.chat import library_patches


@pytest.fixture
def applied(monkeypatch):
    """Setting each name to itself fails if it is gone, and has it put back afterwards."""
    for owner, name in (
        (discord.VoiceClient, "warn_nacl"),
        (discord.VoiceClient, "warn_dave"),
        (aiohttp.client, "DEFAULT_TIMEOUT"),
        (discord.http.Ratelimit, "is_inactive"),
    ):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    library_patches.apply()


async def test_a_call_gets_our_timeout(applied):
    async with aiohttp.ClientSession() as session:
        assert session.timeout.total == library_patches.CALL_SECONDS


async def test_a_bucket_is_dropped_once_it_is_idle(applied, monkeypatch):
    bucket = discord.http.Ratelimit(None)
    assert not bucket.is_inactive()
    monkeypatch.setattr(library_patches, "IDLE_BUCKET_SECONDS", -1)
    assert bucket.is_inactive()
    assert "is_inactive()" in inspect.getsource(discord.http.HTTPClient)


async def test_calls_trust_certifis_roots(applied, monkeypatch):
    bare = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    monkeypatch.setattr(aiohttp.connector, "_SSL_CONTEXT_VERIFIED", bare)
    library_patches.apply()
    assert bare.cert_store_stats()["x509_ca"] > 50
    assert "_SSL_CONTEXT_VERIFIED" in inspect.getsource(aiohttp.TCPConnector)


def test_the_client_has_what_is_read_from_it():
    client = discord.Client(intents=discord.Intents.none())
    assert not library_patches.has_had_a_gateway(client)
    inspect.signature(client.http.get_guilds).bind(200, after=None, with_counts=False)
    inspect.signature(client.http.get_global_commands).bind(1)
    inspect.signature(discord.gateway.DiscordWebSocket.close).bind(client.ws)
    assert library_patches.RECONNECTING in inspect.getsource(discord.Client.connect)


def test_a_gateway_can_be_asked_for_a_heartbeat():
    gateway = SimpleNamespace(thread_id=0, _max_heartbeat_timeout=60, HEARTBEAT=1, sequence=7)
    heart = discord.gateway.KeepAliveHandler(ws=gateway)
    before = heart._last_recv
    heart.tick()
    assert heart._last_recv > before and heart.beat() == {"op": 1, "d": 7}
    source = inspect.getsource(discord.gateway.DiscordWebSocket)
    assert "self._keep_alive.tick()" in source and "async def send_heartbeat" in source
    for client in (discord.Client, discord.AutoShardedClient):
        inspect.signature(client._get_websocket).bind(None, shard_id=0)


def test_no_other_file_reaches_into_the_libraries():
    private = re.compile(r"discord\.(http|gateway|state)\b|aiohttp\.client\b|client\.(ws|http|_\w)")
    files = Path(library_patches.__file__).parents[1].rglob("*.py")
    using = [file.name for file in files if private.search(file.read_text("utf-8"))]
    assert using == ["library_patches.py"]
