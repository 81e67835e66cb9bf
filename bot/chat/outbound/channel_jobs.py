"""At most one run of a job for each channel at a time, so that bursts merge and order is kept."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

import discord

from bot.chat.failures import described, may_pass
from bot.tables.service import Refused, Unsaved

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 30


class ChannelJobs:
    """`job` brings a channel up to date. It runs again if asked for meanwhile, or if it fails."""

    def __init__(self, name: str, job: Callable[[int], Awaitable[None]]) -> None:
        self._name = name
        self._job = job
        self.running: dict[int, asyncio.Task[None]] = {}
        self._again: set[int] = set()
        self._retries: dict[int, tuple[asyncio.TimerHandle, int]] = {}
        self._closed = False

    def request(
        self, channel: int, head_start: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """`head_start` does the job in its place, if it is not running."""
        if channel in self.running:
            self._again.add(channel)
        elif not self._closed:
            self.running[channel] = asyncio.create_task(self._run(channel, head_start))

    def close(self) -> None:
        self._closed = True
        for task in self.running.values():
            task.cancel()

    async def _run(self, channel: int, head_start: Callable[[], Awaitable[None]] | None) -> None:
        retry, failures = self._retries.pop(channel, (None, 0))
        if retry:
            retry.cancel()
        try:
            await (head_start() if head_start else self._job(channel))
            while channel in self._again:
                self._again.remove(channel)
                await self._job(channel)
        except Exception as error:
            if may_pass(error) or isinstance(error, Unsaved):
                self._retry(channel, failures, error)
            elif not isinstance(error, Refused):  # a damaged table has been logged already
                log.exception("Could not update %s in channel %s", self._name, channel)
        finally:
            del self.running[channel]
            self._again.discard(channel)

    def _retry(self, channel: int, failures: int, error: Exception) -> None:
        delay = min(2**failures, LONGEST_BACK_OFF)
        if isinstance(error, discord.RateLimited):
            delay = math.ceil(error.retry_after)
        message = "Could not update %s in channel %s (%s). Trying again in %s s."
        log.warning(message, self._name, channel, described(error), delay)
        retry = asyncio.get_running_loop().call_later(delay, self.request, channel)
        self._retries[channel] = (retry, min(failures + 1, 10))
