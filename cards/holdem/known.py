"""What one seat has seen of a hand of Hold'em: all that a computer or a hint works from."""

from msgspec import Struct

from cards.card import Cards
from cards.computers import Level
from cards.holdem import showdown
from cards.holdem.showdown import Pot
from cards.holdem.state import Action, Hand
from cards.seats import Seat


class Opponent(Struct, frozen=True):
    seat: Seat
    stack: int
    bet: int


class Known(Struct, frozen=True):
    level: Level
    cards: Cards
    board: Cards
    stack: int
    bet: int
    pot: int  # without chips that this stack cannot cover, which are not there to be won
    pots: tuple[Pot, ...]  # those that this seat plays for
    to_match: int
    to_call: int
    big_blind: int
    opponents: tuple[Opponent, ...]  # who are still in
    behind: int  # how many of them are yet to act in this round
    acts_last: bool  # from the flop on
    actions: tuple[Action, ...]

    @property
    def price(self) -> float:
        """The share of the pot that a call must win to break even."""
        return self.to_call / (self.pot + self.to_call)

    @property
    def most_at_stake(self) -> int:
        """The highest bet that this seat could make and an opponent could match."""
        return min(self.bet + self.stack, max(each.bet + each.stack for each in self.opponents))


def known(hand: Hand, seat: Seat, level: Level) -> Known:
    player, bettors = hand.players[seat], hand.bettors
    others = [Opponent(at, each.stack, each.bet) for at, each in hand.live.items() if at != seat]
    return Known(
        level,
        player.cards,
        hand.board,
        player.stack,
        player.bet,
        sum(min(other.spent, player.spent + player.stack) for other in hand.players.values()),
        tuple(pot for pot in showdown.pots_so_far(hand) if seat in pot.seats),
        hand.to_match,
        hand.to_call(seat),
        hand.big_blind,
        tuple(sorted(others, key=lambda each: each.seat)),
        behind=len([other for other in hand.to_act if other != seat]),
        acts_last=[each for each in hand.order if each in bettors][-1:] == [seat],
        actions=hand.actions,
    )
