"""A dead resume host, command sync, a missing `bot` scope, certificates and the health check."""

import asyncio
import re
import signal
import ssl
import subprocess
import time
from unittest.mock import Mock

import pytest
from aiohttp import web

from bot.chat import connection_watch, status
from tests.wire.rig import GUILD, shown, until
from tests.wire.server import SYNC
from tests.wire.tuned import tuned


def syncs(rig):
    return [code for _, call, code in rig.discord.calls if re.match(SYNC, call)]


def said(rig):
    return status.read(str(rig.bot.database))


async def doctor(rig, *options):
    process = rig.process()
    return await process.run("doctor", *options), process.log


@pytest.mark.parametrize("shards", [1, 2])
async def test_a_dead_resume_host_is_given_up_and_the_game_goes_on(idle, shards):
    await tuned(
        idle, "connection_watch.RESUME_SECONDS = 2", shard_count=shards, shard_ids=[0]
    ).start()
    await idle.do(1, "/deal", cards=5)
    idle.discord.resume_host_up = False
    await idle.discord.sockets[0].close(code=4000)
    await until(lambda: idle.discord.handshakes == ["identify"] * 2, 15)
    await idle.do(1, "/draw")
    assert "Pack: 46" in shown(idle.channel)
    await asyncio.sleep(2.5)
    assert idle.discord.handshakes == ["identify"] * 2


async def test_a_resume_that_works_costs_no_login(idle):
    await tuned(idle, "connection_watch.RESUME_SECONDS = 2").start()
    await idle.discord.sockets[0].close(code=4000)
    await asyncio.sleep(3)
    assert idle.discord.handshakes == ["identify", "resume"]


async def test_logins_are_rationed_across_restarts(idle):
    assert connection_watch.FREE_LOGINS + 86_400 / connection_watch.LOGIN_SECONDS < 900
    bot = tuned(idle, "connection_watch.FREE_LOGINS = 1")
    for _ in range(2):
        await bot.start()
        await bot.stop()
    assert "very often" not in bot.log
    await bot.spawn("run")
    await until(lambda: "logged in very often" in bot.log)
    await asyncio.sleep(0.5)
    assert await bot.stop(signal.SIGTERM) == 0 and len(idle.discord.handshakes) == 2


def test_a_write_that_is_cut_off_keeps_the_count_of_logins(tmp_path, monkeypatch):
    database = str(tmp_path / "bot.db")
    status.write(database, status.Status(logins_paid_by=5))
    monkeypatch.setattr("msgspec.json.encode", Mock(side_effect=OSError))
    status.write(database, status.Status(logins_paid_by=6))
    assert status.read(database).logins_paid_by == 5


async def test_commands_are_sent_only_when_discord_has_others(rig):
    await until(lambda: syncs(rig))
    for change in ({"version": "7"}, {"description": "From an older release"}):
        await rig.bot.stop()
        rig.discord.commands[0] |= change
        rig.discord.commands.reverse()
        await rig.bot.start()
        await rig.do(1, "/shuffle")
        await asyncio.sleep(0.3)
        assert len(syncs(rig)) == 1 + ("description" in change)
    assert "ok   Discord has the slash commands" in (await doctor(rig))[1]


async def test_a_slow_sync_delays_neither_play_nor_a_stop(idle):
    idle.discord.hold_off(1200, SYNC)
    await idle.bot.start()
    await idle.do(1, "/deal", cards=5)
    await until(lambda: said(idle).commands)
    code, log = await doctor(idle)
    assert code == 1 and "slash commands are missing" in log and syncs(idle) == [429]
    assert await asyncio.wait_for(idle.bot.stop(signal.SIGTERM), 5) == 0


@pytest.mark.parametrize(("code", "cause"), [(30034, "daily limit"), (50240, "Activities")])
async def test_a_refused_sync_is_named_and_tried_again(idle, code, cause):
    idle.discord.fail(SYNC, 400, code)
    await tuned(idle, "command_sync.REFUSED_RETRY_SECONDS = 1").start()
    await idle.do(1, "/deal", cards=5)
    await until(lambda: cause in idle.bot.log and cause in said(idle).commands)
    verdict, log = await doctor(idle)
    assert verdict == 1 and cause in log
    idle.discord.mend()
    await until(lambda: idle.discord.commands and not said(idle).commands)


@pytest.mark.parametrize("may_post", [True, False])
async def test_a_server_without_the_bot_is_given_the_invite_link(idle, may_post):
    channel = idle.discord.add_channel(GUILD + (1 << 22))
    channel.has_bot, channel.granted.send_messages = False, may_post
    await idle.bot.start()
    command = await idle.command(1, "deal", channel, cards=5)
    await until(lambda: re.search(r"client_id=900&scope=bot", command.said))
    assert "moderator" not in command.said and "private thread" not in command.said


async def test_the_health_check_follows_discord(idle):
    assert (await doctor(idle, "--health"))[0] == 1
    await tuned(idle, "connection_watch.RESUME_SECONDS = 2").start()
    await until(lambda: said(idle).in_reach)
    assert await idle.process().run("run") == 1  # a second process must not speak for the first
    assert (await doctor(idle, "--health"))[0] == 0
    idle.discord.gateway_up = False
    await idle.discord.sockets[0].close(code=4000)
    await until(lambda: not said(idle).in_reach)
    code, log = await doctor(idle, "--health")
    assert code == 1 and "cannot reach Discord" in log
    idle.discord.mend()
    await until(lambda: said(idle).in_reach)
    await idle.bot.stop(signal.SIGTERM)
    assert not said(idle).is_running
    status.write(str(idle.bot.database), status.Status(time.time() - 100, in_reach=True))
    assert (await doctor(idle, "--health"))[0] == 1  # as after a kill


async def test_an_idle_bot_is_unwell_while_every_call_fails(idle):
    await tuned(idle, "connection_watch.PROBE_SECONDS = 0.5").start()
    await until(lambda: said(idle).in_reach)
    idle.discord.fail()
    await until(lambda: not said(idle).in_reach)
    idle.discord.mend()
    await until(lambda: said(idle).in_reach)


async def test_root_certificates_come_with_the_bot_and_a_bad_one_is_named(idle, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    make = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=x -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-out", certificate, "-keyout", key], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    await web.TCPSite(idle.discord._runner, "127.0.0.1", 0, ssl_context=context).start()
    secure = (
        f"discord.http.Route.BASE = 'https://127.0.0.1:{idle.discord._runner.addresses[1][1]}/api'"
    )

    bot = tuned(idle, secure)
    assert await bot.run("doctor") == 1 and "certificate cannot be verified" in bot.log
    await bot.spawn("run")
    await until(lambda: bot.log.count("certificate cannot be verified") == 2)
    assert "Check the network" not in bot.log
    await bot.stop()

    bot = tuned(idle, secure, f"certifi.where = lambda: {str(certificate)!r}")
    bot.env = {"SSL_CERT_FILE": "none", "SSL_CERT_DIR": "none"}
    assert await bot.run("doctor") == 0
    await bot.start()
