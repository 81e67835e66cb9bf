"""A game of Spades, and what its rules allow."""

from msgspec import Struct, field

from cards import piles
from cards.card import SPADES, Cards
from cards.computers import Level, check_level
from cards.fixed_seats import Seating, Side
from cards.seats import NO_SEAT, Seat
from cards.series import check_target
from cards.spades.scoring import BLIND_NIL_GAP, TRICKS, Account, Bid
from cards.text import Text
from cards.tricks.ranking import Ranking
from cards.tricks.trick import Trick, cards_in, follow_suit

RANKING = Ranking(SPADES)
BID, BLIND, LOOK = "bid", "blind", "look"


class Rules(Struct, frozen=True):
    target: int = 500
    blind_nil: bool = False
    level: Level = "strong"
    hints: bool = True

    def __post_init__(self) -> None:
        check_target(self.target)
        check_level(self.level)


class State(Seating, frozen=True):
    rules: Rules
    bags: dict[Seat, int]  # of the seat's side
    hands: dict[Seat, Cards] = field(default_factory=dict)
    face_down: tuple[Seat, ...] = ()  # who may still bid blind, and so has not seen their cards
    bids: dict[Seat, Bid] = field(default_factory=dict)
    turn: Seat = NO_SEAT
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()
    taken: dict[Seat, int] = field(default_factory=dict)
    accounts: tuple[Account, ...] = ()  # of each partnership, once the hand is scored

    @property
    def bidding(self) -> bool:
        return len(self.bids) < len(self.order)

    @property
    def spades_broken(self) -> bool:
        return any(card.suit == SPADES for card in cards_in((*self.tricks, self.trick)))

    def contract(self, side: Side) -> int:
        return sum([self.bids[seat].tricks for seat in side if seat in self.bids])

    def taken_by(self, side: Side) -> int:
        return sum([self.taken[seat] for seat in side])

    def highest_bid(self, seat: Seat) -> int:
        """Two partners cannot bid more tricks than there are."""
        return TRICKS - self.contract((self.opposite(seat),))

    def may_bid_blind(self, seat: Seat) -> bool:
        behind = self.scores[self.left_of(seat)] - self.scores[seat]
        return self.rules.blind_nil and behind >= BLIND_NIL_GAP

    def playable(self, seat: Seat) -> tuple[Cards, Text]:
        """The cards that `seat` may play, and the rule that bars the rest."""
        hand = self.hands[seat]
        leads_too_soon = not self.trick.cards and not self.spades_broken
        if leads_too_soon and (rest := piles.without(hand, RANKING.of_suit(hand, SPADES))):
            return rest, Text("Spades are not broken yet, so lead from another of your suits.")
        return follow_suit(hand, self.trick, RANKING)

    @property
    def settled(self) -> bool:
        """Whether no trick can change the score: both sides are set, and no nil is at stake."""
        left = TRICKS - len(self.tricks)
        return all(
            self.taken_by(side) + left < self.contract(side) for side in self.partnerships
        ) and not any(bid.nil and not self.taken[seat] for seat, bid in self.bids.items())
