"""How a night stands."""

from typing import NamedTuple

from bot.storage.records.night import Night, NightPlayer
from bot.tables.match.ending import UNRATED as UNRATED


class Standing(NamedTuple):
    place: int  # equals share one
    player: NightPlayer


def best_first(night: Night) -> list[Standing]:
    """In a tournament, whoever is out has their place already."""
    merits = [(not each.place, each.score, each.margin) for each in night.players]
    standings = [
        Standing(player.place or 1 + sum(other > merit for other in merits), player)
        for player, merit in zip(night.players, merits, strict=True)
    ]
    return sorted(standings, key=lambda standing: standing.place)
