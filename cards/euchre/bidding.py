"""How trumps are made, and what the hand is then worth. All of it is public."""

from msgspec import Struct
from msgspec.structs import replace

from cards.card import PACK, SUIT_NAMES, SUITS, Card
from cards.moves import Move
from cards.seats import Seat
from cards.tricks.ranking import Ranking

EUCHRE_PACK = tuple(card for card in PACK if card.high_rank >= 9)
PLAYERS, TRICKS, TO_MAKE = 4, 5, 3
ORDER, ALONE, NAME, PASS = "order", "alone", "name", "pass"


class Bid(Struct, frozen=True):
    """With no suit, a pass."""

    trump: str = ""
    alone: bool = False


NO_BID = Bid()


class Bidding(Struct, frozen=True):
    order: tuple[Seat, ...]  # from the dealer's left
    upcard: Card
    stick_the_dealer: bool
    passes: int = 0
    bid: Bid = NO_BID

    @property
    def dealer(self) -> Seat:
        return self.order[-1]

    @property
    def bidder(self) -> Seat:
        """Whose turn it is, and afterwards who made trumps."""
        return self.order[self.passes % PLAYERS]

    def partner(self, seat: Seat) -> Seat:
        return self.order[self.order.index(seat) - 2]

    @property
    def first_round(self) -> bool:
        return self.passes < PLAYERS

    @property
    def stuck(self) -> bool:
        return self.stick_the_dealer and self.passes == 2 * PLAYERS - 1

    @property
    def thrown_in(self) -> bool:
        return self.passes == 2 * PLAYERS

    @property
    def is_open(self) -> bool:
        return not (self.bid.trump or self.thrown_in)

    @property
    def suits(self) -> tuple[str, ...]:
        """Those that may be made trumps: first the upcard's, and then any other."""
        return tuple([suit for suit in SUITS if (suit == self.upcard.suit) == self.first_round])

    @property
    def bids(self) -> list[Bid]:
        bids = [Bid(suit, alone) for alone in (False, True) for suit in self.suits]
        return bids if self.stuck else [*bids, NO_BID]

    def move_for(self, bid: Bid) -> Move:
        if not bid.trump:
            return Move(PASS)
        if self.first_round:
            return Move(ALONE if bid.alone else ORDER)
        return Move(NAME, target=SUIT_NAMES[bid.trump] + ("-alone" if bid.alone else ""))

    def bid_in(self, move: Move) -> Bid:
        named = Move(move.verb, target=move.target)
        return next(bid for bid in self.bids if self.move_for(bid) == named)

    def after(self, bid: Bid) -> "Bidding":
        return replace(self, bid=bid) if bid.trump else replace(self, passes=self.passes + 1)

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.bid.trump, bowers=bool(self.bid.trump))

    @property
    def makers(self) -> tuple[Seat, ...]:
        return self.order[self.passes % 2 :: 2]

    @property
    def defenders(self) -> tuple[Seat, ...]:
        return self.order[1 - self.passes % 2 :: 2]

    @property
    def in_play(self) -> tuple[Seat, ...]:
        """The first of them leads. A lone maker's partner sits out."""
        if not self.bid.alone:
            return self.order
        partner = self.partner(self.bidder)
        return tuple([seat for seat in self.order if seat != partner])

    @property
    def picked_up(self) -> bool:
        """Whether the dealer takes the upcard. One who sits out has no use for it."""
        return bool(self.bid.trump) and self.first_round and self.dealer in self.in_play

    def points(self, tricks: int) -> int:
        """For the makers who take so many tricks or, below zero, for the defenders."""
        if tricks < TO_MAKE:
            return -2
        if tricks < TRICKS:
            return 1
        return 4 if self.bid.alone else 2
