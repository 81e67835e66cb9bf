"""The question "Who's in?", with which every refereed game opens."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cards import IllegalMove
from cards.fair import Shuffler
from cards.game import Event, Game, Step
from cards.moves import JOIN, Choice, Move
from cards.pace import Wait
from cards.seats import Seat
from cards.text import BLANK, Text, who
from cards.view import Control, Place, Question, View

DEAL, SIT_OUT = "start", "sit-out"


class State(Struct, frozen=True):
    starter: Seat
    seats: tuple[Seat, ...]
    ready: bool = False  # Deal has been pressed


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
        return (Choice(DEAL), Choice(SIT_OUT)) if seat == state.starter else [Choice(SIT_OUT)]

    def open_verbs(self, state: State, view: View) -> set[str]:
        return {DEAL, SIT_OUT}

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        if seat not in state.seats:
            return super().refusal(state, seat, move)
        return Text("The game begins when {player} presses Deal.", player=who(state.starter))

    def view(self, state: State, seat: Seat | None = None) -> View:
        fewest = self._game.fewest
        short = Text("Computers fill up to {fewest} seats", fewest=fewest)
        return View(
            self._game.title,
            self.describe(state.starter),
            short if len(state.seats) < fewest else BLANK,
            places=tuple(Place(each, note=Text.in_context("lobby", "in")) for each in state.seats),
            question=self.question(state),
            controls=(
                Control(DEAL, Text.in_context("verb", "Deal")),
                Control(SIT_OUT, Text("Sit out")),
            ),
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
        return Step(replace(state, seats=tuple(sorted((*state.seats, seat)))))

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        return Step(replace(state, seats=tuple(other for other in state.seats if other != seat)))

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if move.verb == DEAL:
            return Step(replace(state, ready=True))
        sits_out = Event(Text("{player} sits this game out.", player=who(seat)))
        return Step(self.leave(state, seat, shuffler).state, (sits_out,))
