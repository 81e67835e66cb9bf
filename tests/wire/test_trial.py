"""`cardnight doctor --try`."""

import signal

import pytest

from tests.wire.rig import until
from tests.wire.server import Fault
from tests.wire.tuned import tuned

BRIEF = "trial.WAIT_SECONDS = 0.3"


@pytest.fixture(autouse=True)
def channels_can_be_fetched(idle):
    route = idle.discord._route

    def with_channels(method, parts, *rest):
        if (method, parts[0], len(parts)) != ("GET", "channels", 2):
            return route(method, parts, *rest)
        channel = idle.discord.channel(parts[1])
        channel.need()
        return channel.payload() | {"guild_id": str(channel.guild)}

    idle.discord._route = with_channels


async def waiting(rig, *options):
    doctor = rig.process()
    link = f"https://discord.com/channels/{rig.channel.guild}/{rig.channel.id}"
    await doctor.spawn("doctor", "--try", link, *options)
    await until(lambda: "press a button" in doctor.log or doctor.child.returncode is not None)
    [message] = rig.channel.messages.values()
    return doctor, message


def bad(process):
    return [line for line in process.log.splitlines() if line.startswith("BAD")]


async def test_every_step_passes_and_nothing_is_left(idle):
    doctor, message = await waiting(idle, "--dm", "1")
    [dm] = idle.discord.dm(1).messages.values()
    assert message["attachments"][0]["size"] and dm["attachments"][0]["size"]
    assert "react with" in message["content"] and message["marks"]
    await idle.react(1, "🇾", message=message)
    press = await idle.click(1, "Hit", message=message)
    assert await doctor.wait() == 0
    assert doctor.log.split("has what it needs.\n")[1].count("ok   ") == 12
    assert press.private[0]["attachments"]
    assert not idle.channel.messages and not idle.discord.dm(1).messages
    assert not idle.discord.commands and not idle.bot.database.exists()


async def test_a_running_bot_leaves_the_press_to_the_doctor(rig):
    running = rig.discord.sockets[0]
    doctor, message = await waiting(rig)
    rig.discord.sockets[0] = running
    press = await rig.click(1, "Hit", message=message)
    await rig.answered(await rig.command(1, "help"))
    assert not press.answered.is_set()
    await doctor.stop(signal.SIGINT)
    assert not rig.channel.messages


async def test_each_step_that_fails_has_its_fix(idle):
    idle.channel.granted.add_reactions, idle.discord.dm(1).closed = False, True
    idle.discord.faults.append(Fault("PATCH /channels", 403, code=400001))
    doctor = tuned(idle, BRIEF)
    assert await doctor.run("doctor", "--try", str(idle.channel.id), "--dm", "1") == 1
    fixes = ("roles lack", "uploads", "Add Reactions", "Privacy", "Endpoint URL", "View Channel")
    for line, fix in zip(bad(doctor), fixes, strict=True):
        assert fix in line
    assert not idle.channel.messages


async def test_a_channel_that_is_missing_or_shut(idle):
    idle.channel.shut = True
    assert await idle.bot.run("doctor", "--try", "5") == 1
    assert await idle.bot.run("doctor", "--try", str(idle.channel.id)) == 1
    missing, shut = bad(idle.bot)
    assert "no such channel" in missing and "View Channel" in shut and "scope=bot" in shut


async def test_without_the_gateway_the_rest_is_still_tried(idle):
    idle.discord.gateway_up = False
    assert await idle.bot.run("doctor", "--try", str(idle.channel.id)) == 1
    [line] = bad(idle.bot)
    assert "WebSockets" in line and "ok   Delete the message" in idle.bot.log
