"""Deleting a player's data when they ask, and a server's when the bot has long been gone."""

from collections.abc import Callable, Collection

from bot.tables import store
from bot.tables.change import Change
from bot.tables.database import Db
from bot.tables.model import Line, Person
from cards import snapshot

KEEP_SECONDS = 30 * 24 * 60 * 60
_BY_PLAYER = ("wallets", "ledger", "tallies", "settings")


def visited(db: Db, user: int) -> list[int]:
    return [row[0] for row in db.execute("SELECT channel FROM visits WHERE user = ?", (user,))]


def mark_for_forgetting(db: Db, user: int) -> None:
    db.execute("INSERT OR IGNORE INTO forgetting VALUES (?)", (user,))


def being_forgotten(db: Db) -> list[int]:
    return [row[0] for row in db.execute("SELECT user FROM forgetting")]


def rub_out(change: Change, user: int) -> None:
    """Remove each trace of someone who has no seat at this table."""
    table, db = change.table, change.db

    def names_them(line: Line) -> bool:
        return user in line.to or any(person.user == user for person in line.people.values())

    for seat, person in table.former.items():
        if person.user == user:
            table.former[seat] = Person(0, "Someone")
    for player in table.players.values():
        player.whispers = tuple(line for line in player.whispers if not names_them(line))
    table.recent = [line for line in table.recent if not names_them(line)]
    table.requests = [each for each in table.requests if not names_them(each.wish)]
    table.pinged = tuple(other for other in table.pinged if other != user)
    table.kicked.discard(user)
    if table.match:
        table.match.lucky.discard(user)
        table.match.left_with.pop(user, None)
        table.match.stand_ins.pop(user, None)
    sql = "SELECT revision, lines FROM history WHERE channel = ?"
    for revision, lines in db.execute(sql, (table.channel,)).fetchall():
        if any(map(names_them, snapshot.load(list[Line], lines))):
            sql = "DELETE FROM history WHERE channel = ? AND revision = ?"
            db.execute(sql, (table.channel, revision))
    db.execute("DELETE FROM visits WHERE user = ? AND channel = ?", (user, table.channel))


def forget(db: Db, user: int) -> None:
    for name in (*_BY_PLAYER, "stakes", "visits", "forgetting"):
        db.execute(f"DELETE FROM {name} WHERE user = ?", (user,))
    db.execute("DELETE FROM damaged WHERE instr(CAST(data AS TEXT), ?)", (str(user),))


def sweep(db: Db, present: Collection[int], serves: Callable[[int], bool], now: float) -> None:
    """Note which servers the bot has left, and delete what is past keeping."""
    sources = ("tables", "wallets", "settings", "proofs", "damaged", "departures")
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
    db.execute("DELETE FROM proofs WHERE at <= ?", (now - KEEP_SECONDS,))


def note_departure(db: Db, guild: int, now: float) -> None:
    db.execute("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now))


def note_return(db: Db, guild: int) -> None:
    db.execute("DELETE FROM departures WHERE guild = ?", (guild,))


def _purge(db: Db, guild: int) -> None:
    for (channel,) in db.execute("SELECT channel FROM tables WHERE guild = ?", (guild,)).fetchall():
        store.remove(db, channel)
    for name in (*_BY_PLAYER, "proofs", "damaged", "departures"):
        db.execute(f"DELETE FROM {name} WHERE guild = ?", (guild,))
