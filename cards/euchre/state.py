"""A game of Euchre, and what one seat knows of it."""

from msgspec import Struct

from cards import piles
from cards.card import Cards
from cards.computers import Level, check_level
from cards.euchre.bidding import EUCHRE_PACK, TO_MAKE, TRICKS, Bidding
from cards.fixed_seats import Seating
from cards.seats import Seat
from cards.series import check_target
from cards.tricks.sight import Sight
from cards.tricks.trick import Trick


class Rules(Struct, frozen=True):
    target: int = 10
    stick_the_dealer: bool = False
    level: Level = "strong"
    hints: bool = True

    def __post_init__(self) -> None:
        check_target(self.target)
        check_level(self.level)


class State(Seating, frozen=True):
    rules: Rules
    bidding: Bidding
    hands: dict[Seat, Cards]
    kitty: Cards  # face down, under the upcard
    turn: Seat
    discard: Cards = ()  # the dealer's
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()

    @property
    def discarding(self) -> bool:
        return self.bidding.picked_up and not self.discard

    def taken(self, *seats: Seat) -> int:
        return sum(trick.taker(self.bidding.ranking) in seats for trick in self.tricks)

    @property
    def euchred(self) -> bool:
        return self.taken(*self.bidding.defenders) > TRICKS - TO_MAKE

    @property
    def gains(self) -> dict[Seat, int]:
        """Each seat's points for this hand, which are none until it has been played out."""
        gains, bidding = dict.fromkeys(self.order, 0), self.bidding
        if len(self.tricks) < TRICKS:
            return gains
        points = bidding.points(self.taken(*bidding.makers))
        scorers = bidding.makers if points > 0 else bidding.defenders
        return gains | dict.fromkeys(scorers, abs(points))

    def known(self, seat: Seat) -> "Known":
        ours, theirs = (self.rules.target - self.scores[s] for s in (seat, self.left_of(seat)))
        hand = self.bidding.ranking.sort(self.hands[seat])
        discard = self.discard if seat == self.dealer else ()
        return Known(
            self.rules.level,
            seat,
            hand,
            discard,
            self.bidding,
            self.tricks,
            self.trick,
            ours,
            theirs,
        )


class Known(Struct, frozen=True):
    """All that a computer or a hint goes by."""

    level: Level
    seat: Seat
    hand: Cards
    discard: Cards
    bidding: Bidding
    tricks: tuple[Trick, ...]
    trick: Trick
    we_need: int  # points, to win the game
    they_need: int

    @property
    def sight(self) -> Sight:
        """For the play of a card."""
        bidding, upcard = self.bidding, (self.bidding.upcard,)
        return Sight(
            self.seat,
            bidding.in_play,
            self.hand,
            bidding.ranking,
            self.tricks,
            self.trick,
            pack=piles.without(EUCHRE_PACK, self.discard if bidding.picked_up else upcard),
            held=((bidding.dealer, upcard),) if bidding.picked_up else (),
        )

    @property
    def sight_of_deal(self) -> Sight:
        """For a bid or the discard: all four hands as they were dealt, with the upcard aside."""
        bidding = self.bidding
        hand = tuple(card for card in self.hand if card != bidding.upcard)
        pack = piles.without(EUCHRE_PACK, [bidding.upcard])
        return Sight(self.seat, bidding.order, hand, bidding.ranking, pack=pack)
