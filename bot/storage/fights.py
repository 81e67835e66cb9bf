"""Fights, in and out of SQL."""

import logging

import msgspec
from msgspec.structs import replace

from bot.storage.database import Db
from bot.storage.records.fight import SavedFight
from bot.storage.records.people import UserId
from cards import snapshot

log = logging.getLogger(__name__)


def load(db: Db, channel: int) -> SavedFight | None:
    sql = "SELECT CAST(data AS BLOB) FROM fights WHERE channel = ?"
    row = db.execute(sql, (channel,)).fetchone()
    try:
        return snapshot.load(SavedFight, row[0]) if row else None
    except (msgspec.DecodeError, UnicodeDecodeError):
        log.error("The fight in channel %s will not load. A new one can be started.", channel)
        return None


def save(db: Db, saved: SavedFight, now: float) -> None:
    db.execute(
        "INSERT INTO fights VALUES (?1, ?2, ?3, ?4, NULL) "
        "ON CONFLICT (channel) DO UPDATE SET at = ?3, data = ?4",
        (saved.channel, saved.guild, now, snapshot.dump(saved).decode()),
    )


def remove(db: Db, channel: int) -> None:
    db.execute("DELETE FROM fights WHERE channel = ?", (channel,))


def touched_since(db: Db, since: float) -> list[tuple[int, int]]:
    """Their channels, each with its server."""
    return db.execute("SELECT channel, guild FROM fights WHERE at >= ?", (since,)).fetchall()


def screen(db: Db, channel: int) -> str | None:
    row = db.execute("SELECT screen FROM fights WHERE channel = ?", (channel,)).fetchone()
    return row[0] if row else None


def save_screen(db: Db, channel: int, data: str) -> None:
    db.execute("UPDATE fights SET screen = ? WHERE channel = ?", (data, channel))


def forget(db: Db, user: UserId) -> None:
    """Their characters stay, as nobody's."""
    sql = "SELECT channel, at FROM fights WHERE instr(data, ?)"
    for channel, at in db.execute(sql, (str(user),)).fetchall():
        if saved := load(db, channel):
            pings = {name: each for name, each in saved.now.pings.items() if each != user}
            saved.now, saved.before, saved.pinged = replace(saved.now, pings=pings), None, None
            saved.users.discard(user)
            save(db, saved, at)
