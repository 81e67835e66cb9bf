"""Each player's DM channel with the bot. Discord limits how fast a bot may open them."""

from bot.storage.database import Db
from bot.storage.records.people import UserId


def load(db: Db, user: UserId) -> int:
    """0 if none is known."""
    row = db.execute("SELECT channel FROM dm_channels WHERE user = ?", (user,)).fetchone()
    return row[0] if row else 0


def save(db: Db, user: UserId, channel: int, now: float) -> None:
    db.execute("INSERT OR REPLACE INTO dm_channels VALUES (?, ?, ?)", (user, channel, now))
