"""What every game of tricks says and shows."""

from collections.abc import Sequence

from cards.card import CLUBS, DIAMONDS, HEARTS, SPADES, Card
from cards.game import Event
from cards.seats import Seat
from cards.text import Text, listed, who
from cards.tricks.ranking import Ranking
from cards.tricks.trick import Trick
from cards.view import Control, Group, Question

PLAY = Control("play", Text("Play a card"))
_FOLLOW = {
    SPADES: Text("Play a card. Spades were led."),
    HEARTS: Text("Play a card. Hearts were led."),
    DIAMONDS: Text("Play a card. Diamonds were led."),
    CLUBS: Text("Play a card. Clubs were led."),
}
_TRICK, _LAST_TRICK = Text.in_context("zone", "Trick"), Text("Last trick")


def play_question(seat: Seat, trick: Trick, ranking: Ranking) -> Question:
    text = _FOLLOW[trick.led(ranking)] if trick.cards else Text("Lead a card.")
    return Question("play", (seat,), text)


def plays(seat: Seat, card: Card) -> Event:
    return Event(Text("{player} plays {cards}.", player=who(seat), cards=listed([card])))


def takes_trick(seat: Seat) -> Event:
    return Event(Text("{player} takes the trick.", player=who(seat)))


def middle(trick: Trick, tricks: Sequence[Trick], ranking: Ranking) -> tuple[Group, ...]:
    """The trick in play, and beside it the last of the finished `tricks`."""
    groups = [Group(_TRICK, trick.cards, played_by=trick.seats)] if trick.cards else []
    for last in tricks[-1:]:
        taken = Text("taken by {player}", player=who(last.taker(ranking)))
        groups.append(Group(_LAST_TRICK, last.cards, note=taken, played_by=last.seats))
    return tuple(groups)
