"""Seats, which are all that the rules know of people."""

from typing import Final, NewType

Seat = NewType("Seat", int)

SEATS: Final = tuple(map(Seat, range(1, 7)))  # clockwise

# No seat has the number 0. Saves and buttons use it for each of these, in fields of their own.
NO_SEAT: Final = Seat(0)  # not seated, no host, a marker that nobody has
ANY_HAND: Final = Seat(0)  # a move or a choice that names none of a player's hands
HOST: Final = Seat(0)  # whoever hosts, among the seats whose consent a move needs
