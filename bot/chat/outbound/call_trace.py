"""Learning that a call has taken effect, which can be seconds before discord.py returns from it.

The call that uses the last slot of a rate limit waits for the limit to reset. The players are
looking at its result meanwhile, and answering it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

from bot.chat.reach import Reach

_on_success: ContextVar[Callable[[], None] | None] = ContextVar("on_success", default=None)


@contextmanager
def on_success(note: Callable[[], None]) -> Iterator[None]:
    """Run `note` as soon as a call in this block succeeds, and again when the block ends."""
    token = _on_success.set(note)
    try:
        yield
    finally:
        _on_success.reset(token)
    note()


def trace(reach: Reach) -> aiohttp.TraceConfig:
    async def answered(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if end.response.ok:
            reach.note_answer()
        if (note := _on_success.get()) and end.response.ok:
            note()

    config = aiohttp.TraceConfig()
    config.on_request_end.append(answered)
    return config
