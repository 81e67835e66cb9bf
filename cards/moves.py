"""What a player does, and what a game offers them to do."""

from msgspec import Struct

from cards import piles
from cards.card import Card, Cards
from cards.errors import IllegalMove
from cards.seats import ANY_HAND, Seat
from cards.seats import HOST as HOST
from cards.text import BLANK, Text, card_count, data_of, digits, listed, sentences
from cards.text_data import Figure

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
    why_not: Text = BLANK  # said of a card that is not among them; by default, that it is not held

    def check(self, cards: Cards) -> None:
        stray: Card | None = next((card for card in cards if card not in self.among), None)
        if stray and self.why_not:
            raise IllegalMove(
                sentences(Text("You can't play {card}.", card=listed([stray])), self.why_not)
            )
        piles.without(self.among, cards)
        if self.fewest <= len(cards) <= self.most:
            return
        if self.fewest == self.most:
            raise IllegalMove(Text("Choose {cards}.", cards=card_count(self.most)))
        raise IllegalMove(
            Text.plural(
                "Choose {fewest} to {count} card.",
                "Choose {fewest} to {count} cards.",
                self.most,
                fewest=self.fewest,
            )
        )


class Amount(Struct, frozen=True):
    """A multiple of `step` from `least` to `most`."""

    least: int
    most: int
    step: int = 1
    suggested: tuple[tuple[Text, int], ...] = ()  # labels and amounts that need no typing
    why_not: Text = BLANK

    @property
    def rule(self) -> Text:
        if self.why_not:
            return self.why_not
        if self.step == 1:
            return Text("Choose a number from {least} to {most}.", least=self.least, most=self.most)
        return Text(
            "Choose a multiple of {step} from {least} to {most}.",
            step=digits(self.step),
            least=self.least,
            most=self.most,
        )

    @property
    def offers(self) -> tuple[tuple[Text, int], ...]:
        """The suggested amounts, each with a label that shows it: "60", "Pot (60)"."""
        return tuple((_showing(amount, label), amount) for label, amount in self.suggested)

    def check(self, amount: int | None) -> None:
        if amount is None or not self.least <= amount <= self.most or amount % self.step:
            raise IllegalMove(self.rule)


def _showing(amount: int, label: Text) -> Text:
    if isinstance(data_of(label), int | Figure):
        return label
    return Text("{label} ({amount})", label=label, amount=amount)


class Choice(Struct, frozen=True):
    """A move on offer, and what the player has still to say about it.

    Choices that share a verb differ in `target` or `hand`, and `label` tells them apart.
    """

    verb: str
    label: Text = BLANK
    target: str = ""
    hand: Seat = ANY_HAND
    cards: Pick | None = None
    amount: Amount | None = None
    text: int = 0  # the longest text that it takes, if it takes one
    warning: Text = BLANK  # what the player should know first, and then confirm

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


class Plan(Struct, frozen=True):
    """A move made in advance. It stands for as long as its `name` and `terms` are on offer.

    The `move` is that of the latest offer, so one plan may be "check, or else fold".
    """

    name: str
    label: Text
    move: Move
    terms: str  # what it was agreed on; short and without "|", to fit in a button's id


class NeedsConsent(IllegalMove):
    """`move` becomes legal once these seats are among its `agreed`."""

    def __init__(self, seats: frozenset[Seat], wish: Text, move: Move) -> None:
        super().__init__(Text("Others must agree first."))
        self.seats = seats
        self.wish = wish  # "Ann wants to gather everyone's cards."
        self.move = move
