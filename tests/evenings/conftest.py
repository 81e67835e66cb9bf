import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.config import Config
from bot.demo.club import open_club
from tests.evenings.evening import Evening


@pytest.fixture
def evening_with(tmp_path, monkeypatch):
    # These run on the real clock, so on a busy machine they would add calls of their own.
    monkeypatch.setattr("bot.chat.reply.PATIENCE_SECONDS", 30)
    monkeypatch.setattr("bot.chat.inbound.router.ANSWER_FIRST_SECONDS", 30)

    @asynccontextmanager
    async def opened(**settings):
        settings = {"database": str(tmp_path / "test.db"), "commands_per_second": 1000} | settings
        async with open_club(Config(**settings)) as club:
            yield Evening(club)

    return opened


@pytest.fixture
async def e(evening_with):
    """simcord must end in the task that began it, which a fixture's two halves do not share."""
    opened, over = asyncio.Future(), asyncio.Event()

    async def hold_open():
        async with evening_with() as evening:
            opened.set_result(evening)
            await over.wait()

    holder = asyncio.create_task(hold_open())
    await asyncio.wait([holder, opened], return_when=asyncio.FIRST_COMPLETED)
    yield opened.result() if opened.done() else holder.result()
    over.set()
    await holder
