"""What a player does, and what a game offers them to do."""

from msgspec import Struct

from cards import piles
from cards.card import Card, Cards
from cards.errors import IllegalMove
from cards.seats import ANY_HAND, Seat
from cards.seats import HOST as HOST
from cards.wording import counted, listed

JOIN, LEAVE = "join", "leave"


class Move(Struct, frozen=True, omit_defaults=True):
    """A verb and its particulars. An empty `target` or `hand` means the first on offer."""

    verb: str
    cards: Cards = ()
    amount: int | None = None
    target: str = ""  # a zone, a seat, a suit: whatever tells a verb's choices apart
    hand: Seat = ANY_HAND  # for a player who holds several, by its seat
    text: str = ""
    agreed: frozenset[Seat] = frozenset()


class Pick(Struct, frozen=True):
    """From `fewest` to `most` of these cards."""

    among: Cards
    fewest: int = 1
    most: int = 1
    why_not: str = ""  # said of a card that is not among them; by default, that it is not held

    def check(self, cards: Cards) -> None:
        stray: Card | None = next((card for card in cards if card not in self.among), None)
        if stray and self.why_not:
            raise IllegalMove(f"You can't play {listed([stray])}. {self.why_not}")
        piles.without(self.among, cards)
        if not self.fewest <= len(cards) <= self.most:
            span = "" if self.fewest == self.most else f"{self.fewest} to "
            raise IllegalMove(f"Choose {span}{counted(self.most)}.")


class Amount(Struct, frozen=True):
    """A multiple of `step` from `least` to `most`."""

    least: int
    most: int
    step: int = 1
    suggested: tuple[tuple[str, int], ...] = ()  # labels and amounts that need no typing
    why_not: str = ""

    @property
    def rule(self) -> str:
        kind = "a number" if self.step == 1 else f"a multiple of {self.step}"
        return self.why_not or f"Choose {kind} from {self.least:,} to {self.most:,}."

    def check(self, amount: int | None) -> None:
        if amount is None or not self.least <= amount <= self.most or amount % self.step:
            raise IllegalMove(self.rule)


class Choice(Struct, frozen=True):
    """A move on offer, and what the player has still to say about it.

    Choices that share a verb differ in `target` or `hand`, and `label` tells them apart.
    """

    verb: str
    label: str = ""
    target: str = ""
    hand: Seat = ANY_HAND
    cards: Pick | None = None
    amount: Amount | None = None
    text: int = 0  # the longest text that it takes, if it takes one

    def covers(self, move: Move) -> bool:
        return (
            move.verb == self.verb
            and move.target in ("", self.target)
            and move.hand in (ANY_HAND, self.hand)
        )

    def check(self, move: Move) -> None:
        if self.cards:
            self.cards.check(move.cards)
        if self.amount:
            self.amount.check(move.amount)


class NeedsConsent(IllegalMove):
    """`move` becomes legal once these seats are among its `agreed`."""

    def __init__(self, seats: frozenset[Seat], wish: str, move: Move) -> None:
        super().__init__(f"Others must agree before you {wish}.")
        self.seats = seats
        self.wish = wish  # completes "Ann wants to …"
        self.move = move
