"""The one thread that uses the database, in the order asked.

That is every table's lock, and it keeps the disk off the loop.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.storage import database
from bot.storage.database import Db, transaction
from bot.storage.records.table import Line
from bot.tables.transactions import Refused
from cards import IllegalMove
from cards.text import Text

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

RESTARTING = Text("I am restarting. Try again in a moment.")
_LOCKED = Text(
    "I could not save that, so nothing has changed: my database is locked. "
    "Try again, or tell the bot's host."
)
_DISK_FAILING = Text(
    "I could not save that, so nothing has changed: my disk is full or failing. "
    "Try again, or tell the bot's host."
)
_DAMAGED = Text("Nothing has changed, because my database is damaged. Tell the bot's host.")


class Unsaved(Refused):
    """The database has failed or is closed, which may pass."""


class DatabaseThread:
    def __init__(self, file: str, on_failure: Callable[[], None]) -> None:
        self._file, self._on_failure = file, on_failure
        self._lock = database.claim(Path(file))
        try:
            self.db = database.connect(Path(file))
        except BaseException:
            self._lock.release()
            raise
        self._thread = ThreadPoolExecutor(1, "tables")
        self._closed = False

    async def read(self, query: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        return await self.run(query, self.db, *a, **k)

    async def write(self, work: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        def committed() -> T:
            with transaction(self.db):
                return work(self.db, *a, **k)

        return await self.run(committed)

    async def write_unflushed(
        self, work: Callable[Concatenate[Db, P], None], *a: P.args, **k: P.kwargs
    ) -> None:
        def committed() -> None:
            with database.unflushed_transaction(self.db):
                work(self.db, *a, **k)

        await self.run(committed)

    async def run(self, work: Callable[P, T], *a: P.args, **k: P.kwargs) -> T:
        if self._closed:  # discord.py's handlers outlive their client
            raise Unsaved(Line(RESTARTING.data))
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, lambda: work(*a, **k)
            )
        except IllegalMove as reason:
            raise Refused(Line(reason.text.data)) from None
        except Exception as error:
            if database.is_damage(error):
                log.error("%s", database.damage_sentence(self._file))
                cause = _DAMAGED
            elif isinstance(error, database.Failure):
                log.error("The database %s failed: %s", self._file, error)
                cause = _LOCKED if database.is_locked(error) else _DISK_FAILING
            else:
                raise
            self._on_failure()
            raise Unsaved(Line(cause.data)) from None

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(cancel_futures=True)
        self.db.close()
        self._lock.release()
