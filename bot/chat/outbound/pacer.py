"""One budget for every call that counts against Discord's global limit.

A caller waits for its turn before it draws anything, in order of urgency. Its call is spaced out
again on the wire, where discord.py's retries and every call that took no turn are caught too.
"""

import asyncio
import heapq
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

import discord

log = logging.getLogger(__name__)

CALLS_A_SECOND = 43  # with a burst, 46 of Discord's 50: calls do not arrive as evenly as they leave
BURST = 3
BUSY_SECONDS = 0.25  # of calls waiting, beyond which what is cosmetic is put off
LONGEST_WAIT_ON_THE_WIRE = 5  # it counts towards the call's timeout


class Urgency(IntEnum):
    """The seconds for which each gives way to later calls, so that no table is starved."""

    HAND = 0  # that its player needs now
    QUESTION = 1
    RESULT = 3  # and the rest of what a table's next redraw waits behind
    COSMETIC = 3600


@dataclass(slots=True)
class _Turn:
    used: bool = False
    over: bool = False  # a task started within it carries it for longer


_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)


class _Allowance:
    """A steady rate, with a small burst."""

    def __init__(self, rate: float, burst: float) -> None:
        self._gap, self._credit = 1 / rate, max(0, burst - 1) / rate
        self._spent_until = 0.0

    def wait(self) -> float:
        return self._spent_until - self._credit - time.monotonic()

    def spend(self) -> None:
        self._spent_until = max(self._spent_until, time.monotonic()) + self._gap

    def give_back(self) -> None:
        self._spent_until -= self._gap

    def hold(self, seconds: float) -> None:
        self._spent_until = max(self._spent_until, time.monotonic() + seconds + self._credit)


class Pacer:
    def __init__(self, share: float = 1) -> None:
        """`share` is this process's part of the bot's shards."""
        self._rate = CALLS_A_SECOND * share
        self._turns = _Allowance(self._rate, BURST * share)
        self._wire = _Allowance(self._rate, BURST * share)
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order = count()
        self._put_off = 0  # how many of those waiting are cosmetic
        self._timer: asyncio.TimerHandle | None = None
        self._one_at_a_time = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        backlog = (len(self._waiting) - self._put_off) / self._rate + self._turns.wait()
        return backlog > BUSY_SECONDS

    @asynccontextmanager
    async def turn(self, urgency: Urgency) -> AsyncIterator[None]:
        """For one call. More in the same turn go at once, and are paid for afterwards."""
        if (outer := _turn.get()) and not outer.over:
            yield
            return
        await self._wait(urgency)
        token = _turn.set(turn := _Turn())
        try:
            yield
        finally:
            _turn.reset(token)
            turn.over = True
            if not turn.used:
                self._turns.give_back()
                self._admit()

    async def before_call(self) -> None:
        if (turn := _turn.get()) and not (turn.used or turn.over):
            turn.used = True
        else:
            self._turns.spend()
        async with self._one_at_a_time:
            while (wait := self._wire.wait()) > 0:
                if wait > LONGEST_WAIT_ON_THE_WIRE:
                    raise discord.RateLimited(wait)
                await asyncio.sleep(wait)
            self._wire.spend()

    def hold(self, seconds: float) -> None:
        """Discord has refused the whole bot, and each call meanwhile would count towards a ban."""
        if self._wire.wait() < LONGEST_WAIT_ON_THE_WIRE < seconds:
            log.warning("Discord wants no calls for %.0f s. The tables wait for it.", seconds)
        self._turns.hold(seconds)
        self._wire.hold(seconds)

    async def _wait(self, urgency: Urgency) -> None:
        began, admitted = time.monotonic(), asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (began + urgency, next(self._order), admitted))
        self._put_off += urgency is Urgency.COSMETIC
        self._admit()
        try:
            await admitted
        finally:
            self._put_off -= urgency is Urgency.COSMETIC

    def _admit(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._waiting and self._turns.wait() <= 0:
            admitted = heapq.heappop(self._waiting)[-1]
            if not admitted.cancelled():
                self._turns.spend()
                admitted.set_result(None)
        if self._waiting:
            self._timer = asyncio.get_running_loop().call_later(self._turns.wait(), self._admit)
