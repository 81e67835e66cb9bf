import re

import pytest

from tests.wire.rig import Rig
from tests.wire.server import TOKEN


@pytest.fixture
async def idle(tmp_path):
    """The loopback Discord, with the bot not yet started."""
    async with Rig(tmp_path) as rig:
        yield rig
    assert not rig.discord.violations
    for log in (process.log for process in rig.processes):
        print(log)
        assert not re.search(rf"Traceback|{TOKEN}|secret\d|[♠♥♦♣]|never retrieved|Unclosed", log)


@pytest.fixture
async def rig(idle):
    await idle.bot.start()
    return idle
