"""Leaderboards and players' records."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bot.storage import ratings, results, servers, tallies
from bot.storage.database import Db
from bot.storage.ratings import EVERY_GAME as EVERY_GAME
from bot.storage.ratings import Board
from bot.storage.ratings import Rating as Rating
from bot.storage.records.people import UserId
from bot.storage.results import Played as Played
from bot.storage.results import Rivalry
from bot.tables.database_thread import DatabaseThread
from bot.tables.match.records import FIRST_RATING
from cards.catalogue import GAMES

PROVISIONAL_GAMES = 5  # a rating is provisional until this many
RECENT_GAMES, PLOTTED_GAMES = 5, 200

Period = Literal["season", "month", "all-time", "last-season"]


class Leaderboard(NamedTuple):
    game: str
    period: Period
    season: int  # the present one
    ratings: list[Rating]  # best first


class Record(NamedTuple):
    """One player's, in one game or in all."""

    ratings: dict[str, Rating]  # the season's, by game
    course: list[int]  # of that rating, for one game
    recent: list[Played]
    rivalry: Rivalry  # with whoever asks
    feats: dict[str, int]


class Records:
    def __init__(self, database: DatabaseThread, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock

    async def leaderboard(self, guild: int, game: str, period: Period) -> Leaderboard:
        return await self._database.read(leaderboard, guild, game, period, self._clock())

    async def of_player(self, guild: int, user: UserId, game: str, asker: UserId) -> Record:
        return await self._database.read(record, guild, user, game, asker)


def leaderboard(db: Db, guild: int, game: str, period: Period, now: float) -> Leaderboard:
    season = servers.load(db, guild).season
    stored = {
        "season": ratings.season(season),
        "last-season": ratings.season(season - 1),
        "month": ratings.month(now),
        "all-time": ratings.ALL_TIME,
    }
    ranked = ratings.best_first(db, Board(guild, stored[period], game))
    return Leaderboard(game, period, season, ranked)


def record(db: Db, guild: int, user: UserId, game: str, asker: UserId) -> Record:
    season = servers.load(db, guild).season
    boards = [Board(guild, ratings.season(season), each) for each in ([game] if game else GAMES)]
    rated = {board.game: rating for board in boards if (rating := ratings.load(db, board, user))}
    course = results.course(db, guild, user, game, season, PLOTTED_GAMES) if game else []
    return Record(
        rated,
        [FIRST_RATING, *course] if 0 < len(course) < PLOTTED_GAMES else course,
        results.latest(db, guild, user, game, RECENT_GAMES),
        results.rivalry(db, guild, user, asker, game),
        tallies.load(db, guild, user),
    )
