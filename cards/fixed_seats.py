"""Games to a target score that keep the same seats throughout, alone or in two partnerships."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TypeVar

from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.game import Rules, Step
from cards.seats import Seat
from cards.series import Series, Sitting, score_sheet, winners
from cards.text import Text, digits, joined, sentences, separated, who

Side = tuple[Seat, ...]
State = TypeVar("State", bound=Sitting)


class Seating(Sitting, frozen=True, kw_only=True):
    """Each of two partners has their side's score."""

    order: tuple[Seat, ...]  # clockwise, which for partners need not be by number

    @property
    def dealer(self) -> Seat:
        """The last seat deals first, so that the first seat plays first."""
        return self.order[(self.number - 2) % len(self.order)]

    def after(self, seat: Seat) -> tuple[Seat, ...]:
        """Everyone from the left of `seat`, which comes last."""
        left = self.order.index(seat) + 1
        return (*self.order[left:], *self.order[:left])

    def left_of(self, seat: Seat) -> Seat:
        return self.after(seat)[0]

    def opposite(self, seat: Seat) -> Seat:
        return self.after(seat)[1]

    @property
    def partnerships(self) -> tuple[Side, Side]:
        """Of four players."""
        return self.order[0::2], self.order[1::2]


def side_name(side: Side) -> Text:
    return joined(map(who, side))


def side_tally(scores: Mapping[Seat, int], sides: tuple[Side, ...]) -> Text:
    each = [
        Text("{player}: {score}", player=side_name(side), score=scores[side[0]]) for side in sides
    ]
    return separated("; ", each)


class FixedSeats(Series[State, Rules]):
    """Nobody joins such a game, and a table has a computer play on for whoever leaves it."""

    needs_every_seat = True

    @abstractmethod
    def short_of_target(self, state: State) -> bool: ...

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        if not state.seats:
            return super().join(state, seat, shuffler)
        raise IllegalMove(
            Text("This game of {game} is under way. You can join the next one.", game=self.title)
        )

    def withdraw(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        return self.end_game(state, shuffler)

    def verdict(self, state: State) -> Text:
        if self.short_of_target(state):
            return sentences(Text("It ended early."), score_sheet(state.scores))
        standings = self.standings(state).values()
        best = max(standings, key=lambda standing: self.merit(state, standing))
        return winners(state.scores, best.score)


def dealt(state: Seating) -> Text:
    return Text(
        "{player} deals hand {number}.", player=who(state.dealer), number=digits(state.number)
    )
