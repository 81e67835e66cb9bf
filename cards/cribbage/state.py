"""A game of Cribbage, and what its rules allow."""

from msgspec import Struct, field
from msgspec.structs import replace

from cards.card import Card, Cards, sort_cards
from cards.computers import Level, check_level
from cards.cribbage.counting import LIMIT, ranks_of, total, value
from cards.fixed_seats import Seating, Side
from cards.seats import NO_SEAT, Seat
from cards.series import check_target

DISCARD, PLAY, SAY_GO = "discard", "play", "go"
PARTNERS_AT = 4
SKUNK, DOUBLE_SKUNK = 30, 60  # a loser is more than this far from the target


class Rules(Struct, frozen=True):
    target: int = 121
    level: Level = "strong"
    hints: bool = True

    def __post_init__(self) -> None:
        check_target(self.target)
        check_level(self.level)


def fanned(cards: Cards) -> Cards:
    return sort_cards(cards, by_rank=True, ace_high=False)


class Pile(Struct, frozen=True):
    """The cards of one count towards 31."""

    cards: Cards = ()
    seats: tuple[Seat, ...] = ()

    @property
    def total(self) -> int:
        return total(ranks_of(self.cards))


class Shown(Struct, frozen=True):
    """A hand or the crib, as it is counted in the show."""

    seat: Seat
    cards: Cards
    crib: bool = False


class State(Seating, frozen=True):
    """The pegs move as points are made. `scores` catches up with them when the hand ends."""

    rules: Rules
    front: dict[Seat, int]
    rear: dict[Seat, int]
    pack: Cards = ()
    hands: dict[Seat, Cards] = field(default_factory=dict)  # not yet played
    spare: Cards = ()  # dealt straight to the crib, for three players
    discards: dict[Seat, Cards] = field(default_factory=dict)
    starter: Card | None = None
    turn: Seat = NO_SEAT
    pile: Pile = Pile()
    piles: tuple[Pile, ...] = ()  # the counts that are over
    said_go: tuple[Seat, ...] = ()  # in this count
    too_much: dict[Seat, int] = field(default_factory=dict)  # a go showed all cards to be above it
    shown: tuple[Shown, ...] = ()

    @property
    def sides(self) -> tuple[Side, ...]:
        """Those who share a peg."""
        if len(self.order) == PARTNERS_AT:
            return self.partnerships
        return tuple((seat,) for seat in self.order)

    def side_of(self, seat: Seat) -> Side:
        return next(side for side in self.sides if seat in side)

    @property
    def each_discards(self) -> int:
        return 2 if len(self.order) == 2 else 1

    @property
    def to_discard(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.order if seat not in self.discards)

    @property
    def crib(self) -> Cards:
        return fanned(sum(self.discards.values(), self.spare))

    def played_by(self, seat: Seat) -> Cards:
        return tuple(
            card
            for pile in (*self.piles, self.pile)
            for card, player in zip(pile.cards, pile.seats, strict=True)
            if player == seat
        )

    def playable(self, seat: Seat) -> Cards:
        room = LIMIT - self.pile.total
        return tuple(card for card in self.hands[seat] if value(card.rank) <= room)

    def next_after(self, seat: Seat) -> Seat | None:
        """The next who has a card and has not said go, which may be `seat` again."""
        still_in = (s for s in self.after(seat) if self.hands[s] and s not in self.said_go)
        return next(still_in, None)

    @property
    def show(self) -> tuple[Shown, ...]:
        """In the order of counting."""
        hands = [Shown(seat, fanned(self.played_by(seat))) for seat in self.after(self.dealer)]
        return (*hands, Shown(self.dealer, self.crib, crib=True))

    def pegged(self, seat: Seat, points: int) -> "State":
        """The board ends at the target, so no score is higher."""
        if not points:
            return self
        side, hole = self.side_of(seat), self.front[seat]
        return replace(
            self,
            front=self.front | dict.fromkeys(side, min(hole + points, self.rules.target)),
            rear=self.rear | dict.fromkeys(side, hole),
        )

    @property
    def won(self) -> bool:
        return max(self.front.values()) >= self.rules.target
