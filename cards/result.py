"""How a game stands, and how it ended. The table turns seats into people."""

from enum import StrEnum

from msgspec import Struct


class Ending(StrEnum):
    """Saved results hold these values."""

    FINISHED = "finished"  # by its own rules
    STOPPED = "stopped"  # by somebody's decision
    ABANDONED = "abandoned"  # too few stayed


class Standing(Struct, frozen=True, omit_defaults=True):
    """What one player has to show for the hands that are over."""

    score: int  # points, a stack, chips gained or rounds won
    lost: int = 0  # rounds
    rebuys: int = 0
    out_in: int = 0  # the hand in which they went out of a tournament
    out_with: int = 0  # the chips with which they began it
