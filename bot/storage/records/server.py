"""What a server's managers have chosen."""

from msgspec import Struct

from cards.pace import Speed


class ServerSettings(Struct, frozen=True, omit_defaults=True):
    speed: Speed = "live"  # of a game whose starter names no pace
    turn_seconds: int = 0  # of a live game; 0 leaves it to the bot's host
    games_off: frozenset[str] = frozenset()
    channels: tuple[int, ...] = ()  # where tables may open, with their threads; all if empty
    season: int = 1
    language: str = ""  # of its tables, unless one has its own
