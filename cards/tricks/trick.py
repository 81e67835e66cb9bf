"""One trick: following suit, whose turn it is, and who takes it."""

from collections.abc import Sequence

from msgspec import Struct

from cards.card import Card, Cards
from cards.game import Forced
from cards.moves import Move
from cards.names import suit_name
from cards.seats import Seat
from cards.text import BLANK, Text, listed, sentences
from cards.tricks.ranking import NO_TRUMPS, Ranking


class Trick(Struct, frozen=True):
    cards: Cards = ()
    seats: tuple[Seat, ...] = ()

    def led(self, ranking: Ranking) -> str:
        """The suit to follow, or "" before the lead."""
        return ranking.suit(self.cards[0]) if self.cards else ""

    def top(self, ranking: Ranking) -> Card:
        """The card that is winning."""
        best = self.cards[0]
        for card in self.cards[1:]:
            if ranking.beats(card, best):
                best = card
        return best

    def taker(self, ranking: Ranking) -> Seat:
        return self.seats[self.cards.index(self.top(ranking))]

    @property
    def best(self) -> Card:
        """With no trumps."""
        return self.top(NO_TRUMPS)

    @property
    def winner(self) -> Seat:
        """With no trumps."""
        return self.taker(NO_TRUMPS)


class Played(Struct, frozen=True):
    """How things stand after a card."""

    trick: Trick  # in play, so empty if the card finished one
    finished: tuple[Trick, ...]  # that one, if so, to add to the hand's tricks
    turn: Seat  # who plays next, which is then its taker


def play_card(
    trick: Trick, seat: Seat, card: Card, order: Sequence[Seat], ranking: Ranking
) -> Played:
    """`order` is the seats in play, clockwise."""
    trick = Trick((*trick.cards, card), (*trick.seats, seat))
    if len(trick.cards) < len(order):
        return Played(trick, (), order[(order.index(seat) + 1) % len(order)])
    return Played(Trick(), (trick,), trick.taker(ranking))


def follow_suit(hand: Cards, trick: Trick, ranking: Ranking) -> tuple[Cards, Text]:
    """The cards that may be played, and the rule that bars the rest. It is blank if none does."""
    suit = trick.led(ranking)
    following = ranking.of_suit(hand, suit)
    if not following:
        return hand, BLANK
    rule = Text("Follow suit with one of your {suit}.", suit=suit_name(suit))
    for card in (trick.cards[0], *hand):
        if ranking.suit(card) != card.suit and suit in (card.suit, ranking.trump):
            bower = Text("{card} is the left bower, so it counts as a trump.", card=listed([card]))
            rule = sentences(rule, bower)
    return following, rule


def last_card(hand: Cards) -> Forced | None:
    return Forced(Move("play", hand)) if len(hand) == 1 else None


def cards_in(tricks: Sequence[Trick]) -> Cards:
    return tuple([card for trick in tricks for card in trick.cards])
