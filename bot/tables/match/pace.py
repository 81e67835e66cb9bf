"""How long a table waits. Every deadline takes its seconds from here."""

from bot.config import Config
from bot.storage.records.server import ServerSettings
from bot.storage.records.table import Match
from cards.pace import Pace


def pace_of(config: Config, server: ServerSettings, match: Match | None = None) -> Pace:
    return Pace.at(match.speed if match else "live", server.turn_seconds or config.turn_seconds)
