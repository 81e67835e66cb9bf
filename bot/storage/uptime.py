"""The stretches of time through which the bot could hear its players and save their moves."""

from typing import NamedTuple

from bot.storage.database import Db

MOST_KEPT = 100


class Span(NamedTuple):
    start: float
    end: float


def load(db: Db) -> list[Span]:
    return [Span(*row) for row in db.execute("SELECT since, until FROM uptime ORDER BY since")]


def save(db: Db, span: Span) -> None:
    """Add a span, or lengthen the one that started with it."""
    db.execute("INSERT OR REPLACE INTO uptime VALUES (?, ?)", span)
    db.execute(
        "DELETE FROM uptime WHERE since < "
        "(SELECT since FROM uptime ORDER BY since DESC LIMIT 1 OFFSET ?)",
        (MOST_KEPT - 1,),
    )
