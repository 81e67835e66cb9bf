"""Computers' searches, run between a table's transactions, one at a time for each table."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from bot.tables.match.computers import Search
from bot.tables.worker import Worker, WorkerFailed
from cards.moves import Move

log = logging.getLogger(__name__)

IDLE_SECONDS = 300


class Searches:
    def __init__(
        self,
        play: Callable[[int, Search, Move | None], Awaitable[None]],
        spawn: Callable[[Coroutine[Any, Any, Any]], None],
    ) -> None:
        """`play` is given a channel, its search and the move, if one was found."""
        self._play, self._spawn = play, spawn
        self._worker = Worker("computers", IDLE_SECONDS)
        self._wanted: dict[int, Search | None] = {}  # has a channel for as long as it has a task

    def set(self, channel: int, search: Search | None) -> None:
        """What a table needs as of its latest commit."""
        if channel in self._wanted:
            self._wanted[channel] = search
        elif search:
            self._wanted[channel] = search
            self._spawn(self._serve(channel))

    def close(self) -> None:
        self._worker.close()

    async def _serve(self, channel: int) -> None:
        try:
            while search := self._wanted[channel]:
                self._wanted[channel] = None
                await self._play(channel, search, await self._find(channel, search))
        finally:
            del self._wanted[channel]

    async def _find(self, channel: int, search: Search) -> Move | None:
        try:
            return await self._worker.run(search.find_move)
        except (WorkerFailed, OSError):
            log.error("A computer in channel %s could not search, so it moved at once.", channel)
            return None
