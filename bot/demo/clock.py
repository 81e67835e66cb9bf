"""Simulated time that keeps up with real time, and turns at the one simulated Discord."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.demo.club import Club

TICK_SECONDS = 0.2


class Clock:
    def __init__(self, club: Club) -> None:
        self._env = club.env
        self._lock = asyncio.Lock()
        self._ahead = self._env.now().timestamp() - time.time()
        self._turns = 0

    def now(self) -> float:
        # Time that was skipped stays skipped.
        real = time.time()
        self._ahead = max(self._ahead, self._env.now().timestamp() - real)
        return real + self._ahead

    def version(self) -> tuple[int, int]:
        """Changes whenever a screen may have."""
        return self._turns, len(self._env.http_requests)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """simcord does one thing at a time."""
        async with self._lock:
            await self._catch_up()
            try:
                yield
            finally:
                self._turns += 1

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._lock:
                await self._catch_up()

    async def _catch_up(self) -> None:
        await self._env.advance_time(max(0, self.now() - self._env.now().timestamp()))
