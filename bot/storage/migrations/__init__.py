"""The database's format. A released migration never changes: add another, and a file of saves."""

import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from bot.storage.migrations import format_1, format_2


class Migration(NamedTuple):
    """From one format to the next: `sql`, then `step`, in one transaction."""

    sql: str = ""
    # It should work on plain JSON, since the structs will have moved on when it runs years later.
    step: Callable[[sqlite3.Connection], None] | None = None
    # The paths in tests/promises/stored-*.jsonl that it changes, with all that lies under them.
    rewrites: tuple[str, ...] = ()


MIGRATIONS = (
    Migration(format_1.SQL),
    Migration(format_2.SQL, format_2.step, format_2.REWRITES),
)
