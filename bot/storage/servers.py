"""Each server's settings, in and out of SQL."""

from bot.storage.database import Db
from bot.storage.records.server import ServerSettings
from cards import snapshot


def load(db: Db, guild: int) -> ServerSettings:
    row = db.execute("SELECT data FROM servers WHERE guild = ?", (guild,)).fetchone()
    return snapshot.load(ServerSettings, row[0]) if row else ServerSettings()


def save(db: Db, guild: int, chosen: ServerSettings) -> None:
    row = (guild, snapshot.dump(chosen).decode())
    db.execute("INSERT OR REPLACE INTO servers VALUES (?, ?)", row)
