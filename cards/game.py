"""The contract of free play and every refereed game: pure functions over frozen state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.moves import JOIN, LEAVE, Choice, Move, Plan
from cards.remedies import Remedy
from cards.result import Ending, Standing
from cards.seats import SEATS as SEATS
from cards.seats import Seat
from cards.text import BLANK, Text, either, joined, who
from cards.view import Question, View

State = TypeVar("State")
Rules = TypeVar("Rules")


class Event(Struct, frozen=True):
    """Something that happened."""

    text: Text
    to: tuple[Seat, ...] = ()  # the seats that may know; everyone if empty
    kept: bool = False  # stays in the channel as a message of its own, as a round's result does
    verdict: bool = False  # the game's last word, by seat; a table says it of people instead


class Transfer(Struct, frozen=True):
    """Chips out of a seat's wallet (negative) or into it."""

    seat: Seat
    amount: int
    reason: str


class Tally(Struct, frozen=True):
    """One more for a seat's statistics, or a figure that may be its best."""

    seat: Seat
    name: str
    best: int = 0


class Feat(Struct, frozen=True):
    """Something in a hand that a player's statistics keep: how often, or else their best."""

    name: str  # in the database, so it never changes
    words: Text
    is_a_best: bool = False


class Step(Struct, Generic[State], frozen=True):
    state: State
    events: tuple[Event, ...] = ()
    dealt: bool = False  # a new round's cards went out
    transfers: tuple[Transfer, ...] = ()
    tallies: tuple[Tally, ...] = ()
    undone: bool = False  # the last action was taken back, with all that it told anyone


class Advice(Struct, frozen=True):
    verb: str
    text: Text


class Forced(Struct, frozen=True):
    """A move that leaves its player nothing to decide, and whose timing gives nothing away."""

    move: Move
    why: Text = BLANK  # said once before a run of such moves, where it is not plain


class Problem(Protocol):
    """A player's decision, holding only what they can see. Hashable, picklable and maybe slow."""

    def solve(self) -> Advice: ...


class Game(ABC, Generic[State, Rules]):
    """Seats are numbered 1 to 6, clockwise. States and rules are frozen msgspec structs."""

    name: ClassVar[str]  # in snapshots, so it never changes
    title: ClassVar[Text]
    help: ClassVar[Text]  # the rules on one phone screen
    state_type: type[State]
    rules_type: type[Rules]

    fewest: ClassVar[int] = 1
    most: ClassVar[int] = len(SEATS)
    needs_every_seat: ClassVar[bool] = False  # nobody can leave, so a computer takes over
    seals_proofs: ClassVar[bool] = False  # a proof would expose cards that players never showed
    leavers_forfeit: ClassVar[bool] = False  # whoever left places below all who stayed
    plays_for_chips: ClassVar[bool] = False  # from the players' wallets
    has_betting: ClassVar[bool] = False
    open_ended: ClassVar[bool] = False  # it has no target, so being stopped is its usual end
    feats: ClassVar[tuple[Feat, ...]] = ()
    partners_at: ClassVar[int] = 0  # the number of players who form two partnerships
    computers_search: ClassVar[bool] = False  # so `computer_move` may take tens of milliseconds

    @abstractmethod
    def start(self, rules: Rules, seats: Sequence[Seat], shuffler: Shuffler) -> Step[State]:
        """Partnerships play in the order of `seats`, so the first and the third are partners."""

    @abstractmethod
    def describe(self, rules: Rules) -> Text:
        """These rules in a line."""

    @abstractmethod
    def players(self, state: State) -> tuple[Seat, ...]:
        """Who takes part, or will from the next deal, or has left a hand that must still settle.

        Nobody, once the game is over.
        """

    @abstractmethod
    def question(self, state: State) -> Question | None: ...

    @abstractmethod
    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        """All that `seat` may do now, apart from joining and leaving."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None = None) -> View:
        """What `seat` may see, or a spectator."""

    @abstractmethod
    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        """Take in a seat that is not among the players, as soon as the game allows."""

    @abstractmethod
    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        """Let a player go at any moment, never to be asked again. Leaving twice is harmless."""

    @abstractmethod
    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        """Carry out a move that `apply` has found among the choices."""

    def apply(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        """Make a move, or raise `IllegalMove`. A move is legal exactly if it is on offer."""
        if move.verb == JOIN:
            if seat in self.players(state):
                raise IllegalMove(Text("You are already in this game."))
            step = self.join(state, seat, shuffler)
            return step if move.amount is None else self.restore(step, seat, move.amount)
        if move.verb == LEAVE:
            return self.leave(state, seat, shuffler) if seat in self.players(state) else Step(state)
        for choice in self.choices_of(state, seat, move.verb):
            if choice.covers(move):
                choice.check(move)
                if choice.target or choice.hand:
                    move = replace(move, target=choice.target, hand=choice.hand)
                return self.play(state, seat, move, shuffler)
        raise IllegalMove(self.refusal(state, seat, move))

    def choices_of(self, state: State, seat: Seat, verb: str) -> Sequence[Choice]:
        return [choice for choice in self.choices(state, seat) if choice.verb == verb]

    def plans(self, state: State, seat: Seat) -> Sequence[Plan]:
        """What `seat` could commit to now, for its next turn. On that turn, each move is legal."""
        return ()

    def open_verbs(self, state: State, view: View) -> set[str]:
        """Which of a spectator's controls somebody may use. This tells of no hidden card."""
        seats = self.waiting_on(state)
        offered = {choice.verb for seat in seats for choice in self.choices(state, seat)}
        return {each.verb for each in view.controls if each.secret or each.verb in offered}

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        """Why a move is not on offer, and what to do instead."""
        if seat not in self.players(state):
            if self.needs_every_seat:
                return Text("You are not in this game. You can play in the next.")
            return Text("You are not in this game.").with_remedy(Remedy.JOIN_GAME)
        waiting = self.waiting_on(state)
        if waiting and seat not in waiting:
            return Text(
                "It's not your turn. The table is waiting for {players}.",
                players=joined(map(who, waiting)),
            )
        offered = {choice.verb for choice in self.choices(state, seat)}
        labels = [each.label for each in self.view(state, seat).controls if each.verb in offered]
        if labels:
            return Text("You can't do that now. Choose {moves}.", moves=either(labels))
        return Text("You can't do that now.")

    def waiting_on(self, state: State) -> tuple[Seat, ...]:
        question = self.question(state)
        return question.seats if question else ()

    def timeout_move(self, state: State, seat: Seat) -> Move:
        """The harmless thing to do for a silent seat, found with no search.

        It need not be among the choices.
        """
        raise NotImplementedError(f"{self.title} waits on nobody")

    def time_out(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        return self.play(state, seat, self.timeout_move(state, seat), shuffler)

    def computer_move(self, view: View, choices: Sequence[Choice]) -> Move:
        """A computer player's move, from its own view alone. The same view gives the same move."""
        raise NotImplementedError(f"{self.title} has no computer players")

    def forced(self, state: State, seat: Seat) -> Forced | None:
        """What a table does for a seat that is waited on, without asking. The rules still ask."""
        return None

    def seats_in_use(self, state: State) -> tuple[Seat, ...]:
        """The players, and every leaver whose standing the hand in play could still change."""
        return self.players(state)

    def come_back(
        self, state: State, seat: Seat, standing: Standing | None, shuffler: Shuffler
    ) -> Step[State]:
        """Take in someone who has played before.

        With a `standing`, they bring it to a seat that is not in use. Without, the seat is in use
        because they left this very hand, and they take it up again as it lies.
        """
        return self.apply(state, seat, Move(JOIN), shuffler)

    def may_return(self, state: State, seat: Seat) -> bool:
        """Whether someone at that seat, who is not among the players, could be again."""
        return not self.needs_every_seat

    def with_wallets(self, state: State, chips: Mapping[Seat, int]) -> State:
        """Tell a game that plays for chips what each seat has now. Any other has no limit."""
        return state

    def rounds_words(self, first: int, last: int) -> Text:
        if first == last:
            return Text("round {number}", number=first)
        return Text("rounds {first} to {last}", first=first, last=last)

    def sides(self, state: State) -> tuple[tuple[Seat, ...], ...]:
        """The partnerships, if the game has any."""
        return ()

    def standings(self, state: State) -> dict[Seat, Standing]:
        """Each seat's account of the hands that are over.

        A leaver's stays, and takes in the hand that they left, until somebody joins that seat.
        """
        return {}

    def merit(self, state: State, standing: Standing) -> int:
        """Higher is better. The standing need not be in `state` any more."""
        return standing.score

    def standing_words(self, standing: Standing) -> Text:
        return Text.plural("{count} point", "{count} points", standing.score)

    def ending(self, state: State) -> Ending | None:
        """How the game ended, once it has. Only a table can stop one."""
        return None if self.players(state) else Ending.FINISHED

    def score(self, state: State, seat: Seat) -> int | None:
        """What a player who left now should get back, as the amount of their next join."""
        return None

    def restore(self, joined: Step[State], seat: Seat, score: int) -> Step[State]:
        return joined

    def parting_words(self, state: State) -> Text:
        """How things stand, if the game is stopped here."""
        return BLANK

    def help_with(self, state: State) -> Text:
        return self.help

    def stakes(self, state: State) -> dict[Seat, int]:
        """The chips that have left each seat's wallet and are not yet settled."""
        return {}

    def must_finish(self, state: State) -> bool:
        """Whether cards are dealt on stakes, so that the hand has to be played out."""
        return False

    def has_coach(self, state: State) -> bool:
        return False

    def problem(self, state: State, seat: Seat) -> Problem | None:
        """What a coach would have to solve to give `seat` a hint now."""
        return None

    def _check_room(self, players: int) -> None:
        """For `start` and `join`, with the number who would then be playing."""
        if players > self.most:
            raise IllegalMove(
                Text.plural(
                    "{game} is for {count} player at most.",
                    "{game} is for {count} players at most.",
                    self.most,
                    game=self.title,
                )
            )
