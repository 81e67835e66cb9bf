"""How each game is played at a night."""

from typing import NamedTuple

from cards.holdem.tournament import Tournament

MOST_PLAYERS, MOST_ROUNDS, USUAL_ROUNDS = 60, 10, 3
TOURNAMENT = Tournament.name


class Format(NamedTuple):
    seats: int  # at a table
    hands: int  # in a round


FORMATS = {
    "hearts": Format(4, 2),
    "spades": Format(4, 2),
    "euchre": Format(4, 4),
    "gin": Format(2, 4),
    "cribbage": Format(2, 4),
    "eights": Format(4, 3),
    "go-fish": Format(4, 1),
    TOURNAMENT: Format(6, 0),
}
