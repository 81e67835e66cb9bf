"""Whether Discord can be heard and answered at this moment."""

import time
from collections.abc import Iterable

import discord

from bot.chat import library_patches
from bot.chat.failures import CALL_FAILED, may_pass

FRESH_SECONDS = 1  # a sign of life this recent spares asking for one


class Reach:
    def __init__(self, shards: Iterable[int]) -> None:
        self.offline = set(shards)
        self._answered_at = self._refused_until = float("-inf")

    def note_answer(self) -> None:
        self._answered_at = time.monotonic()

    async def check(self, client: discord.Client) -> bool:
        """A dead gateway looks just like silent players, until it is asked for a heartbeat."""
        if self.offline or not await library_patches.gateways_answer(client, FRESH_SECONDS):
            return False
        if time.monotonic() - self._answered_at > FRESH_SECONDS:
            return await self._is_answered(client)
        return True

    async def _is_answered(self, client: discord.Client) -> bool:
        if time.monotonic() < self._refused_until:
            return False
        try:
            await client.application_info()
        except CALL_FAILED as error:
            if isinstance(error, discord.RateLimited):
                self._refused_until = time.monotonic() + error.retry_after
            return not may_pass(error)
        return True
