"""Deleting a player's data when they ask, and a server's when the bot has long been gone."""

from collections.abc import Callable, Collection

from bot.storage import fights, nights
from bot.storage import tables as store
from bot.storage.database import Db
from bot.storage.records.people import UserId
from bot.storage.records.table import Line
from cards import snapshot

KEEP_SECONDS = 30 * 24 * 60 * 60
_BY_PLAYER = ("wallets", "ledger", "tallies", "settings", "placings", "ratings", "decks", "drafts")
_BY_SERVER = ("servers", "nights", "fights", "results")


def note_visit(db: Db, channel: int, user: UserId) -> None:
    db.execute("INSERT OR IGNORE INTO visits VALUES (?, ?)", (user, channel))


def visited(db: Db, user: UserId) -> list[int]:
    return [row[0] for row in db.execute("SELECT channel FROM visits WHERE user = ?", (user,))]


def mark_for_forgetting(db: Db, user: UserId) -> None:
    db.execute("INSERT OR IGNORE INTO forgetting VALUES (?)", (user,))


def being_forgotten(db: Db) -> list[UserId]:
    return [row[0] for row in db.execute("SELECT user FROM forgetting")]


def erase_history(db: Db, channel: int, user: UserId) -> None:
    """Delete each move and unsent notice at a table that names them."""
    sql = "SELECT revision, lines FROM history WHERE channel = ?"
    for revision, lines in db.execute(sql, (channel,)).fetchall():
        if any(line.concerns(user) for line in snapshot.load(list[Line], lines)):
            sql = "DELETE FROM history WHERE channel = ? AND revision = ?"
            db.execute(sql, (channel, revision))
    for number, notice in store.notices(db, channel):
        if notice.concerns(user):
            db.execute("DELETE FROM notices WHERE number = ?", (number,))
    db.execute("DELETE FROM visits WHERE user = ? AND channel = ?", (user, channel))


def forget(db: Db, user: UserId) -> None:
    for name in (*_BY_PLAYER, "stakes", "visits", "dm_channels", "forgetting"):
        db.execute(f"DELETE FROM {name} WHERE user = ?", (user,))
    nights.forget(db, user)
    fights.forget(db, user)
    db.execute("DELETE FROM damaged WHERE instr(CAST(data AS TEXT), ?)", (str(user),))


def sweep(db: Db, present: Collection[int], serves: Callable[[int], bool], now: float) -> None:
    """Note which servers the bot has left, and delete what is past keeping."""
    sources = (
        "tables",
        "wallets",
        "settings",
        "tallies",
        "decks",
        "proofs",
        "damaged",
        "departures",
        *_BY_SERVER,
    )
    sql = " UNION ".join(f"SELECT guild FROM {name}" for name in sources)
    for (guild,) in db.execute(sql).fetchall():
        if guild in present:
            note_return(db, guild)
        elif serves(guild):
            note_departure(db, guild, now)
    sql = "SELECT guild FROM departures WHERE at <= ?"
    for (guild,) in db.execute(sql, (now - KEEP_SECONDS,)).fetchall():
        if serves(guild):
            _purge(db, guild)
    for name in ("proofs", "dm_channels", "drafts", "fights"):
        db.execute(f"DELETE FROM {name} WHERE at <= ?", (now - KEEP_SECONDS,))


def note_departure(db: Db, guild: int, now: float) -> None:
    db.execute("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now))


def note_return(db: Db, guild: int) -> None:
    db.execute("DELETE FROM departures WHERE guild = ?", (guild,))


def _purge(db: Db, guild: int) -> None:
    for (channel,) in db.execute("SELECT channel FROM tables WHERE guild = ?", (guild,)).fetchall():
        store.remove(db, channel)
    for (channel,) in db.execute("SELECT channel FROM nights WHERE guild = ?", (guild,)).fetchall():
        nights.remove(db, channel)
    for name in (*_BY_PLAYER, *_BY_SERVER, "proofs", "damaged", "departures"):
        db.execute(f"DELETE FROM {name} WHERE guild = ?", (guild,))
