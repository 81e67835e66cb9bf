"""One person's burst: repeats are merged, and the rest is done one at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.chat.reply import Reply
from cards.text import Text

Work = Callable[[Reply], Awaitable[None]]

# For each request under way, the repeats that wait for it. All but the last are overtaken.
_waiting: dict[Hashable, list[asyncio.Future[bool]]] = {}
_queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def turn(request: Hashable) -> AsyncIterator[bool]:
    """True once no earlier one is under way, or False as soon as a later one takes its place."""
    if request in _waiting:
        _wake(request, go=False)
        mine: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        _waiting[request].append(mine)
        try:
            go = await mine
        except asyncio.CancelledError:
            if not mine.cancelled() and mine.result():
                _pass_on(request)
            raise
        if not go:
            yield False
            return
    _waiting.setdefault(request, [])
    try:
        yield True
    finally:
        _pass_on(request)


def merged(what: Hashable, work: Work) -> Work:
    """For work that does the same however often one person asks for it in a row."""

    async def once(reply: Reply) -> None:
        async with turn((reply.channel, reply.user, what)) as go:
            if go:
                await work(reply)
            elif reply.pressed:
                await reply.acknowledge()
            else:
                await reply.say(Text("You asked again, so I am answering only the latest."))

    return once


def queued(what: Hashable, work: Work) -> Work:
    """Work under way holds a table in memory, and stands before other people's on the thread."""

    async def in_order(reply: Reply) -> None:
        async with _queues.setdefault((reply.channel, reply.user, what), asyncio.Lock()):
            await work(reply)

    return in_order


def _pass_on(request: Hashable) -> None:
    if not _wake(request, go=True):
        del _waiting[request]


def _wake(request: Hashable, *, go: bool) -> bool:
    """Whether a repeat was waiting."""
    waiting = _waiting[request]
    if not waiting or (repeat := waiting.pop()).cancelled():
        return False
    repeat.set_result(go)
    return True
