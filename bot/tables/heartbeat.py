"""A regular check that Discord is in reach and the disk takes writes.

A beat that is late or fails leaves a gap in the uptime. So an outage, a paused machine and a kill
all leave the same mark, and none of them has to be noticed while it lasts.
"""

import logging
from collections.abc import Awaitable, Callable
from itertools import pairwise

from bot.storage.uptime import MOST_KEPT, Span

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(
        self,
        clock: Callable[[], float],
        slack: float,
        in_reach: Callable[[], Awaitable[bool]],
        save: Callable[[Span], Awaitable[bool]],
    ) -> None:
        """A beat may end `slack` seconds after it was due, and still be on time."""
        self._clock, self._slack, self._in_reach, self._save = clock, slack, in_reach, save
        self._uptime: list[Span] = []
        self._unbroken = False
        self._failing = False

    async def start(self, saved: list[Span]) -> None:
        """The bot has just connected."""
        self._uptime = saved
        await self._note(on_time=False)

    async def beat(self, due: float) -> bool:
        """Whether the bot can hear its players now."""
        heard = await self._in_reach() and await self._note(self._clock() - due <= self._slack)
        if not heard and not self._failing:
            log.warning("The tables' clocks stand still, since players may not be heard.")
        elif heard and self._failing:
            log.info("The tables' clocks run again.")
        self._unbroken, self._failing = heard, not heard
        return heard

    def note_failure(self) -> None:
        self._unbroken = False

    def gaps(self) -> list[Span]:
        """All the time before the last beat that is not known to have been uptime."""
        spans = pairwise([Span(0, 0), *self._uptime])
        return [Span(before.end, after.start) for before, after in spans]

    async def _note(self, on_time: bool) -> bool:
        now = self._clock()
        if on_time and self._unbroken:
            uptime = [*self._uptime[:-1], Span(self._uptime[-1].start, now)]
        else:
            uptime = [*self._uptime, Span(now, now)][-MOST_KEPT:]
        self._unbroken = await self._save(uptime[-1])
        if self._unbroken:
            self._uptime = uptime
        return self._unbroken
