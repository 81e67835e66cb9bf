"""What one viewer may see. A hidden card is absent from it: only its back is counted."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from cards.card import Cards
from cards.pace import Pace, Wait
from cards.seats import NO_SEAT, Seat
from cards.text import BLANK, Text

Outcome = Literal["", "win", "loss", "push"]


class Group(Struct, frozen=True):
    """Cards that lie together: a hand, a meld, the pack."""

    label: Text = BLANK
    cards: Cards = ()  # face up, in the order in which they lie
    hidden: int = 0  # how many more lie face down
    note: Text = BLANK  # a few words: "19 · bet 20", "bust"
    stacked: bool = False  # squared up, so only the top card and a count show
    played_by: tuple[Seat, ...] = ()  # a seat for each face-up card, then each face-down one
    outcome: Outcome = ""  # colours the note, which says the same in words
    active: bool = False  # the one in play, of a seat's several hands
    seat: Seat = NO_SEAT  # which of a viewer's several private hands it belongs to
    upside_down: tuple[int, ...] = ()  # places in `cards`; the note says the same in words


class Place(Struct, frozen=True):
    """A seat and what lies in front of it."""

    seat: Seat
    groups: tuple[Group, ...] = ()
    note: Text = BLANK  # a few words: "score 12", "980 · button"
    held_by: Seat = NO_SEAT  # the seat that plays this hand, if it is an extra one
    on_turn: bool = False
    side: int = 0  # 1 or 2 for partners, whose places are then listed clockwise


class Peg(Struct, frozen=True):
    """One side's track on a pegboard."""

    seats: tuple[Seat, ...]
    score: int
    behind: int  # where the rear peg stands: the score before the last points


class Pegboard(Struct, frozen=True):
    holes: int
    pegs: tuple[Peg, ...]


class Control(Struct, frozen=True):
    """A button on the table. A game keeps them in the same order while it asks the same thing."""

    verb: str
    label: Text
    secret: bool = False  # whether it applies depends on hidden cards, so it is never greyed out
    repeats: bool = False  # whoever makes this move will want it offered again


class Question(Struct, frozen=True):
    """What the game is waiting for. The same `kind` is the same question asked again."""

    kind: str
    seats: tuple[Seat, ...]
    text: Text  # follows the names of those asked: "Hit?"
    yes: str = ""  # the verbs that 🇾 and 🇳 stand for, if they answer it
    no: str = ""
    seconds: int = 0  # what `wait` lasts at the usual pace; 0 for a turn
    optional: bool = False  # silence does not show that a player is away
    menu: str = ""  # a verb whose choices are no secret, and stand on the table
    wait: Wait = Wait.TURN
    yes_label: Text = BLANK  # what a yes does, if its control does not say it all

    def __post_init__(self) -> None:
        if self.wait != Wait.TURN and not self.seconds:
            force_setattr(self, "seconds", Pace().seconds(self.wait))


class View(Struct, frozen=True):
    title: Text
    rules: Text = BLANK  # a line or a few
    status: Text = BLANK  # "Round 3", "Pot 120", "Trumps: `♥`"
    middle: tuple[Group, ...] = ()
    places: tuple[Place, ...] = ()
    hands: tuple[Group, ...] = ()  # what this viewer alone may see; `places` shows its backs
    question: Question | None = None
    controls: tuple[Control, ...] = ()
    more: tuple[Control, ...] = ()  # the rarer ones, behind a button of their own
    ace_high: bool = True  # how `hands` are best sorted
    known: Any = None  # what else the viewer knows, in the game's own terms, for a computer player
    verdict: Text = BLANK  # once the game is over: who won
    standings: tuple[Text, ...] = ()  # and a line for each who played, best first
    arranged: bool = False  # `hands` and the cards on offer are in the order in which to show them
    pegboard: Pegboard | None = None
