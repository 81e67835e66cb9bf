"""The course of a game of Hold'em."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import PACK
from cards.fair import Shuffler
from cards.game import Advice, Event, Feat, Step, Tally
from cards.holdem import betting, easy, hints, results, showdown, strong, views
from cards.holdem.known import Known, known
from cards.holdem.state import Hand, Rules, State
from cards.moves import Amount, Choice, Move, Plan
from cards.result import Standing
from cards.seats import Seat
from cards.series import NEXT, QUIT, Series, preceded
from cards.text import Text, digits, joined, number, sentences, separated, who
from cards.view import Control, Question, View

_POTS = Feat("pots", Text("Pots won"))
_BIGGEST_POT = Feat("biggest-pot", Text("Biggest pot"), is_a_best=True)


class Holdem(Series[State, Rules]):
    name = "holdem"
    title = Text("Texas Hold'em")
    help = Text(
        "Make the best five cards from your two and the five on the board, or bet so that "
        "everyone else folds.\n"
        "- Two players post blinds. You bet before the flop (three cards), after it, after the "
        "turn and after the river.\n"
        "- **Check** if there is nothing to call. Otherwise **Call** or **Fold**.\n"
        "- **Bet**, or **Raise** by at least the last raise, up to all your chips. All in, you can "
        "win from each player only as much as you put in: the rest is a side pot.\n"
        "- Best first: straight flush, four of a kind, full house, flush, straight, three of a "
        "kind, two pair, pair, high card.\n"
        "- A beaten hand stays hidden, unless somebody is all in.\n"
        "- The chips belong to the table, not your wallet. Lose them all and you may rebuy.\n"
        "- Shuffle proofs come after the game, since they show folded cards.\n"
        "For 2 to 6 players."
    )
    state_type: type[State] = State
    rules_type: type[Rules] = Rules
    seals_proofs = True
    has_betting = True
    open_ended = True
    feats = (
        _POTS,
        _BIGGEST_POT,
    )
    computers_search = True

    def describe(self, rules: Rules) -> Text:
        return Text(
            "No limit. Blinds {small}/{big}. Everyone starts with {stack} table chips.",
            small=rules.big_blind // 2,
            big=rules.big_blind,
            stack=rules.stack,
        )

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        stacks = dict.fromkeys(seats, rules.stack)
        big_blind_seat = seats[:3][-1]  # which puts the button on the first seat
        hand = betting.deal(stacks, rules.big_blind, big_blind_seat, shuffler.new_deck(PACK))
        return self._open(State(rules, hand, rebuys={}, seats=seats, scores=stacks), shuffler)

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        # The big blind moves and the button follows, so nobody pays it twice as players go.
        seat = piles.after(state.hand.big_blind_seat, state.seats)[0]
        hand = betting.deal(state.scores, state.rules.big_blind, seat, shuffler.new_deck(PACK))
        return self._open(replace(state, hand=hand), shuffler)

    def players(self, state: State) -> tuple[Seat, ...]:
        return tuple(sorted({*state.seats, *state.hand.live})) if state.playing else state.seats

    def seats_in_use(self, state: State) -> tuple[Seat, ...]:
        return tuple(sorted({*state.seats, *state.gone})) if state.playing else state.seats

    def question(self, state: State) -> Question | None:
        question = super().question(state)
        if question and (broke := _broke(state)):
            offer = Text(
                "For {players}, yes is a rebuy of {chips}.",
                players=joined(map(who, broke)),
                chips=state.rules.stack,
            )
            return replace(question, text=sentences(question.text, offer))
        return question

    def pause_controls(self, state: State) -> tuple[Control, ...]:
        controls = super().pause_controls(state)
        if _broke(state):
            return Control(NEXT, Text("Next hand / Rebuy")), *controls[1:]
        return controls

    def turn_question(self, state: State) -> Question:
        hand, seat = state.hand, state.hand.to_act[0]
        if not (price := hand.to_call(seat)):
            text = Text("Check or raise?") if hand.to_match else Text("Check or bet?")
            return Question("check", (seat,), text)
        if price == hand.players[seat].stack:
            return Question("call", (seat,), Text("{chips} to call, all in.", chips=price))
        return Question("call", (seat,), Text("{chips} to call.", chips=price))

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        hand = state.hand
        choices = [Choice("fold"), Choice("call")] if hand.to_call(seat) else [Choice("check")]
        if not hand.bar_to_raising(seat):
            choices.append(Choice("raise", amount=_raises(hand, seat)))
        return choices

    def plans(self, state: State, seat: Seat) -> Sequence[Plan]:
        hand = state.hand
        # Whoever has acted is asked again only on a new street or at a new price.
        if not state.playing or seat not in hand.to_act:
            return ()
        price, player = hand.to_call(seat), hand.players[seat]
        next_turn = f"{state.number}.{len(hand.board)}.{player.acted_at or 0}"
        give_up = Plan("check-fold", Text("Check/Fold"), self.silent_turn(state, seat), next_turn)
        if not price:
            return (give_up,)
        return give_up, Plan("call", views.call_label(price), Move("call"), f"{next_turn}.{price}")

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        if seat in state.hand.to_act[:1]:
            if move.verb == "raise" and (bar := state.hand.bar_to_raising(seat)):
                return bar
            price = state.hand.to_call(seat)
            if move.verb == "check" and price:
                return Text("You can't check: it is {chips} to call.", chips=price)
            if move.verb in ("fold", "call") and not price:
                return Text("There is nothing to call, so you can check for free.")
        return super().refusal(state, seat, move)

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        broke = seat in _broke(state)
        if move.verb == QUIT or (broke and move.verb != NEXT):
            return self.leave(state, seat, shuffler)
        if not broke:
            return super().play(state, seat, move, shuffler)
        state = replace(
            state,
            scores=state.scores | {seat: state.rules.stack},
            rebuys=state.rebuys | {seat: state.rebuys.get(seat, 0) + 1},
        )
        return preceded([_rebuys(state, seat)], super().play(state, seat, move, shuffler))

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if move.verb == "fold":
            hand, event = betting.fold(state.hand, seat)
        elif move.verb == "raise":
            assert move.amount
            hand, event = betting.raise_to(state.hand, seat, move.amount)
        else:
            hand, event = betting.check_or_call(state.hand, seat)
        return preceded([event], self._go_on(replace(state, hand=hand), shuffler))

    def silent_turn(self, state: State, seat: Seat) -> Move:
        return Move("fold" if state.hand.to_call(seat) else "check")

    def computer_move(self, view: View, choices: Sequence[Choice]) -> Move:
        # A computer never rebuys, so that it can be beaten for good.
        broke = view.known and not view.known.stack
        return Move(QUIT) if broke else super().computer_move(view, choices)

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        if view.known.level == "easy":
            return easy.choose(view.known, choices[-1].amount)
        return strong.decide(view.known, choices[-1].amount).move

    def feats_in(self, state: State) -> Iterator[Tally]:
        for seat, player in state.hand.players.items():
            if player.won and not player.left:
                yield Tally(seat, _POTS.name)
                yield Tally(seat, _BIGGEST_POT.name, player.won)

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.playing

    def hint(self, known: Known, choices: Sequence[Choice]) -> Advice:
        return hints.advice(known, strong.decide(known, choices[-1].amount))

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        step, hand = super().join(state, seat, shuffler), state.hand
        if seat in hand.players:
            hand = hand.having(seat, replace(hand.players[seat], replaced=True))
        scores, rebuys = state.scores | {seat: state.rules.stack}, state.rebuys | {seat: 0}
        return replace(step, state=replace(step.state, hand=hand, scores=scores, rebuys=rebuys))

    def come_back(
        self, state: State, seat: Seat, standing: Standing | None, shuffler: Shuffler
    ) -> Step[State]:
        if not standing and state.playing and seat in state.gone:
            back = Event(Text("{player} is back.", player=who(seat)))
            return Step(_taken_up_again(state, seat), (back,))
        step = super().come_back(state, seat, standing, shuffler)
        rebuys = step.state.rebuys[seat] + (standing.rebuys if standing else 0)
        return replace(step, state=replace(step.state, rebuys=state.rebuys | {seat: rebuys}))

    def standings(self, state: State) -> dict[Seat, Standing]:
        return {
            seat: replace(standing, rebuys=state.rebuys.get(seat, 0))
            for seat, standing in super().standings(state).items()
        }

    def merit(self, state: State, standing: Standing) -> int:
        return standing.score - state.rules.stack * (1 + standing.rebuys)

    def standing_words(self, standing: Standing) -> Text:
        if not standing.rebuys:
            return number(standing.score)
        return Text.plural(
            "{chips} ({count} rebuy)",
            "{chips} ({count} rebuys)",
            standing.rebuys,
            chips=standing.score,
        )

    def score(self, state: State, seat: Seat) -> int | None:
        player = views.occupant(state, seat) if state.playing else None
        return player.stack if player else super().score(state, seat)

    def restore(self, joined: Step[State], seat: Seat, score: int) -> Step[State]:
        if score:
            return super().restore(joined, seat, score)
        state = replace(joined.state, rebuys=joined.state.rebuys | {seat: 1})
        return Step(state, (_rebuys(state, seat),))

    def withdraw(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        hand, player = state.hand, state.hand.players.get(seat)
        if player:
            hand = hand.having(seat, replace(player, left=True, replaced=player.left))
        step = Step(replace(state, hand=hand))
        if not player or player.left or not hand.to_act:
            return preceded([_is_out(seat, state.scores[seat])], step)
        events = []
        if seat in hand.bettors:
            hand, folds = betting.fold(hand, seat)
            events.append(folds)
            step = self._go_on(replace(state, hand=hand), shuffler)
        after = step.state.hand
        if after.to_act and after.is_done_with(seat):  # otherwise the hand's result says it
            events.append(_is_out(seat, after.players[seat].stack))
        return preceded(events, step)

    def verdict(self, state: State) -> Text:
        richest_first = sorted(state.scores, key=lambda seat: -state.scores[seat])
        return Text("The final stacks are {stacks}.", stacks=self._stacks(state, richest_first))

    def view(self, state: State, seat: Seat | None = None) -> View:
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            views.board(state),
            views.places(state),
            question=self.question(state),
            controls=self._controls(state, seat),
        )
        if seat and seat in state.undecided:
            public = self._asking_personally(state, seat, public)
        if not seat or not (player := views.occupant(state, seat)):
            return public
        seen = known(state.hand, seat, state.rules.level)
        return replace(public, hands=views.private(state.hand, player), known=seen)

    def _controls(self, state: State, viewer: Seat | None) -> tuple[Control, ...]:
        """Call has the viewer's own price, or else that of whoever is to act."""
        if not state.playing:
            return self.pause_controls(state)
        hand = state.hand
        caller = viewer if viewer and viewer in hand.to_act else hand.to_act[0]
        return views.controls(hand, hand.to_call(caller))

    def _asking_personally(self, state: State, seat: Seat, view: View) -> View:
        """Between hands, a yes buys chips for some players and not for others."""
        question, controls = super().question(state), super().pause_controls(state)
        assert question
        if seat in _broke(state):
            rebuy = Text("You are out of chips. Rebuy for {chips}?", chips=state.rules.stack)
            question = replace(question, text=rebuy)
            controls = (Control(NEXT, Text("Rebuy")), *controls[1:])
        return replace(view, question=question, controls=controls)

    def _open(self, state: State, shuffler: Shuffler) -> Step[State]:
        dealt = Text(
            "Hand {number} is dealt. {player} has the button.",
            number=digits(state.number),
            player=who(state.hand.button),
        )
        return preceded([Event(dealt)], self._go_on(state, shuffler))

    def _go_on(self, state: State, shuffler: Shuffler) -> Step[State]:
        hand, events = betting.move_on(state.hand)
        if hand.to_act:
            return Step(replace(state, hand=hand), tuple(events))
        hand = showdown.settle(hand)
        stacks = {
            seat: player.stack
            for seat, player in hand.players.items()
            # A newcomer to a leaver's seat has a stack of their own.
            if seat in state.scores and not (player.left and seat in state.seats)
        }
        leavers = state.leavers | {
            seat: player.stack
            for seat, player in hand.players.items()
            if seat in state.leavers and not player.replaced
        }
        state = replace(state, hand=hand, scores=state.scores | stacks, leavers=leavers)
        gone = [_is_out(seat, player.stack).text for seat, player in state.gone.items()]
        result = sentences(results.line(hand), *gone)
        return preceded(events, self.end_hand(state, result, shuffler))

    def _stacks(self, state: State, seats: Sequence[Seat]) -> Text:
        standings = self.standings(state)
        each = [
            Text("{player}: {score}", player=who(seat), score=self.standing_words(standings[seat]))
            for seat in seats
        ]
        return separated(", ", each)


def _broke(state: State) -> list[Seat]:
    return [seat for seat in state.undecided if not state.scores[seat]]


def _taken_up_again(state: State, seat: Seat) -> State:
    return replace(
        state,
        hand=state.hand.having(seat, replace(state.hand.players[seat], left=False)),
        seats=tuple(sorted((*state.seats, seat))),
        scores=state.scores | {seat: state.score_at(seat)},
        leavers={other: stack for other, stack in state.leavers.items() if other != seat},
    )


def _is_out(seat: Seat, chips: int) -> Event:
    return Event(Text("{player} is out with {chips}.", player=who(seat), chips=chips))


def _rebuys(state: State, seat: Seat) -> Event:
    return Event(Text("{player} rebuys for {chips}.", player=who(seat), chips=state.rules.stack))


def _raises(hand: Hand, seat: Seat) -> Amount:
    least, most = hand.raise_range(seat)
    pot = hand.pot + hand.to_call(seat)
    sizes = (
        (Text("Half pot"), hand.to_match + pot // 2),
        (Text.in_context("size of a bet", "Pot"), hand.to_match + pot),
    )
    if least == most:
        if hand.to_match:
            why_not = Text("Your only raise is all in, to {chips}.", chips=most)
        else:
            why_not = Text("Your only bet is all in, for {chips}.", chips=most)
        return Amount(least, most, suggested=((Text("All in"), most),), why_not=why_not)
    if hand.to_match:
        why_not = Text("Raise to a total from {least} to {most}.", least=least, most=most)
    else:
        why_not = Text("Bet from {least} to {most}.", least=least, most=most)
    between = [(label, size) for label, size in sizes if least < size < most]
    return Amount(
        least,
        most,
        suggested=((Text("Minimum"), least), *between, (Text("All in"), most)),
        why_not=why_not,
    )
