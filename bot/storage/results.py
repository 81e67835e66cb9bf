"""The results of past games, and players' feats in them, in and out of SQL."""

from typing import NamedTuple

from bot.storage.database import Db
from bot.storage.records.people import UserId
from bot.storage.records.result import Result

_THEIRS = "own.guild = :guild AND own.user = :user AND :game IN ('', game)"
_PLAYED = "placings AS own JOIN results ON own.result = number"


class Played(NamedTuple):
    """One game, as it went for one person."""

    game: str
    at: float
    place: int
    sides: int
    rating: int | None  # the season's in that game afterwards, if it was rated


class Rivalry(NamedTuple):
    """The rated games in which two people were opponents."""

    ahead: int
    behind: int
    level: int


def add(db: Db, guild: int, season: int, result: Result, now: float) -> None:
    sides = max(len({each.side for each in result.placings}), result.placings[-1].place)
    row = (guild, result.game, now, season, result.ending, result.unrated, sides)
    number = db.execute("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
    for each in result.placings:
        if each.person.is_known:
            points = each.rating.points if each.rating else None
            placing = (each.place, each.side, each.standing.score, points)
            sql = "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?)"
            db.execute(sql, (guild, each.person.user, number, *placing))


def latest(db: Db, guild: int, user: UserId, game: str, most: int) -> list[Played]:
    """Newest first. With no `game`, of every game."""
    rows = db.execute(
        f"SELECT game, at, place, sides, rating FROM {_PLAYED} WHERE {_THEIRS} "
        "ORDER BY own.result DESC LIMIT :most",
        {"guild": guild, "user": user, "game": game, "most": most},
    )
    return [Played(*row) for row in rows]


def course(db: Db, guild: int, user: UserId, game: str, season: int, most: int) -> list[int]:
    """Their rating after each of the season's last rated games, oldest first."""
    rows = db.execute(
        f"SELECT rating FROM {_PLAYED} WHERE {_THEIRS} AND season = :season "
        "AND rating IS NOT NULL ORDER BY own.result DESC LIMIT :most",
        {"guild": guild, "user": user, "game": game, "season": season, "most": most},
    )
    return [rating for (rating,) in rows][::-1]


def rivalry(db: Db, guild: int, user: UserId, other: UserId, game: str) -> Rivalry:
    row = db.execute(
        "SELECT total(own.place < rival.place), total(own.place > rival.place), "
        f"total(own.place = rival.place) FROM {_PLAYED} JOIN placings AS rival "
        "ON (rival.guild, rival.user, rival.result) = (:guild, :other, own.result) "
        f"WHERE {_THEIRS} AND unrated IS NULL AND own.side != rival.side",
        {"guild": guild, "user": user, "other": other, "game": game},
    ).fetchone()
    return Rivalry(*map(int, row))
