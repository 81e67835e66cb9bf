"""Waking each table when it is due, with the times through which its clock stood still.

A clock runs only while its players have been shown the question and the bot can hear them.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, NamedTuple

from bot.storage.tables import Status
from bot.storage.uptime import Span
from bot.tables.heartbeat import Heartbeat
from bot.tables.timer import Timer
from cards.pace import Pace

log = logging.getLogger(__name__)

WARN_EVERY_SECONDS = 60
WATCHED_SECONDS = 300  # before a deadline. Until then a rare heartbeat will do:
RARE_BEAT_SECONDS = 600  # a restart gives back the time since the last
DELAYS_KEPT = 4


class _Unshown(NamedTuple):
    revision: int  # at which the question was asked
    since: float


class Clocks:
    def __init__(
        self,
        clock: Callable[[], float],
        pace: Pace,
        heartbeat: Heartbeat,
        wake: Callable[[int, list[Span], float], Awaitable[None]],
        spawn: Callable[[Coroutine[Any, Any, Any]], None],
    ) -> None:
        """`wake` is given a channel, its stoppages and the time."""
        self._clock, self._pace, self._heartbeat = clock, pace, heartbeat
        self._wake, self._spawn = wake, spawn
        self._timer = Timer(clock, lambda channel, when: spawn(self._ring(channel, when)))
        self._running = False
        self._warned_at = 0.0
        self._unshown: dict[int, _Unshown] = {}
        self._delays: dict[int, deque[Span]] = {}  # with which a table's questions were shown
        self._held: dict[int, float] = {}  # deadlines that wait for their question to be shown
        self._next_beat: tuple[float, asyncio.TimerHandle] | None = None
        self._beating = asyncio.Lock()
        self._last_beat = (0.0, False)  # when it began, and whether the bot could hear

    def start(self, tables: Iterable[Status]) -> None:
        for table in tables:
            if table.wake_at is not None:
                self.set(table.channel, table.wake_at)
                if table.unpublished:
                    self._unshown.setdefault(table.channel, _Unshown(table.revision, 0))
        self._running = True
        self._timer.run()
        self._plan_beat()

    def stop(self) -> None:
        self._running = False
        self._timer.pause()
        self._cancel_beat()

    def set(self, channel: int, when: float | None) -> None:
        self._held.pop(channel, None)
        self._timer.set(channel, when)
        if when is None:
            self._unshown.pop(channel, None)
            self._delays.pop(channel, None)
        self._plan_beat()

    def note_asked(self, channel: int, revision: int) -> None:
        earlier = self._unshown.get(channel)
        self._unshown[channel] = _Unshown(revision, earlier.since if earlier else self._clock())

    def note_shown(self, channel: int, revision: int) -> None:
        unshown, now = self._unshown.get(channel), self._clock()
        if not unshown or revision < unshown.revision:
            return
        del self._unshown[channel]
        if now - unshown.since > self._pace.slack:
            delays = self._delays.setdefault(channel, deque(maxlen=DELAYS_KEPT))
            delays.append(Span(unshown.since, now))
            if unshown.since and now - self._warned_at > WARN_EVERY_SECONDS:
                self._warned_at = now
                log.warning(
                    "A question took %.0f s to show: the bot is overloaded, or Discord is slow. "
                    "No player loses time by it.",
                    now - unshown.since,
                )
        if channel in self._held:
            self.set(channel, self._held[channel])

    async def _ring(self, channel: int, when: float) -> None:
        heard = await self._beat()
        if channel in self._timer or channel in self._held:  # a move has set it anew meanwhile
            return
        if channel in self._unshown:
            self._held[channel] = when
        elif not heard:
            self.set(channel, when)
        else:
            stoppages = [*self._heartbeat.gaps(), *self._delays.get(channel, ())]
            await self._wake(channel, stoppages, max(when, self._clock()))

    async def _beat(self) -> bool:
        """All who ask during one beat share the next."""
        asked_at = self._clock()
        async with self._beating:
            if self._running and self._last_beat[0] < asked_at:
                began = self._clock()
                due = min(began, self._next_beat[0]) if self._next_beat else began
                self._cancel_beat()
                self._last_beat = (began, await self._heartbeat.beat(due))
        heard = self._running and self._last_beat[1]
        if heard:
            self._timer.run()
        else:
            self._timer.pause()
        self._plan_beat()
        return heard

    def _plan_beat(self) -> None:
        soonest, now = self._timer.soonest(), self._clock()
        if soonest is None or not self._running or self._beating.locked():
            return
        due = max(
            now + self._pace.heartbeat, min(soonest - WATCHED_SECONDS, now + RARE_BEAT_SECONDS)
        )
        if not self._next_beat or due < self._next_beat[0]:
            self._cancel_beat()
            loop = asyncio.get_running_loop()
            self._next_beat = (due, loop.call_later(due - now, lambda: self._spawn(self._beat())))

    def _cancel_beat(self) -> None:
        if self._next_beat:
            self._next_beat[1].cancel()
            self._next_beat = None
