"""The one timer that serves every table's deadlines."""

import asyncio
import heapq
from collections.abc import Callable

EARLY = 0.005  # the loop's clock and the wall's never quite agree
# After an outage every table is due at once. Lateness harms nobody, and leaves room for moves.
GAP_SECONDS = 0.2
BURST = 5


class Timer:
    """Calls `ring(channel, when)` once for the time last set for each channel."""

    def __init__(self, clock: Callable[[], float], ring: Callable[[int, float], None]) -> None:
        self._clock = clock
        self._ring = ring
        self._times: dict[int, float] = {}
        self._queue: list[tuple[float, int]] = []  # may hold times that have been replaced
        self._handle: asyncio.TimerHandle | None = None
        self._running = False
        self._rested_at = 0.0  # when the rings so far will have been spaced out

    def set(self, channel: int, when: float | None) -> None:
        if when is None:
            self._times.pop(channel, None)
        elif self._times.get(channel) != when:
            self._times[channel] = when
            heapq.heappush(self._queue, (when, channel))
            if len(self._queue) > 2 * len(self._times) + 100:
                self._queue = sorted((when, each) for each, when in self._times.items())
            if self._queue[0] == (when, channel):
                self._wind()

    def __contains__(self, channel: int) -> bool:
        return channel in self._times

    def soonest(self) -> float | None:
        while self._queue and self._times.get(self._queue[0][1]) != self._queue[0][0]:
            heapq.heappop(self._queue)
        return self._queue[0][0] if self._queue else None

    def run(self) -> None:
        self._running = True
        self._wind()

    def pause(self) -> None:
        self._running = False
        self._wind()

    def _wind(self) -> None:
        if self._handle:
            self._handle.cancel()
        if self._running and self._queue:
            delay = max(0, self._next_ring() - self._clock())
            self._handle = asyncio.get_running_loop().call_later(delay, self._tick)

    def _next_ring(self) -> float:
        return max(self._queue[0][0], self._rested_at - (BURST - 1) * GAP_SECONDS)

    def _tick(self) -> None:
        while self._queue and self._next_ring() <= self._clock() + EARLY:
            when, channel = heapq.heappop(self._queue)
            if self._times.get(channel) == when:
                del self._times[channel]
                self._rested_at = max(self._rested_at, self._clock()) + GAP_SECONDS
                self._ring(channel, when)
        self._wind()
