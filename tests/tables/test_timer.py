import asyncio

import pytest

from bot.tables.timer import BURST, GAP_SECONDS, Timer


class Loop:
    """Just the part of an event loop that a timer uses, with a clock that jumps."""

    def __init__(self):
        self.now, self.due, self.rings = 0.0, None, []
        self.timer = Timer(
            lambda: self.now, lambda channel, _: self.rings.append((channel, self.now))
        )

    def call_later(self, delay, call):
        self.due = (self.now + delay, call)
        return self

    def cancel(self):
        self.due = None

    def run(self):
        while self.due:
            (self.now, call), self.due = self.due, None
            call()
        return self.rings


@pytest.fixture
def loop(monkeypatch):
    loop = Loop()
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    loop.timer.run()
    return loop


def test_only_the_last_time_set_for_a_channel_rings(loop):
    for when in range(1000, 20, -1):
        loop.timer.set(1, when)
    loop.timer.set(2, 5)
    loop.timer.set(2, 50)
    loop.timer.set(3, 10)
    loop.timer.set(3, None)
    assert loop.run() == [(1, 21), (2, 50)]


def test_nothing_rings_while_paused(loop):
    loop.timer.set(1, 5)
    loop.timer.pause()
    assert loop.run() == []
    loop.timer.run()
    assert loop.run() == [(1, 5)]


def test_deadlines_that_fall_together_are_spread_out(loop):
    for channel in range(100):
        loop.timer.set(channel, 10)
    times = [when for _, when in loop.run()]
    assert times.count(10) == BURST
    assert times[-1] == pytest.approx(10 + (100 - BURST) * GAP_SECONDS)
