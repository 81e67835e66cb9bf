"""The Dockerfile's commands and environment, run as plain processes."""

import asyncio
import json
import re
import signal
import sys

from bot.chat import status
from tests.wire.rig import ROOT, shown, until
from tests.wire.server import TOKEN

DOCKERFILE = (ROOT / "Dockerfile").read_text()


async def test_the_image_needs_only_a_token_and_its_volume(idle, tmp_path):
    volume = tmp_path / "volume"
    database = str(volume / "cardnight" / "cardnight.db")
    env = dict.fromkeys(re.findall(r"(\w+)=/data\b", DOCKERFILE), str(volume))
    env |= {"DISCORD_TOKEN": TOKEN, "HOME": str(tmp_path / "home")}
    check, run = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))

    def spawn(args):
        launch = (sys.executable, "-m", "tests.wire.launch", str(idle.discord.port))
        return asyncio.create_subprocess_exec(*launch, *args, cwd=ROOT, env=env)

    async def is_healthy():
        return await (await spawn(check[1:])).wait() == 0

    bot = await spawn(run)
    try:
        await until(lambda: status.read(database).in_reach)
        await idle.command(1, "deal", cards=5)
        await until(lambda: "Pack: 47" in shown(idle.channel))
        assert await is_healthy()
        bot.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(bot.wait(), 5) == 0
        assert not await is_healthy() and not (tmp_path / "home").exists()
    finally:
        if bot.returncode is None:
            bot.kill()
