"""The question "Who's in?", with which every refereed game opens."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cards.fair import Shuffler
from cards.game import Event, Game, Step
from cards.moves import JOIN, Choice, Move
from cards.seats import Seat
from cards.view import Control, Place, Question, View
from cards.wording import who

DEAL, SIT_OUT = "start", "sit-out"
WAIT_SECONDS = 600


class Rules(Struct, frozen=True):
    """The game to come."""

    title: str
    line: str
    fewest: int
    starter: Seat


class State(Struct, frozen=True):
    rules: Rules
    seats: tuple[Seat, ...]
    ready: bool = False  # Deal has been pressed


class Lobby(Game[State, Rules]):
    name = "lobby"
    title = "Who's in?"
    help = ""
    state_type = State
    rules_type = Rules

    def describe(self, rules: Rules) -> str:
        return rules.line

    def start(self, rules: Rules, seats: Sequence[Seat], shuffler: Shuffler) -> Step[State]:
        return Step(State(rules, tuple(sorted(seats))))

    def players(self, state: State) -> tuple[Seat, ...]:
        return state.seats

    def question(self, state: State) -> Question:
        text = f"Who's in? Then {who(state.rules.starter)} presses Deal."
        return Question("lobby", (), text, JOIN, SIT_OUT, WAIT_SECONDS)

    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        if seat not in state.seats:
            return ()
        return (Choice(DEAL), Choice(SIT_OUT)) if seat == state.rules.starter else [Choice(SIT_OUT)]

    def open_verbs(self, state: State, view: View) -> set[str]:
        return {DEAL, SIT_OUT}

    def refusal(self, state: State, seat: Seat, move: Move) -> str:
        if seat not in state.seats:
            return super().refusal(state, seat, move)
        return f"The game begins when {who(state.rules.starter)} presses Deal."

    def view(self, state: State, seat: Seat | None = None) -> View:
        short = state.rules.fewest > len(state.seats)
        return View(
            state.rules.title,
            state.rules.line,
            f"Computers fill up to {state.rules.fewest} seats" if short else "",
            places=tuple(Place(each, note="in") for each in state.seats),
            question=self.question(state),
            controls=(Control(DEAL, "Deal"), Control(SIT_OUT, "Sit out")),
        )

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        return Step(replace(state, seats=tuple(sorted((*state.seats, seat)))))

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        return Step(replace(state, seats=tuple(other for other in state.seats if other != seat)))

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if move.verb == DEAL:
            return Step(replace(state, ready=True))
        sits_out = Event(f"{who(seat)} sits this game out.")
        return Step(self.leave(state, seat, shuffler).state, (sits_out,))
