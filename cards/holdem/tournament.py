"""A Hold'em tournament: equal stacks, rising blinds, and places by order of going out."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from cards import piles
from cards.card import PACK
from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.game import Event, Step
from cards.holdem import betting, blinds
from cards.holdem import state as cash
from cards.holdem.game import Holdem
from cards.moves import JOIN, Choice, Move, Plan
from cards.result import Standing
from cards.seats import Seat
from cards.series import NEXT, other_than, preceded, winners
from cards.text import BLANK, Text, digits, dotted, number, sentences, who
from cards.view import Control, Place, Question, View

__all__ = ["Rules", "State", "Tournament"]

T = TypeVar("T")

_ABOVE_ANY_STACK = 10**9


class Rules(cash.Rules, frozen=True):
    # Such a table never deals or ends by itself. Whoever runs them all calls `deal_on`.
    one_of_many: bool = False


class Exit(Struct, frozen=True):
    hand: int  # its number
    chips: int  # with which the player began it


class State(cash.State, frozen=True):
    """`seats` have chips, and `scores` has a 0 for each of the others."""

    rules: Rules
    absent: tuple[Seat, ...] = ()  # gone or silent: they post their blinds and fold
    exits: dict[Seat, Exit] = field(default_factory=dict)
    counted: int = 0  # the hands before this one, as the blinds count them

    @property
    def playing(self) -> bool:
        return bool(self.seats and self.hand.to_act)

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.absent)

    @property
    def ready(self) -> bool:
        """Whether a hand is over, and everyone has seen how."""
        return bool(self.seats) and not self.playing and not self.undecided


class Tournament(Holdem):
    name = "holdem-tournament"
    title = Text("Hold'em tournament")
    help = Text(
        "No-limit Texas Hold'em, until one player has all the chips.\n"
        "- Make the best five cards from your two and the five on the board, or bet so that "
        "everyone else folds.\n"
        "- Everyone starts with the same stack. There are no rebuys and no latecomers.\n"
        "- The blinds rise every {hands} hands. From 20, the big blind goes {schedule}, and on.\n"
        "- The later you go out, the higher you place. Of two who go out in one hand, the one who "
        "began it with more chips is higher, and equal stacks tie.\n"
        "- If you leave or fall silent, you post your blinds and fold until you are back.\n"
        "- Shuffle proofs come after the game, since they show folded cards.\n"
        "For 2 to 6 players.",
        hands=blinds.HANDS_A_LEVEL,
        schedule=blinds.first_rises(20),
    )
    state_type = State
    rules_type = Rules
    open_ended = False

    def describe(self, rules: cash.Rules) -> Text:
        return Text(
            "No limit and no rebuys. Everyone starts with {stack}. "
            "Blinds start at {small}/{big}, and rise every {hands} hands.",
            stack=rules.stack,
            small=rules.big_blind // 2,
            big=rules.big_blind,
            hands=blinds.HANDS_A_LEVEL,
        )

    def first_hand(
        self, rules: cash.Rules, seats: tuple[Seat, ...], shuffler: Shuffler
    ) -> Step[cash.State]:
        assert isinstance(rules, Rules)
        return self.open_table(rules, dict.fromkeys(seats, rules.stack), (), 0, shuffler)

    def open_table(
        self,
        rules: Rules,
        stacks: dict[Seat, int],
        absent: tuple[Seat, ...],
        hands_played: int,
        shuffler: Shuffler,
    ) -> Step[cash.State]:
        """Deal the first hand of a table, which may open when the tournament is under way."""
        seats, big_blind = tuple(stacks), blinds.big_blind(rules.big_blind, hands_played)
        hand = betting.deal(stacks, big_blind, seats[:3][-1], shuffler.new_deck(PACK))
        state = State(
            rules, hand, rebuys={}, seats=seats, scores=stacks, absent=absent, counted=hands_played
        )
        return replace(self._open(state, shuffler), dealt=True)

    def deal_on(self, state: State, hands_played: int, shuffler: Shuffler) -> Step[cash.State]:
        """Deal to a table of two or more that is `ready`, at the blinds due after that many."""
        big_blind = blinds.big_blind(state.rules.big_blind, hands_played)
        stacks = {seat: state.scores[seat] for seat in state.seats}
        hand = betting.deal(stacks, big_blind, next_big_blind(state), shuffler.new_deck(PACK))
        rise = Text("The blinds rise to {small}/{big}.", small=big_blind // 2, big=big_blind)
        news = [Event(rise)] if big_blind > state.hand.big_blind else []
        state = replace(state, hand=hand, number=state.number + 1, counted=hands_played)
        return replace(preceded(news, self._open(state, shuffler)), dealt=True)

    def players(self, state: cash.State) -> tuple[Seat, ...]:
        return _own(state).present

    def seats_in_use(self, state: cash.State) -> tuple[Seat, ...]:
        """A place is not known before the end, so nobody's seat is given up."""
        return tuple(sorted(state.scores)) if state.seats else ()

    def may_return(self, state: cash.State, seat: Seat) -> bool:
        return seat in _own(state).absent

    def question(self, state: cash.State) -> Question | None:
        question = None if _own(state).ready else super().question(state)
        return question and replace(question, no="")

    def pause_controls(self, state: cash.State) -> tuple[Control, ...]:
        return super().pause_controls(state)[:1]

    def plans(self, state: cash.State, seat: Seat) -> Sequence[Plan]:
        return super().plans(state, seat) if seat in self.players(state) else ()

    def play(
        self, state: cash.State, seat: Seat, move: Move, shuffler: Shuffler
    ) -> Step[cash.State]:
        if state.playing:
            return self.take_turn(state, seat, move, shuffler)
        answered = replace(_own(state), undecided=other_than(seat, state.undecided))
        return self._deal_if_ready(answered, shuffler)

    def computer_move(self, view: View, choices: Sequence[Choice]) -> Move:
        return Move(NEXT) if choices[0].verb == NEXT else self.computer_turn(view, choices)

    def join(self, state: cash.State, seat: Seat, shuffler: Shuffler) -> Step[cash.State]:
        if seat in _own(state).exits:
            raise IllegalMove(Text("You are out of this tournament. You can play in the next."))
        if not self.may_return(state, seat):
            raise IllegalMove(Text("A tournament takes no latecomers. You can play in the next."))
        back = replace(_own(state), absent=other_than(seat, _own(state).absent))
        return Step(back, (Event(Text("{player} is back.", player=who(seat))),))

    def come_back(
        self, state: cash.State, seat: Seat, standing: Standing | None, shuffler: Shuffler
    ) -> Step[cash.State]:
        return self.apply(state, seat, Move(JOIN), shuffler)

    def leave(self, state: cash.State, seat: Seat, shuffler: Shuffler) -> Step[cash.State]:
        if seat not in self.players(state):
            return Step(state)
        state = _own(state)
        state = replace(
            state, absent=(*state.absent, seat), undecided=other_than(seat, state.undecided)
        )
        if not state.present and not state.rules.one_of_many:
            return self.end_game(state, shuffler)
        away = Event(Text("{player} posts blinds and folds until they are back.", player=who(seat)))
        go_on = self._go_on if state.playing else self._deal_if_ready
        return preceded([away], go_on(state, shuffler))

    def end_hand(
        self, state: cash.State, result: Text, shuffler: Shuffler, *, last: bool = False
    ) -> Step[cash.State]:
        shuffler.retire()
        state, players = _own(state), state.hand.players
        out = {s: Exit(state.number, players[s].spent) for s in state.seats if not state.scores[s]}
        state = replace(
            state,
            seats=tuple(seat for seat in state.seats if seat not in out),
            absent=tuple(seat for seat in state.absent if seat not in out),
            exits=state.exits | out,
        )
        result = sentences(result, *(self._goes_out(state, seat) for seat in out))
        line = Text("Hand {number}: {result}", number=digits(state.number), result=result)
        if state.rules.one_of_many or (len(state.seats) > 1 and state.present):
            step: Step[cash.State] = Step(replace(state, undecided=state.present))
        else:
            step = self.end_game(state, shuffler)
        step = preceded([Event(line, kept=True)], step)
        return replace(step, tallies=tuple(self.feats_in(state)))

    def standings(self, state: cash.State) -> dict[Seat, Standing]:
        exits = _own(state).exits
        return {
            seat: Standing(0, out_in=exits[seat].hand, out_with=exits[seat].chips)
            if seat in exits
            else Standing(chips)
            for seat, chips in sorted(state.scores.items())
        }

    def merit(self, state: cash.State, standing: Standing) -> int:
        hands_lasted = standing.out_in or _ABOVE_ANY_STACK
        return hands_lasted * _ABOVE_ANY_STACK + standing.score + standing.out_with

    def standing_words(self, standing: Standing) -> Text:
        if standing.out_in:
            return Text("out in hand {number}", number=digits(standing.out_in))
        return number(standing.score)

    def short_of_target(self, state: cash.State) -> bool:
        return sum(chips > 0 for chips in state.scores.values()) > 1

    def verdict(self, state: cash.State) -> Text:
        if self.short_of_target(state):
            return super().verdict(state)
        return winners(state.scores, max(state.scores.values()))

    def view(self, state: cash.State, seat: Seat | None = None) -> View:
        state, view = _own(state), super().view(state, seat)
        level = blinds.status(state.hand.big_blind, state.counted) if state.seats else BLANK
        shown = {place.seat for place in view.places}
        places = [
            replace(each, note=dotted(each.note, Text("away")))
            if each.seat in state.absent
            else each
            for each in view.places
        ]
        places += [Place(each, note=Text("out")) for each in state.exits if each not in shown]
        places.sort(key=lambda place: place.seat)
        return replace(view, status=dotted(view.status, level), places=tuple(places))

    def _asking_personally(self, state: cash.State, seat: Seat, view: View) -> View:
        return view

    def _go_on(self, state: cash.State, shuffler: Shuffler) -> Step[cash.State]:
        step = super()._go_on(state, shuffler)
        after = _own(step.state)
        if not after.playing or (seat := after.hand.to_act[0]) not in after.absent:
            return step
        return preceded(step.events, self.take_turn(after, seat, Move("fold"), shuffler))

    def _deal_if_ready(self, state: cash.State, shuffler: Shuffler) -> Step[cash.State]:
        state = _own(state)
        if state.undecided or state.rules.one_of_many:
            return Step(state)
        return self.deal_on(state, state.number, shuffler)

    def _goes_out(self, state: State, seat: Seat) -> Text:
        if state.rules.one_of_many:  # the place depends on the other tables
            return Text("{player} is out.", player=who(seat))
        merits = {s: self.merit(state, each) for s, each in self.standings(state).items()}
        place = 1 + sum(merit > merits[seat] for merit in merits.values())
        return Text("{player} is out, at #{place}.", player=who(seat), place=place)


def _own(state: cash.State) -> State:
    assert isinstance(state, State)
    return state


def next_big_blind(state: State) -> Seat:
    """Who is moved when the table has to give up a player."""
    return piles.after(state.hand.big_blind_seat, state.seats)[0]


def taken_out(state: State, seat: Seat) -> State:
    """Between hands, without that player and their chips, if they have any. The seat is free."""
    hand = state.hand
    if seat in hand.players:
        hand = hand.having(seat, replace(hand.players[seat], left=True, replaced=True))
    return replace(
        state,
        hand=hand,
        seats=other_than(seat, state.seats),
        undecided=other_than(seat, state.undecided),
        absent=other_than(seat, state.absent),
        scores=_without(seat, state.scores),
        exits=_without(seat, state.exits),
    )


def brought_in(state: State, seat: Seat, chips: int, *, absent: bool = False) -> State:
    """Between hands, with a player from another table at a seat that is not in use."""
    return replace(
        state,
        seats=tuple(sorted((*state.seats, seat))),
        scores=state.scores | {seat: chips},
        absent=(*state.absent, seat) if absent else state.absent,
    )


def _without(seat: Seat, by_seat: Mapping[Seat, T]) -> dict[Seat, T]:
    return {other: each for other, each in by_seat.items() if other != seat}
