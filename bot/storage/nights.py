"""Nights, and the results that their tables hand in, in and out of SQL."""

import logging

import msgspec

from bot.storage.database import Db
from bot.storage.records.night import Night
from bot.storage.records.people import SOMEONE, UserId
from bot.storage.records.result import Result
from cards import snapshot

log = logging.getLogger(__name__)


def load(db: Db, channel: int) -> Night | None:
    sql = "SELECT CAST(data AS BLOB) FROM nights WHERE channel = ?"
    row = db.execute(sql, (channel,)).fetchone()
    try:
        return snapshot.load(Night, row[0]) if row else None
    except (msgspec.DecodeError, UnicodeDecodeError):
        log.error("The night in channel %s will not load. A new one can be opened.", channel)
        return None


def save(db: Db, night: Night) -> None:
    night.revision += 1
    db.execute(
        "INSERT INTO nights VALUES (?1, ?2, ?3, NULL) "
        "ON CONFLICT (channel) DO UPDATE SET data = ?3",
        (night.channel, night.guild, snapshot.dump(night).decode()),
    )


def remove(db: Db, channel: int) -> None:
    db.execute("DELETE FROM nights WHERE channel = ?", (channel,))
    db.execute("DELETE FROM night_results WHERE night = ?", (channel,))


def channels(db: Db) -> list[tuple[int, int]]:
    """Each with its server."""
    return db.execute("SELECT channel, guild FROM nights").fetchall()


def screen(db: Db, channel: int) -> str | None:
    row = db.execute("SELECT screen FROM nights WHERE channel = ?", (channel,)).fetchone()
    return row[0] if row else None


def save_screen(db: Db, channel: int, data: str) -> None:
    db.execute("UPDATE nights SET screen = ? WHERE channel = ?", (data, channel))


def report(db: Db, night: int, thread: int, result: Result) -> None:
    row = (thread, night, snapshot.dump(result).decode())
    db.execute("INSERT OR REPLACE INTO night_results VALUES (?, ?, ?)", row)


def take_result(db: Db, thread: int) -> Result | None:
    """It is given once."""
    row = db.execute("SELECT data FROM night_results WHERE channel = ?", (thread,)).fetchone()
    if row:
        db.execute("DELETE FROM night_results WHERE channel = ?", (thread,))
    return snapshot.load(Result, row[0]) if row else None


def forget(db: Db, user: UserId) -> None:
    """Their points stay, with no name, since others' places depend on them."""
    sql = "SELECT channel, night, data FROM night_results WHERE instr(data, ?)"
    for thread, channel, data in db.execute(sql, (str(user),)).fetchall():
        report(db, channel, thread, snapshot.load(Result, data).without(user))
    sql = "SELECT channel FROM nights WHERE instr(data, ?)"
    for (channel,) in db.execute(sql, (str(user),)).fetchall():
        if (night := load(db, channel)) and (player := night.player(user)):
            player.person, player.away, player.rating = SOMEONE, True, None
            if not night.round:
                night.players.remove(player)
            night.keep_an_organiser()
            save(db, night)
