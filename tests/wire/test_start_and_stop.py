import asyncio
import signal
import stat

from tests.wire.rig import GUILD, shown, until
from tests.wire.server import Fault


async def test_a_start_says_where_things_are_and_keeps_a_second_process_out(rig):
    await until(lambda: "Invite:" in rig.bot.log)
    assert "client_id=900" in rig.bot.log and str(rig.bot.database) in rig.bot.log
    await until(lambda: rig.discord.commands)
    assert {"cards", "blackjack", "forget-me"} <= {each["name"] for each in rig.discord.commands}
    await rig.do(1, "/deal", cards=5)
    for file in rig.folder.glob("bot.db*"):
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
    second = rig.process()
    assert await second.run("run") == 1 and "Another Cardnight is using" in second.log


async def test_a_rejected_token_ends_in_a_sentence(idle):
    idle.bot.configure(token="wrong")
    assert await idle.bot.run("run") == 1 and "Discord rejected the token" in idle.bot.log


async def test_a_token_that_is_reset_while_running(rig):
    await rig.discord.sockets[0].close(code=4004)
    assert await rig.bot.wait() == 1 and "Discord rejected the token" in rig.bot.log


async def test_with_no_network_and_then_no_gateway_it_waits_and_tries_again(idle):
    await idle.discord.stop()
    await idle.bot.spawn("run")
    await until(lambda: "Trying again in 2 s" in idle.bot.log)
    idle.discord.gateway_up = False
    await idle.discord.start()
    await until(lambda: "Trying again in 4 s" in idle.bot.log)
    idle.discord.gateway_up = True
    await until(lambda: idle.discord.ready_at)
    await idle.do(1, "/shuffle")
    assert idle.discord.handshakes == ["identify"]


async def test_sigterm_finishes_the_move_in_flight_and_does_not_wait_for_a_hung_call(rig):
    other = rig.discord.add_channel(GUILD)
    await rig.do(1, "/deal", cards=5)
    await rig.do(2, "/deal", other, cards=5)
    slow, hung = (
        Fault(f"PATCH /channels/{rig.channel.id}/", 0.5),
        Fault(f"PATCH /channels/{other.id}/", "hang"),
    )
    rig.discord.faults += [slow, hung]
    await rig.command(1, "draw")
    await rig.command(2, "draw", other)
    await until(lambda: not slow.times and not hung.times)
    assert await asyncio.wait_for(rig.bot.stop(signal.SIGTERM), 5) == 0
    assert "Pack: 46" in shown(rig.channel) and "Pack: 47" in shown(other)
    await rig.bot.start()
    await until(lambda: "Pack: 46" in shown(other))


async def test_doctor(idle):
    assert (
        await idle.bot.run("doctor") == 0 and "In Club, the bot has what it needs" in idle.bot.log
    )
    idle.channel.granted.attach_files, idle.discord.endpoint = False, "http://127.0.0.1/"
    idle.bot.database.write_text("not a database" * 100)
    assert await idle.bot.run("doctor") == 1
    for finding in (
        "lack Attach Files",
        "Interactions Endpoint URL",
        "Restore a backup",
        "3 problems",
    ):
        assert finding in idle.bot.log
    assert not idle.discord.handshakes and not idle.discord.commands


async def test_a_backup_taken_while_running_splits_one_process_into_two(rig):
    odd = rig.discord.add_channel(GUILD + (1 << 22))
    for channel in (rig.channel, odd):
        await rig.open_game("/blackjack simple", [1], channel, seed=1)
    halves = [rig.process(f"half{n}", shard_count=2, shard_ids=[n]) for n in (0, 1)]
    for half in halves:
        assert await rig.process().run("backup", half.database) == 0
        half.sql("UPDATE screens SET published = 0, data = json_set(data, '$.shown', 0)")
    await rig.bot.stop(signal.SIGTERM)
    rig.discord.calls.clear()
    for half in halves:
        await half.start()
    for half, own, foreign in zip(halves, (rig.channel, odd), (odd, rig.channel), strict=True):
        await rig.settled(own, half)
        before = half.revision(foreign)
        await rig.do(1, "Stay", own, half)
        assert "Play again?" in shown(own) and half.revision(foreign) == before
        assert half.sql("SELECT published FROM screens WHERE channel = ?", foreign.id) == [(0,)]
    assert sum(call.endswith("/commands") for _, call, _ in rig.discord.calls) == 1
