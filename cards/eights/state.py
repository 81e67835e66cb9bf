"""A game of Crazy Eights, and what its rules allow."""

from collections.abc import Iterable

from msgspec import Struct

from cards import piles
from cards.card import ACE, CLUBS, DIAMONDS, HEARTS, QUEEN, SPADES, Card, Cards
from cards.seats import Seat
from cards.series import Sitting, check_target

WILD, SKIP, REVERSE, DRAW_TWO = 8, QUEEN, ACE, 2
# Without a limit, players who keep drawing and playing could make a hand last for ever.
MOST_RECYCLES = 3
# The verbs that call a suit. Buttons hold them, so they are the same in every language.
SUIT_VERBS = {SPADES: "spades", HEARTS: "hearts", DIAMONDS: "diamonds", CLUBS: "clubs"}


def value(cards: Iterable[Card]) -> int:
    return sum([50 if card.rank == WILD else min(card.rank, 10) for card in cards])


class Rules(Struct, frozen=True):
    target: int = 100
    skip: bool = False
    reverse: bool = False
    draw_two: bool = False

    def __post_init__(self) -> None:
        check_target(self.target)

    def attacks(self, card: Card) -> bool:
        """Whether `card` keeps the next player from an ordinary turn."""
        effects = {SKIP: self.skip, REVERSE: self.reverse, DRAW_TWO: self.draw_two}
        return effects.get(card.rank, False)


class Hand(Struct, frozen=True):
    """One deal, from the first card turned up until someone is out."""

    held: dict[Seat, Cards]
    pack: Cards
    pile: Cards  # top first
    suit: str  # to follow: the top card's, or the one called
    dealer: Seat
    turn: Seat
    clockwise: bool = True
    calling: bool = False  # the player on turn has played an eight
    drawn: bool = False  # the player on turn has had their card
    owed: int = 0  # cards to draw for the twos just played
    stuck: tuple[Seat, ...] = ()  # who has passed with nothing to draw, since the last card moved
    recycles: int = 0
    gains: dict[Seat, int] = {}  # the winners' points, once the hand is over

    def next_after(self, seat: Seat) -> Seat:
        others = piles.after(seat, self.held.keys() - {seat})
        return others[0 if self.clockwise else -1]

    @property
    def can_recycle(self) -> bool:
        return len(self.pile) > 1 and self.recycles < MOST_RECYCLES

    @property
    def can_draw(self) -> bool:
        return not self.drawn and (bool(self.pack) or self.can_recycle)

    @property
    def playable(self) -> Cards:
        cards = self.held[self.turn]
        if self.owed:
            return tuple(card for card in cards if card.rank == DRAW_TWO)
        ranks = (WILD, self.pile[0].rank)
        return tuple(card for card in cards if card.suit == self.suit or card.rank in ranks)

    @property
    def blocked(self) -> bool:
        return self.held.keys() <= set(self.stuck)

    def winnings(self) -> dict[Seat, int]:
        """The lightest hand, which is an empty one unless play is blocked, wins the difference."""
        values = {seat: value(cards) for seat, cards in self.held.items()}
        least = min(values.values())
        prize = sum(each - least for each in values.values())
        return {seat: prize for seat, each in values.items() if each == least}


class State(Sitting, frozen=True):
    rules: Rules
    hand: Hand
