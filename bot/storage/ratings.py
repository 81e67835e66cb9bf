"""Ratings, in and out of SQL. Each is kept up as games end, so a leaderboard adds nothing up."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.storage.database import Db
from bot.storage.records.people import UserId

EVERY_GAME = ""
ALL_TIME = "all"
_COLUMNS = "user, name, mu, sigma, games, wins"
_ON_THE_BOARD = "guild = ? AND period = ? AND game = ?"


class Board(NamedTuple):
    """Ratings that can be compared."""

    guild: int
    period: str
    game: str


class Rating(NamedTuple):
    user: UserId
    name: str
    mu: float  # openskill's estimate of their skill
    sigma: float  # and its doubt
    games: int
    wins: int

    @property
    def points(self) -> int:
        return round(self.mu)


def season(number: int) -> str:
    return f"season {number}"


def month(now: float) -> str:
    return f"month {datetime.fromtimestamp(now, UTC):%Y-%m}"


def load(db: Db, board: Board, user: UserId) -> Rating | None:
    sql = f"SELECT {_COLUMNS} FROM ratings WHERE {_ON_THE_BOARD} AND user = ?"
    row = db.execute(sql, (*board, user)).fetchone()
    return Rating(*row) if row else None


def save(db: Db, board: Board, rating: Rating) -> None:
    sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(sql, (*board, *rating))


def best_first(db: Db, board: Board) -> list[Rating]:
    sql = f"SELECT {_COLUMNS} FROM ratings WHERE {_ON_THE_BOARD} ORDER BY mu DESC, name"
    return [Rating(*row) for row in db.execute(sql, board)]


def drop_past_months(db: Db, guild: int, now: float) -> None:
    sql = "DELETE FROM ratings WHERE guild = ? AND period > 'month' AND period < ?"
    db.execute(sql, (guild, month(now)))
