"""All the tables, as the event loop uses them.

One thread does all the work on them, in the order asked. That is every table's lock, and it keeps
the disk off the loop. Nothing is cached, so memory does not grow with the number of tables.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Collection, Coroutine
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.config import Config
from bot.tables import database, privacy, store
from bot.tables.actions import Action, Caller
from bot.tables.database import Db, transaction
from bot.tables.deadlines import NUDGE_SECONDS
from bot.tables.keeper import Keeper, Outcome, Refused
from bot.tables.model import Line
from bot.tables.sight import Sight
from bot.tables.timer import Timer
from cards import IllegalMove

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

SPREAD_SECONDS = (
    0.25  # between tables woken after an outage, which leaves the timer room for others
)
RETRY_SECONDS = 30
_CANNOT_SAVE = (
    "I could not save that, so nothing has changed: {}. Try again, or tell the bot's host."
)


class Unsaved(Refused):
    """The database has failed, which may pass."""


class Manager:
    def __init__(self, config: Config, clock: Callable[[], float]) -> None:
        self.config = config
        self.clock = clock
        self.on_change: Callable[[Sight], None] = lambda sight: None  # that nobody asked for
        self._lock = database.claim(Path(config.database))
        try:
            self._db = database.connect(Path(config.database))
        except BaseException:
            self._lock.release()
            raise
        self._keeper = Keeper(self._db, config)
        self._thread = ThreadPoolExecutor(1, "tables")
        self._timer = Timer(clock, lambda channel, when: self._spawn(self._wake(channel, when)))
        self._tasks: set[asyncio.Task[None]] = set()
        self._back_since = clock()
        self._excused: dict[int, float] = {}

    async def act(self, caller: Caller, action: Action) -> Outcome:
        """Carry out and commit an action, or raise `Refused`."""
        outcome = await self._run(self._keeper.act, caller, action, self.clock())
        if not outcome.undecided:
            self._follow_up(outcome)
        return outcome

    async def rehearse(self, caller: Caller, action: Action) -> None:
        """Raise `Refused` if `act` would, and change nothing."""
        await self._run(self._keeper.act, caller, action, self.clock(), rehearsal=True)

    async def look(self, channel: int) -> Sight | None:
        return await self._run(self._keeper.look, channel, self.clock())

    async def read(self, query: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        return await self._run(query, self._db, *a, **k)

    async def write(self, work: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        def committed() -> T:
            with transaction(self._db):
                return work(self._db, *a, **k)

        return await self._run(committed)

    async def save_screens(self, rows: list[tuple[int, int, int, str]]) -> None:
        """Not flushed to disk: if a power cut takes them, the tables are just published again."""

        def save() -> None:
            self._db.execute("PRAGMA synchronous = NORMAL")
            try:
                with transaction(self._db):
                    for row in rows:
                        store.save_screen(self._db, *row)
            finally:
                self._db.execute("PRAGMA synchronous = FULL")

        await self._run(save)

    async def remove_if_closed(self, channel: int, revision: int) -> bool:
        """Delete a table that closed at `revision`, unless another has opened since."""
        return await self._run(self._keeper.remove_if_closed, channel, revision)

    async def abandon(self, channel: int) -> None:
        await self._run(self._keeper.abandon, channel, self.clock())
        self._timer.set(channel, None)

    async def forget(self, user: int) -> bool:
        """Whether it is done, and not waiting for a hand to end."""
        self._announce(await self._run(self._keeper.forget, user, self.clock()))
        return user not in await self.read(privacy.being_forgotten)

    async def sweep(self, guilds: Collection[int]) -> None:
        await self.write(privacy.sweep, guilds, self.config.serves, self.clock())
        await self._finish_forgetting()

    def pause(self) -> None:
        """Stop the clocks while nobody can answer."""
        self._timer.pause()

    def excuse(self, channel: int) -> None:
        """The table could not be shown, so the turn that is running must start again."""
        self._excused[channel] = self.clock()

    def carry_on(self) -> None:
        """After a gap too short to have cost anyone a move."""
        self._timer.run()

    async def recover(self) -> list[int]:
        """Start every clock afresh, spread out. Gives the channels that are behind their tables."""
        now = self._back_since = self.clock()
        rows = [row for row in await self.read(store.unfinished) if self.config.serves(row[1])]
        for place, channel in enumerate(channel for channel, _, timed, _ in rows if timed):
            self._timer.set(channel, now + NUDGE_SECONDS + place * SPREAD_SECONDS)
        self._timer.run()
        return [channel for channel, _, _, unpublished in rows if unpublished]

    def close(self) -> None:
        self._timer.pause()
        for task in self._tasks:
            task.cancel()
        self._thread.shutdown(cancel_futures=True)
        self._db.close()
        self._lock.release()

    async def _run(self, work: Callable[P, T], *a: P.args, **k: P.kwargs) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, lambda: work(*a, **k)
            )
        except IllegalMove as reason:
            raise Refused(Line(str(reason))) from None
        except sqlite3.OperationalError as error:
            log.error("The database %s failed: %s", self.config.database, error)
            busy = error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
            cause = "my database is locked" if busy else "my disk is full or failing"
            raise Unsaved(Line(_CANNOT_SAVE.format(cause))) from None

    async def _wake(self, channel: int, when: float) -> None:
        try:
            now = max(when, self.clock())
            since = max(self._back_since, self._excused.pop(channel, 0))
            outcome = await self._run(self._keeper.wake, channel, since, now)
        except Unsaved:
            # Nobody could move either, so this must not cost them their turn.
            self._back_since = self.clock()
            self._timer.set(channel, self.clock() + RETRY_SECONDS)
        else:
            self._announce([outcome] if outcome else [])

    async def _finish_forgetting(self) -> None:
        self._announce(await self._run(self._keeper.finish_forgetting, self.clock()))

    def _announce(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if self.config.serves(outcome.sight.guild):
                self._follow_up(outcome)
                self.on_change(outcome.sight)

    def _follow_up(self, outcome: Outcome) -> None:
        self._timer.set(outcome.sight.channel, outcome.wake_at)
        if self._keeper.may_forget:
            self._keeper.may_forget = False
            self._spawn(self._finish_forgetting())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Unsaved):
            log.error("Work on a table failed", exc_info=error)
