"""How long a table waits. Every deadline takes its seconds from here."""

from bot.config import Config
from cards.pace import Pace


def pace_of(config: Config) -> Pace:
    return Pace(turn=config.turn_seconds)
