"""The kinds of wait, and how long each lasts."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from cards.seats import SEATS

SHORTEST_REMINDED_TURN = 15
MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60

Speed = Literal["live", "relaxed", "daily"]


class Wait(StrEnum):
    """Saved clocks hold these values."""

    TURN = "turn"
    BET = "bet"  # from the first bet of a round to its deal
    PAUSE = "pause"  # between hands
    LOBBY = "lobby"
    REQUEST = "request"  # for somebody's consent

    @property
    def is_personal(self) -> bool:
        """Whether each player asked gets the whole time and a reminder, or all share one clock."""
        return self is Wait.TURN


class Pace(Struct, frozen=True):
    """Every span for which people are waited for, in seconds."""

    turn: int = 60
    bet: int = 20
    pause: int = 20
    lobby: int = 600
    idle: int = 15 * 60  # with no move, after which a seat or the hosting can go to another
    abandoned: int = 24 * 60 * 60  # untouched, after which a table can make room for another
    is_slow: bool = False  # players are not expected to be watching

    @classmethod
    def at(cls, speed: Speed, live_turn: int) -> "Pace":
        """In a slow game people are away, so a bet or a pause needs as long as a turn."""
        turn = {"live": live_turn, "relaxed": 10 * MINUTE, "daily": DAY}[speed]
        # Someone who waits for everyone else, and then takes their whole time, is not idle.
        idle = max(cls().idle, (len(SEATS) + 1) * turn)
        if speed == "live":
            return cls(turn, idle=idle)
        return cls(turn, bet=turn, pause=turn, lobby=max(HOUR, 3 * turn), idle=idle, is_slow=True)

    @property
    def reminder(self) -> float | None:
        """How far into a turn it comes. A very short turn has none."""
        return 2 * self.turn / 3 if self.turn >= SHORTEST_REMINDED_TURN else None

    @property
    def grace(self) -> float:
        """The least that is left after a long stoppage, to look at the table again."""
        return min(20, self.turn)

    @property
    def slack(self) -> float:
        """A delay that is too short to be made good."""
        return min(3, self.turn / 10)

    @property
    def heartbeat(self) -> float:
        """How often the bot makes sure that it can hear those who are waited for."""
        return min(5, max(1, self.turn / 10))

    def seconds(self, wait: Wait) -> int:
        match wait:
            case Wait.TURN | Wait.REQUEST:
                return self.turn
            case Wait.BET:
                return self.bet
            case Wait.PAUSE:
                return self.pause
            case Wait.LOBBY:
                return self.lobby
