"""Each player's counts and bests, such as hands won, in and out of SQL."""

from bot.storage.database import Db
from bot.storage.records.people import UserId
from cards.game import Tally


def add(db: Db, guild: int, user: UserId, tally: Tally) -> None:
    db.execute(
        "INSERT INTO tallies VALUES (?1, ?2, ?3, max(?4, 1)) ON CONFLICT (guild, user, name) "
        "DO UPDATE SET count = CASE WHEN ?4 THEN max(count, ?4) ELSE count + 1 END",
        (guild, user, tally.name, tally.best),
    )


def load(db: Db, guild: int, user: UserId) -> dict[str, int]:
    sql = "SELECT name, count FROM tallies WHERE guild = ? AND user = ?"
    return dict(db.execute(sql, (guild, user)))
