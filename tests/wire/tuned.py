"""The bot's process with some of its constants changed, such as times that are scaled down."""

import asyncio
import os
import sys

from tests.wire.rig import ROOT, Process

# It goes through the usual launcher, which keeps the process to loopback.
_LAUNCH = """
import runpy, bot.cli
def main(args, main=bot.cli.main):
    import certifi, discord
    from bot.chat import command_sync, connection_watch, status, trial
    exec({changes!r})
    main(args)
bot.cli.main = main
runpy.run_module("tests.wire.launch", run_name="__main__")
"""


class Tuned(Process):
    changes = ""

    async def spawn(self, *args):
        script = _LAUNCH.format(changes=f"connection_watch.LOOK_SECONDS = 0.05\n{self.changes}")
        self.child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", script, str(self.discord.port), *args, "--config", self.config),
            cwd=ROOT,
            env={k: v for k, v in os.environ.items() if k != "DISCORD_TOKEN"} | self.env,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read(self.child))


def tuned(rig, *changes, **settings):
    """It takes the place of the rig's bot."""
    rig.bot = Tuned(rig.discord, rig.folder, **settings)
    rig.bot.changes = "\n".join(changes)
    rig.processes.append(rig.bot)
    return rig.bot
