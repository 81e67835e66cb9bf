"""A game of Hearts, and what its rules allow."""

from collections.abc import Iterable

from msgspec import Struct, field

from cards import piles
from cards.card import CLUBS, DIAMONDS, HEARTS, PACK, QUEEN, SPADES, Card, Cards
from cards.computers import Level, check_level
from cards.seats import NO_SEAT, Seat
from cards.series import Sitting, check_target
from cards.text import BLANK, Text
from cards.tricks.ranking import NO_TRUMPS
from cards.tricks.trick import Trick as Trick
from cards.tricks.trick import cards_in, follow_suit

BLACK_QUEEN = Card(QUEEN, SPADES)
ALL_POINTS = 26
PASSED = 3
_POINTS = {card.code: 1 for card in PACK if card.suit == HEARTS} | {BLACK_QUEEN.code: 13}
_SPARE = (Card(2, DIAMONDS), Card(2, CLUBS), Card(3, DIAMONDS), Card(3, CLUBS))


def left_out(players: int) -> Cards:
    """The low cards that are set aside so that the pack deals evenly."""
    return _SPARE[: len(PACK) % players]


def points(cards: Iterable[Card]) -> int:
    return sum([_POINTS.get(card.code, 0) for card in cards])


class Rules(Struct, frozen=True):
    target: int = 100
    level: Level = "strong"
    hints: bool = True

    def __post_init__(self) -> None:
        check_level(self.level)
        check_target(self.target)


class State(Sitting, frozen=True):
    rules: Rules
    hands: dict[Seat, Cards] = field(default_factory=dict)
    to_pass: tuple[Seat, ...] = ()
    passed: dict[Seat, Cards] = field(default_factory=dict)  # by giver; handed over all at once
    turn: Seat = NO_SEAT
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()
    taken: dict[Seat, int] = field(default_factory=dict)  # points in this hand

    @property
    def passing(self) -> tuple[str, int]:
        """Which way this hand's cards are passed, by name and in places clockwise."""
        players = len(self.hands)
        across = [] if players % 2 else [("across", players // 2)]
        rotation = [("left", 1), ("right", players - 1), *across, ("", 0)]
        return rotation[(self.number - 1) % len(rotation)]

    def receiver(self, giver: Seat) -> Seat:
        return piles.after(giver, self.hands)[self.passing[1] - 1]

    @property
    def played(self) -> Cards:
        return cards_in((*self.tricks, self.trick))

    @property
    def hearts_broken(self) -> bool:
        return any(card.suit == HEARTS for card in self.played)

    @property
    def opening_card(self) -> Card:
        clubs = NO_TRUMPS.of_suit(piles.without(PACK, left_out(len(self.hands))), CLUBS)
        return min(clubs, key=NO_TRUMPS.height)

    def playable(self, seat: Seat) -> tuple[Cards, Text]:
        """The cards that `seat` may play, and the rule that bars the rest."""
        hand = self.hands[seat]
        if self.trick.cards:
            following, rule = follow_suit(hand, self.trick, NO_TRUMPS)
            if rule:
                return following, rule
            if not self.tricks and (clean := tuple(card for card in hand if not points([card]))):
                return clean, Text(
                    "Play a card of yours that carries no points to the first trick."
                )
        elif not self.tricks:
            return (self.opening_card,), Text("The lowest club leads to the first trick.")
        elif not self.hearts_broken and (rest := tuple(c for c in hand if c.suit != HEARTS)):
            return rest, Text("Hearts are not broken yet, so lead from another of your suits.")
        return hand, BLANK

    @property
    def shooter(self) -> Seat | None:
        """Who has taken every point."""
        return next((seat for seat, taken in self.taken.items() if taken == ALL_POINTS), None)

    @property
    def penalties(self) -> dict[Seat, int]:
        if self.shooter:
            return {seat: ALL_POINTS - taken for seat, taken in self.taken.items()}
        return self.taken
