"""The question "Who's in?", with which every refereed game opens."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cards import IllegalMove
from cards.fair import Shuffler
from cards.game import Event, Game, Step
from cards.moves import JOIN, Choice, Move
from cards.pace import Wait
from cards.seats import NO_SEAT, Seat
from cards.series import other_than
from cards.text import BLANK, Text, dotted, who
from cards.view import Control, Place, Question, View

DEAL, SIT_OUT, PARTNER = "start", "sit-out", "partner"
DRAW = "draw"  # in place of a partner's seat


class State(Struct, frozen=True):
    starter: Seat
    seats: tuple[Seat, ...]
    ready: bool = False  # Deal has been pressed
    partners: tuple[
        Seat, ...
    ] = ()  # one pair, which settles the other; NO_SEAT is a computer to come


class Lobby(Game[State, Seat]):
    """Its rules are no more than who started it."""

    name = "lobby"
    title = Text("Who's in?")
    help = BLANK
    state_type = State

    def __init__(self, game: Game[Any, Any], rules: Any) -> None:
        self._game = game
        self._rules = rules

    def describe(self, rules: Seat) -> Text:
        return self._game.describe(self._rules)

    def start(self, rules: Seat, seats: Sequence[Seat], shuffler: Shuffler) -> Step[State]:
        """The starter is in, and as many of the others as the game takes, in the order given."""
        wanting = [rules, *(seat for seat in seats if seat != rules)]
        return Step(State(rules, tuple(sorted(wanting[: self._game.most]))))

    def players(self, state: State) -> tuple[Seat, ...]:
        return state.seats

    def question(self, state: State) -> Question:
        text = Text("Who's in? Then {player} presses Deal.", player=who(state.starter))
        yes = Text("Join (for {player}, Deal)", player=who(state.starter))
        return Question("lobby", (), text, JOIN, SIT_OUT, wait=Wait.LOBBY, yes_label=yes)

    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        if seat not in state.seats:
            return ()
        deal = [Choice(DEAL)] if seat == state.starter else []
        return [*deal, Choice(SIT_OUT), *self._partner_choices(state, seat)]

    def _has_partners(self, state: State) -> bool:
        return max(len(state.seats), self._game.fewest) == self._game.partners_at

    def _partner_choices(self, state: State, seat: Seat) -> list[Choice]:
        if not self._has_partners(state):
            return []
        others = [Choice(PARTNER, who(each), str(each)) for each in other_than(seat, state.seats)]
        if len(state.seats) < self._game.fewest:
            others.append(Choice(PARTNER, Text("A computer"), str(NO_SEAT)))
        return [*others, Choice(PARTNER, Text("Draw for partners"), DRAW)]

    def open_verbs(self, state: State, view: View) -> set[str]:
        return {DEAL, SIT_OUT, PARTNER}

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        if seat not in state.seats:
            return super().refusal(state, seat, move)
        return Text("The game begins when {player} presses Deal.", player=who(state.starter))

    def view(self, state: State, seat: Seat | None = None) -> View:
        fewest = self._game.fewest
        short = Text("Computers fill up to {fewest} seats", fewest=fewest)
        controls = [
            Control(DEAL, Text.in_context("verb", "Deal")),
            Control(SIT_OUT, Text("Sit out")),
        ]
        partners = BLANK
        if self._has_partners(state):
            controls.append(Control(PARTNER, Text("Choose a partner")))
            partners = _partners_words(state.partners)
        return View(
            self._game.title,
            self.describe(state.starter),
            dotted(short if len(state.seats) < fewest else BLANK, partners),
            places=tuple(Place(each, note=Text.in_context("lobby", "in")) for each in state.seats),
            question=self.question(state),
            controls=tuple(controls),
        )

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        if len(state.seats) >= self._game.most:
            raise IllegalMove(
                Text(
                    "{game} is full, with {most} players.",
                    game=self._game.title,
                    most=self._game.most,
                )
            )
        return Step(self._with_seats(state, tuple(sorted((*state.seats, seat)))))

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        return Step(self._with_seats(state, other_than(seat, state.seats)))

    def _with_seats(self, state: State, seats: tuple[Seat, ...]) -> State:
        """A choice of partners falls when one of them is gone."""
        to_come = [NO_SEAT] if len(seats) < self._game.fewest else []
        stands = set(state.partners) <= {*seats, *to_come}
        return replace(state, seats=seats, partners=state.partners if stands else ())

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if move.verb == DEAL:
            return Step(replace(state, ready=True))
        if move.verb == PARTNER:
            pair = () if move.target == DRAW else (seat, Seat(int(move.target)))
            return Step(replace(state, partners=pair), (Event(_choice_words(seat, pair)),))
        sits_out = Event(Text("{player} sits this game out.", player=who(seat)))
        return Step(self.leave(state, seat, shuffler).state, (sits_out,))


def _partners_words(pair: tuple[Seat, ...]) -> Text:
    if not pair:
        return Text("Partners will be drawn")
    if pair[1] == NO_SEAT:
        return Text("{player} plays with a computer", player=who(pair[0]))
    return Text("{player} plays with {partner}", player=who(pair[0]), partner=who(pair[1]))


def _choice_words(seat: Seat, pair: tuple[Seat, ...]) -> Text:
    if not pair:
        return Text("{player} leaves partners to a draw.", player=who(seat))
    if pair[1] == NO_SEAT:
        return Text("{player} chooses a computer as partner.", player=who(seat))
    return Text("{player} chooses {partner} as partner.", player=who(seat), partner=who(pair[1]))


def partners_opposite(state: State, seats: Sequence[Seat], shuffler: Shuffler) -> list[Seat]:
    """Four `seats` in playing order. The last of them is a computer's, if one has just come."""
    first, *others = sorted(seats)
    pair = {seat or seats[-1] for seat in state.partners}
    if not pair:  # on a copy, so that a seed gives the same decks however partners came about
        pair = {first, others[copy(shuffler).permutation(len(others))[0]]}
    partner = next(seat for seat in others if (seat in pair) == (first in pair))
    left, right = other_than(partner, others)
    return [first, left, partner, right]
