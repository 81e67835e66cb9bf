"""What games of many hands share: who is in, the score, and the pause between hands."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.game import Advice, Event, Game, Problem, Rules, Step, Tally
from cards.moves import JOIN, Choice, Move
from cards.pace import Wait
from cards.result import Ending, Standing
from cards.seats import Seat
from cards.text import BLANK, Text, digits, joined, sentences, separated, who
from cards.view import Control, Question, View

NEXT, QUIT, SILENCE = "next", "quit", "silence"
HIGHEST_TARGET = 1000


class Sitting(Struct, frozen=True, kw_only=True):
    """The part of a state that outlasts a hand."""

    seats: tuple[Seat, ...]  # who is dealt in next; nobody, once the game is over
    scores: dict[Seat, int]  # points or chips
    number: int = 1  # of the hand
    undecided: tuple[Seat, ...] = ()  # asked "Next hand?"
    leavers: dict[Seat, int] = {}  # their scores, until somebody joins the seat

    @property
    def playing(self) -> bool:
        return bool(self.seats) and not self.undecided

    def score_at(self, seat: Seat) -> int:
        """Of whoever is in `seat`, or was the last to leave it."""
        return self.scores[seat] if seat in self.scores else self.leavers[seat]

    @property
    def standings(self) -> dict[Seat, int]:
        """The scores of those who are still in."""
        return {seat: self.scores[seat] for seat in self.seats}


State = TypeVar("State", bound=Sitting)


def check_target(target: int) -> None:
    if not 1 <= target <= HIGHEST_TARGET:
        raise IllegalMove(Text("Play to a score from 1 to {most}.", most=HIGHEST_TARGET))


def other_than(seat: Seat, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)


def hand_number(number: int) -> Text:
    return Text.in_context("deal", "Hand {number}", number=digits(number))


def tally(scores: Mapping[Seat, int]) -> Text:
    each = [
        Text("{player}: {score}", player=who(seat), score=scores[seat]) for seat in sorted(scores)
    ]
    return separated(", ", each)


def score_sheet(scores: Mapping[Seat, int]) -> Text:
    return Text("The scores are {scores}.", scores=tally(scores))


def winners(scores: Mapping[Seat, int], best: int) -> Text:
    seats = [seat for seat in sorted(scores) if scores[seat] == best]
    return Text.plural(
        "{players} wins with {score}.",
        "{players} win with {score}.",
        len(seats),
        players=joined(map(who, seats)),
        score=digits(best),
    )


class Decision(Struct, frozen=True):
    """What a hint is worked out from."""

    game: "Series[Any, Any]"
    known: Any
    choices: tuple[Choice, ...]

    def solve(self) -> Advice:
        return self.game.hint(self.known, self.choices)


class Series(Game[State, Rules]):
    """A game writes the play of one hand, and calls `end_hand` when that is over.

    A pause always follows, so that the result can be read and a word added to the next shuffle.
    """

    fewest = 2

    @abstractmethod
    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        """Make the state and deal."""

    @abstractmethod
    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        """Deal to `state.seats`."""

    @abstractmethod
    def turn_question(self, state: State) -> Question: ...

    @abstractmethod
    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        """For a seat that `turn_question` asks."""

    @abstractmethod
    def take_turn(
        self, state: State, seat: Seat, move: Move, shuffler: Shuffler
    ) -> Step[State]: ...

    @abstractmethod
    def silent_turn(self, state: State, seat: Seat) -> Move: ...

    @abstractmethod
    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move: ...

    @abstractmethod
    def withdraw(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        """Take a seat that has just left `seats` out of the hand, which may be over already."""

    @abstractmethod
    def verdict(self, state: State) -> Text:
        """How the game came out, for the seats that saw it to its end."""

    def start(self, rules: Rules, seats: Sequence[Seat], shuffler: Shuffler) -> Step[State]:
        if not self.fewest <= len(seats) <= self.most:
            if self.fewest == self.most:
                raise IllegalMove(
                    Text.plural(
                        "{game} is for {count} player.",
                        "{game} is for {count} players.",
                        self.most,
                        game=self.title,
                    )
                )
            raise IllegalMove(
                Text(
                    "{game} is for {fewest} to {most} players.",
                    game=self.title,
                    fewest=self.fewest,
                    most=self.most,
                )
            )
        order = seats if len(seats) == self.partners_at else sorted(seats)
        return replace(self.first_hand(rules, tuple(order), shuffler), dealt=True)

    def players(self, state: State) -> tuple[Seat, ...]:
        return state.seats

    def question(self, state: State) -> Question | None:
        if not state.undecided:
            return self.turn_question(state) if state.seats else None
        no = "" if self.needs_every_seat else QUIT
        return Question(
            NEXT, state.undecided, Text("Next hand?"), NEXT, no, optional=True, wait=Wait.PAUSE
        )

    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        if seat not in self.waiting_on(state):
            return ()
        if state.playing:
            return self.turn_choices(state, seat)
        return [Choice(control.verb) for control in self.pause_controls(state)]

    def pause_controls(self, state: State) -> tuple[Control, ...]:
        if not state.undecided:
            return ()
        carry_on = Control(NEXT, Text("Next hand"))
        return (carry_on,) if self.needs_every_seat else (carry_on, Control(QUIT, Text("I'm out")))

    def timeout_move(self, state: State, seat: Seat) -> Move:
        return self.silent_turn(state, seat) if state.playing else Move(SILENCE)

    def computer_move(self, view: View, choices: Sequence[Choice]) -> Move:
        return Move(NEXT) if choices[0].verb == NEXT else self.computer_turn(view, choices)

    def hint(self, known: Any, choices: Sequence[Choice]) -> Advice:
        """The strong computer's move in words, whatever the level of this game's computers."""
        raise NotImplementedError(f"{self.title} has no hints")

    def problem(self, state: State, seat: Seat) -> Problem | None:
        if not (self.has_coach(state) and state.playing and seat in self.waiting_on(state)):
            return None
        return Decision(self, self.view(state, seat).known, tuple(self.choices(state, seat)))

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if state.playing:
            return self.take_turn(state, seat, move, shuffler)
        if move.verb == QUIT:
            return preceded(
                [Event(Text("{player} is out.", player=who(seat)))],
                self.leave(state, seat, shuffler),
            )
        return self._answered(state, seat, shuffler)

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        if not state.seats:
            raise IllegalMove(Text("This game is over. Start a new one."))
        self._check_room(len(self.players(state)) + 1)
        state = replace(
            state,
            seats=tuple(sorted((*state.seats, seat))),
            scores=state.scores | {seat: 0},
            leavers={other: score for other, score in state.leavers.items() if other != seat},
        )
        return Step(state, (Event(Text("{player} is in from the next hand.", player=who(seat))),))

    def come_back(
        self, state: State, seat: Seat, standing: Standing | None, shuffler: Shuffler
    ) -> Step[State]:
        if seat in self.seats_in_use(state):
            raise IllegalMove(Text("You are already in this game."))
        score = standing.score if standing else None
        return self.apply(state, seat, Move(JOIN, amount=score), shuffler)

    def feats_in(self, state: State) -> Iterable[Tally]:
        """Of the hand that has just been scored."""
        return ()

    def rounds_words(self, first: int, last: int) -> Text:
        if first == last:
            return Text("hand {number}", number=digits(first))
        return Text("hands {first} to {last}", first=digits(first), last=digits(last))

    def standings(self, state: State) -> dict[Seat, Standing]:
        scores = state.leavers | state.scores
        return {seat: Standing(scores[seat]) for seat in sorted(scores)}

    def ending(self, state: State) -> Ending | None:
        if state.seats:
            return None
        return Ending.ABANDONED if self.short_of_target(state) else Ending.FINISHED

    def short_of_target(self, state: State) -> bool:
        """Whether the game is played to a target that nobody has reached."""
        return False

    def score(self, state: State, seat: Seat) -> int | None:
        return state.scores.get(seat)

    def restore(self, joined: Step[State], seat: Seat, score: int) -> Step[State]:
        state = replace(joined.state, scores=joined.state.scores | {seat: score})
        back = Text(
            "{player} is back from the next hand, with {score}.", player=who(seat), score=score
        )
        return Step(state, (Event(back),))

    def parting_words(self, state: State) -> Text:
        if not state.seats:
            return BLANK
        stops = Text("The game stops at {scores}.", scores=tally(state.scores))
        if not state.playing:
            return stops
        return sentences(Text("Hand {number} does not count.", number=digits(state.number)), stops)

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        if seat not in state.seats:
            return Step(state)
        step = self.withdraw(replace(state, seats=other_than(seat, state.seats)), seat, shuffler)
        if step.state.seats and not state.playing:
            step = preceded(step.events, self._answered(step.state, seat, shuffler))
        return replace(step, state=self._without_leavers(step.state))

    def end_hand(
        self, state: State, result: Text, shuffler: Shuffler, *, last: bool = False
    ) -> Step[State]:
        shuffler.retire()
        line = Event(
            Text("Hand {number}: {result}", number=digits(state.number), result=result), kept=True
        )
        if last or len(state.seats) < self.fewest:
            step = self.end_game(state, shuffler)
        else:
            step = Step(self._without_leavers(replace(state, undecided=state.seats)))
        return replace(preceded([line], step), tallies=tuple(self.feats_in(state)))

    def end_game(self, state: State, shuffler: Shuffler) -> Step[State]:
        shuffler.retire()
        line = Event(sentences(Text("Game over."), self.verdict(state)), kept=True, verdict=True)
        return Step(replace(state, seats=(), undecided=()), (line,))

    def _without_leavers(self, state: State) -> State:
        return _scoring_only(self.players(state), state) if state.seats else state

    def _answered(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        if len(state.seats) < self.fewest:
            return self.end_game(state, shuffler)
        state = replace(state, undecided=other_than(seat, state.undecided))
        if state.undecided:
            return Step(state)
        state = replace(_scoring_only(state.seats, state), number=state.number + 1)
        return replace(self.next_hand(state, shuffler), dealt=True)


def _scoring_only(seats: Sequence[Seat], state: State) -> State:
    """Set other scores aside, since a later line would credit them to whoever has the seat."""
    gone = {seat: score for seat, score in state.scores.items() if seat not in seats}
    scores = {seat: state.scores[seat] for seat in seats}
    return replace(state, scores=scores, leavers=state.leavers | gone)


def preceded(events: Iterable[Event], step: Step[State]) -> Step[State]:
    return replace(step, events=(*events, *step.events))
