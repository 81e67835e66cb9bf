"""Each call to Discord as it goes on the wire and as it is answered, below discord.py."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

from bot.chat.outbound.pacer import Pacer
from bot.chat.reach import Reach

BAN_SECONDS = 60  # if a refusal names no time
_BY_TOKEN = re.compile(r"/(interactions|webhooks)/")

_on_success: ContextVar[Callable[[], None] | None] = ContextVar("on_success", default=None)


@contextmanager
def on_success(note: Callable[[], None]) -> Iterator[None]:
    """Run `note` as soon as a call in this block succeeds, and again when the block ends.

    discord.py returns from the call that uses the last slot of a rate limit only when the limit
    resets. The players are looking at its result meanwhile, and answering it.
    """
    token = _on_success.set(note)
    try:
        yield
    finally:
        _on_success.reset(token)
    note()


def trace(reach: Reach, pacer: Pacer) -> aiohttp.TraceConfig:
    async def leaving(_: object, __: object, start: aiohttp.TraceRequestStartParams) -> None:
        if _counts(start.url.path):
            await pacer.before_call()

    async def answered(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        response = end.response
        if response.ok and (note := _on_success.get()):
            note()
        if response.ok and _counts(end.url.path):
            reach.note_answer()
        if response.status == 429 and _counts(end.url.path) and _is_for_all(response):
            pacer.hold(float(response.headers.get("Retry-After", BAN_SECONDS)))

    config = aiohttp.TraceConfig()
    config.on_request_start.append(leaving)
    config.on_request_end.append(answered)
    return config


def _counts(path: str) -> bool:
    """Against the global limit."""
    return path.startswith("/api/") and not _BY_TOKEN.search(path)


def _is_for_all(refusal: aiohttp.ClientResponse) -> bool:
    """One that did not come by way of Discord's own proxy is a ban on the address."""
    return "X-RateLimit-Global" in refusal.headers or "Via" not in refusal.headers
