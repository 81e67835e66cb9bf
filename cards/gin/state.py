"""A game of Gin Rummy, and what its rules allow."""

from typing import Literal

from msgspec import Struct

from cards import piles
from cards.card import ACE, Card, Cards
from cards.computers import Level, check_level
from cards.fixed_seats import Seating
from cards.gin.melds import bits, points
from cards.gin.showdown import Showdown, least_after_discard
from cards.seats import Seat
from cards.series import check_target

HAND_SIZE = 10
KNOCK_LIMIT = 10
LAST_CARDS = 2  # of the stock, which are never drawn
# Without a limit, players who only take each other's discards could make a hand last for ever.
MOST_TAKES = 50
TAKE, PASS, DRAW, DISCARD, KNOCK = "take", "pass", "draw", "discard", "knock"

# "offer" is of the first upcard, and "refused" follows when both have passed it.
Phase = Literal["offer", "refused", "draw", "discard", "over"]


class Rules(Struct, frozen=True):
    target: int = 100
    oklahoma: bool = False
    level: Level = "strong"
    hints: bool = True

    def __post_init__(self) -> None:
        check_target(self.target)
        check_level(self.level)

    def limit(self, upcard: Card) -> int:
        """The most deadwood with which to knock, in a hand that begins with `upcard`."""
        if not self.oklahoma:
            return KNOCK_LIMIT
        return 0 if upcard.rank == ACE else points(bits([upcard]))


class Hand(Struct, frozen=True):
    """One deal. After a knock the cards stay where they were, and `showdown` sorts them."""

    held: dict[Seat, Cards]
    stock: Cards
    pile: Cards  # top first
    limit: int
    turn: Seat
    phase: Phase = "offer"
    drawn: Card | None = None  # by the player who is to discard
    taken: Cards = ()  # from the pile, in order
    showdown: Showdown | None = None
    discarded: dict[Seat, Cards] = {}

    @property
    def just_taken(self) -> Cards:
        """The card that may not go straight back on the pile, if there is one."""
        return self.taken[-1:] if self.drawn in self.taken else ()

    @property
    def discards(self) -> Cards:
        return piles.without(self.held[self.turn], self.just_taken)

    @property
    def knock_count(self) -> int | None:
        """The deadwood with which the player on turn could knock, if they can."""
        if self.phase != "discard":
            return None
        least = least_after_discard(bits(self.held[self.turn]), bits(self.discards))
        return least if least <= self.limit else None

    @property
    def last_turn(self) -> bool:
        """Whether the hand is dead if the player who is to discard does not knock."""
        return len(self.stock) <= LAST_CARDS or len(self.taken) >= MOST_TAKES


class State(Seating, frozen=True):
    rules: Rules
    hand: Hand

    @property
    def winner(self) -> Seat | None:
        """Of the hand."""
        if not (showdown := self.hand.showdown):
            return None
        return self.left_of(self.hand.turn) if showdown.undercut else self.hand.turn
