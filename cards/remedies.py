"""What a player can do next. The rules name the deed, and the bot says how it is done."""

from enum import StrEnum


class Remedy(StrEnum):
    """Stored lines hold these values."""

    JOIN_GAME = "join-game"
    SIT_DOWN = "sit-down"
