"""From format 1 to format 2."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

_OF_THE_MESSAGE = (
    "posts", "posted", "posted_at", "shown", "replaced", "redraw", "repost", "unsure", "buried",
    "offered", "left_over", "deaf_until",
)  # fmt: skip
_OF_ACCESS = ("granted", "thread", "blocked", "no_uploads_until")
_FORGOTTEN = -2

REWRITES = (
    *(f"screen.{name}" for name in ("message", *_OF_THE_MESSAGE, *_OF_ACCESS)),
    "screen.requests.*",
)


def step(db: sqlite3.Connection) -> None:
    _rewrite(db, "screens", "data", "channel", _screen)
    _rewrite(db, "tables", "data", "channel", _table)


def _rewrite(
    db: sqlite3.Connection, table: str, column: str, key: str, change: Callable[[Any], None]
) -> None:
    """A damaged row stays as it is, to be set aside when it is next used."""
    where = f"WHERE ({key}) = ({', '.join('?' for _ in key.split(','))})"
    for row in db.execute(f"SELECT {key} FROM {table}").fetchall():
        (data,) = db.execute(f"SELECT CAST({column} AS BLOB) FROM {table} {where}", row).fetchone()
        try:
            value = json.loads(data)
            change(value)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        db.execute(f"UPDATE {table} SET {column} = ? {where}", (text, *row))


def _screen(screen: Json) -> None:
    def taken(names: tuple[str, ...]) -> Json:
        return {name: screen.pop(name) for name in names if name in screen}

    screen["message"] = {"id": screen.get("message", 0), **taken(_OF_THE_MESSAGE)}
    screen["access"] = taken(_OF_ACCESS)


def _table(table: Json) -> None:
    for person in table.get("former", {}).values():
        if person == [0, "Someone"]:  # 0 is a computer's number too
            person[0] = _FORGOTTEN
