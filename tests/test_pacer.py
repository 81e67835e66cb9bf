"""The pacer's order and budget, on a clock that jumps."""

import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.chat.outbound import pacer as pacing
from bot.chat.outbound.pacer import Pacer, Urgency


@pytest.fixture
async def now(monkeypatch):
    """The loop's clock, which skips ahead whenever the loop would sleep."""
    loop, clock = asyncio.get_running_loop(), [1000.0]
    select = loop._selector.select

    def skip(timeout):
        clock[0] += timeout + 1e-6 if timeout else 0
        return select(0)

    monkeypatch.setattr(loop, "time", lambda: clock[0])
    monkeypatch.setattr(loop._selector, "select", skip)
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=loop.time))
    return loop.time


async def call(pacer, urgency, sent, now):
    async with pacer.turn(urgency):
        await pacer.before_call()
        sent.append((now(), urgency))


def busiest_second(times):
    return max(sum(start <= each < start + 1 for each in times) for start in times)


@pytest.mark.parametrize("processes", [1, 2, 8])
async def test_no_second_holds_more_than_this_processs_share(now, processes):
    pacer, sent = Pacer(1 / processes), []

    async def without_a_turn():
        await pacer.before_call()
        sent.append((now(), None))

    calls = [call(pacer, Urgency.QUESTION, sent, now) for _ in range(200)]
    await asyncio.gather(*calls, *(without_a_turn() for _ in range(10)))
    assert 40 <= busiest_second([at for at, _ in sent]) * processes <= 48


async def test_calls_that_wait_together_go_in_order_of_urgency(now):
    pacer, sent = Pacer(), []
    pacer.hold(1)
    await asyncio.gather(*(call(pacer, each, sent, now) for each in [*Urgency][::-1] * 5))
    assert [urgency for _, urgency in sent] == sorted([*Urgency] * 5)


async def test_a_stream_of_hands_puts_off_what_is_cosmetic_but_starves_no_result(now):
    pacer, sent, end = Pacer(), [], now() + 20

    async def table():
        while now() < end:
            await call(pacer, Urgency.HAND, sent, now)

    tables = asyncio.gather(*(table() for _ in range(50)))
    await asyncio.sleep(1)
    assert pacer.is_busy
    await asyncio.gather(
        tables, call(pacer, Urgency.COSMETIC, sent, now), call(pacer, Urgency.RESULT, sent, now)
    )
    when = {urgency: at for at, urgency in sent}
    assert when[Urgency.RESULT] < end - 10 and sent[-1][1] is Urgency.COSMETIC


async def test_a_turn_that_makes_no_call_costs_nothing(now):
    pacer, began = Pacer(), now()
    for _ in range(500):
        async with pacer.turn(Urgency.HAND):
            pass
    assert now() == began and not pacer.is_busy


async def test_nothing_goes_out_while_discord_wants_no_calls(now, caplog):
    pacer, sent, began = Pacer(), [], now()
    pacer.hold(1200)
    with pytest.raises(discord.RateLimited):
        await pacer.before_call()
    await call(pacer, Urgency.HAND, sent, now)
    assert 1200 <= sent[0][0] - began < 1201 and "no calls for 1200 s" in caplog.text
