"""Keeping a game's result, and rating its players by it."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product

from msgspec.structs import replace
from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from bot.storage import ratings, results, servers
from bot.storage.database import Db
from bot.storage.ratings import ALL_TIME, EVERY_GAME, Board, Rating
from bot.storage.records.people import UserId
from bot.storage.records.result import Placing, Rated, Result

# In rating points. With these, the first game of two newcomers moves each by 16, as in chess.
FIRST_RATING, FIRST_DOUBT = 1500, 100
LUCK, DRIFT = 200, 5


def keep(db: Db, guild: int, result: Result, now: float) -> Result:
    """Gives the result with each player's rating for the season."""
    season = servers.load(db, guild).season
    if not result.unrated:
        own = Board(guild, ratings.season(season), result.game)
        periods = (own.period, ALL_TIME, ratings.month(now))
        boards = [Board(guild, *each) for each in product(periods, (result.game, EVERY_GAME))]
        rated = {board: _rate(db, board, result.placings) for board in boards}[own]
        placings = [replace(each, rating=rated.get(each.person.user)) for each in result.placings]
        result = replace(result, placings=tuple(placings))
        ratings.drop_past_months(db, guild, now)
    results.add(db, guild, season, result, now)
    return result


def _rate(db: Db, board: Board, placings: Sequence[Placing]) -> dict[UserId, Rated]:
    """Computers count only as partners, and then as newcomers."""
    numbers = sorted({each.side for each in placings if each.counts_for_ratings})
    sides = [[each for each in placings if each.side == number] for number in numbers]
    # A game among many is worth more than a duel, but less than a duel with each.
    model = BradleyTerryFull(beta=LUCK * math.sqrt(len(sides) - 1), tau=DRIFT)
    before = [[_rating_of(db, board, each) for each in side] for side in sides]
    places = tuple(side[0].place for side in sides)

    @cache
    def skills(ranks: tuple[int, ...]) -> list[list[BradleyTerryFullRating]]:
        teams = [[model.rating(each.mu, each.sigma) for each in side] for side in before]
        return model.rate(teams, ranks=list(map(float, ranks)))

    rated = {}
    for at, side in enumerate(sides):
        for partner, (placing, old) in enumerate(zip(side, before[at], strict=True)):
            if placing.person.is_known:
                # For someone who has forfeited, it is as if their whole side had.
                skill = skills((*places[:at], placing.place, *places[at + 1 :]))[at][partner]
                won = placing.place == 1 < placings[-1].place
                new = Rating(*_named(placing), skill.mu, skill.sigma, old.games + 1, old.wins + won)
                ratings.save(db, board, new)
                rated[new.user] = Rated(new.points, new.points - old.points)
    return rated


def _rating_of(db: Db, board: Board, placing: Placing) -> Rating:
    saved = ratings.load(db, board, placing.person.user)
    return saved or Rating(*_named(placing), FIRST_RATING, FIRST_DOUBT, 0, 0)


def _named(placing: Placing) -> tuple[UserId, str]:
    return placing.person.user, placing.person.name
