"""Each player's settings, in and out of SQL."""

from collections.abc import Iterable

from bot.storage.database import Db
from bot.storage.records.people import Settings, UserId
from cards import snapshot


def load(db: Db, guild: int, user: UserId) -> Settings:
    sql = "SELECT data FROM settings WHERE guild = ? AND user = ?"
    row = db.execute(sql, (guild, user)).fetchone()
    return snapshot.load(Settings, row[0]) if row else Settings()


def load_each(db: Db, guild: int, users: Iterable[UserId]) -> dict[UserId, Settings]:
    return {user: load(db, guild, user) for user in users}


def save(db: Db, guild: int, user: UserId, chosen: Settings) -> None:
    row = (guild, user, snapshot.dump(chosen).decode())
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", row)
