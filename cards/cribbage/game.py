"""The course of a game of Cribbage."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import JACK, PACK, Card, Cards
from cards.cribbage import computer, counting, hints, views, words
from cards.cribbage.counting import GO, HEELS, KEPT, LAST_CARD, LIMIT, points, ranks_of
from cards.cribbage.known import Known, known_to
from cards.cribbage.state import DISCARD, PARTNERS_AT, PLAY, SAY_GO, Pile, Rules, State, fanned
from cards.fair import Shuffler
from cards.fixed_seats import FixedSeats, Side, dealt
from cards.game import Advice, Event, Feat, Forced, Step, Tally
from cards.moves import Choice, Move, Pick
from cards.seats import Seat
from cards.series import preceded
from cards.text import BLANK, Text, digits, lines, listed, who
from cards.view import Question, View

_BEST_HAND = Feat("best-hand", Text("Best hand"), is_a_best=True)
_BEST_CRIB = Feat("best-crib", Text("Best crib"), is_a_best=True)


class Cribbage(FixedSeats[State, Rules]):
    name = "cribbage"
    title = Text("Cribbage")
    help = Text(
        "The first to reach the target, usually 121, wins at once. Aces are 1, faces 10.\n"
        "- Keep four cards. The rest make the dealer's **crib**. Then a **starter** is turned: "
        "a jack pegs the dealer 2.\n"
        "- **The play:** play cards in turn, adding up to 31 at most. Making 15 or 31 pegs 2, a "
        "pair 2, three alike 6, four 12, and a run of 3 or more, in any order, 1 a card. If you "
        "can't play, it's a **go**. The last to play short of 31 pegs 1, and the count restarts.\n"
        "- **The show:** from the dealer's left, each hand counts with the starter, then the "
        "crib. Each fifteen is 2, each pair 2, each run 1 a card, and **his nobs**, the jack of "
        "the starter's suit, 1. A flush in hand is 4, or 5 with the starter; a crib needs "
        "all 5.\n"
        "- Lose by over 30 and you are **skunked**; by over 60, double skunked.\n"
        "All points are counted for you. For 2 or 3 players, or 4 as partners."
    )
    state_type = State
    rules_type = Rules
    feats = (
        _BEST_HAND,
        _BEST_CRIB,
    )
    most = partners_at = PARTNERS_AT
    computers_search = True

    def describe(self, rules: Rules) -> Text:
        return Text(
            "Fifteens, pairs and runs score, and are counted for you. First to {target} wins.",
            target=digits(rules.target),
        )

    def sides(self, state: State) -> tuple[Side, ...]:
        return state.partnerships if len(state.order) == PARTNERS_AT else ()

    def short_of_target(self, state: State) -> bool:
        return not state.won

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        nil = dict.fromkeys(seats, 0)
        state = State(rules, nil, nil, seats=seats, order=seats, scores=nil)
        return self.next_hand(state, shuffler)

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        seats, discards = state.after(state.dealer), state.each_discards
        hands, pack = piles.deal(shuffler.new_deck(PACK), len(seats), KEPT + discards)
        spare = KEPT - discards * len(seats)
        state = State(
            state.rules,
            state.front,
            state.rear,
            pack=pack[spare:],
            hands=dict(zip(seats, map(fanned, hands), strict=True)),
            spare=pack[:spare],
            seats=state.seats,
            order=state.order,
            scores=state.scores,
            number=state.number,
        )
        return Step(state, (Event(dealt(state)),))

    def turn_question(self, state: State) -> Question:
        if state.to_discard:
            text = Text.plural(
                "Give {count} card to the crib, which {player} will count.",
                "Give {count} cards to the crib, which {player} will count.",
                state.each_discards,
                player=who(state.dealer),
            )
            return Question(DISCARD, state.to_discard, text)
        if not state.pile.cards:
            return Question(PLAY, (state.turn,), Text("Lead a card. The count starts at 0."))
        text = Text("Play a card. The count is {total}.", total=state.pile.total)
        return Question(PLAY, (state.turn,), text)

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        hand = state.hands[seat]
        if state.to_discard:
            return (Choice(DISCARD, cards=Pick(hand, state.each_discards, state.each_discards)),)
        if not (fitting := state.playable(seat)):
            return (Choice(SAY_GO),)
        rule = Text("Play a card of yours that keeps the count to 31 or less.")
        return (Choice(PLAY, cards=Pick(fitting, why_not=BLANK if fitting == hand else rule)),)

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        offered = [choice.verb for choice in self.choices(state, seat)]
        if move.verb == SAY_GO and PLAY in offered:
            return Text("You have a card that keeps the count to 31 or less, so you must play.")
        if move.verb == PLAY and SAY_GO in offered:
            return Text("Each of your cards would take the count past 31, so say go.")
        return super().refusal(state, seat, move)

    def forced(self, state: State, seat: Seat) -> Forced | None:
        if not state.playing or state.to_discard or seat != state.turn:
            return None
        if not state.playable(seat):
            return Forced(Move(SAY_GO))
        return Forced(Move(PLAY, state.hands[seat])) if len(state.hands[seat]) == 1 else None

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if move.verb == SAY_GO:
            return self._go(state, seat, shuffler)
        hands = state.hands | {seat: piles.without(state.hands[seat], move.cards)}
        state = replace(state, hands=hands)
        if move.verb == DISCARD:
            return self._discard(state, seat, fanned(move.cards), shuffler)
        return self._play(state, seat, move.cards[0], shuffler)

    def silent_turn(self, state: State, seat: Seat) -> Move:
        return computer.quick_move(known_to(state, seat))

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        easy = view.known.level == "easy"
        return computer.easy_move(view.known) if easy else computer.strong_move(view.known)

    def feats_in(self, state: State) -> Iterator[Tally]:
        for each in state.shown:
            if state.starter and (best := counting.count(each.cards, state.starter, each.crib)):
                yield Tally(each.seat, (_BEST_CRIB if each.crib else _BEST_HAND).name, best)

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.playing

    def hint(self, known: Known, choices: Sequence[Choice]) -> Advice:
        return hints.advice(known)

    def view(self, state: State, seat: Seat | None = None) -> View:
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            views.middle(state),
            tuple(views.place(state, each) for each in state.order),
            question=self.question(state),
            controls=views.controls(state) if state.playing else self.pause_controls(state),
            ace_high=False,
            arranged=True,
            pegboard=views.pegboard(state),
        )
        if seat not in state.hands:
            return public
        return replace(public, hands=views.private(state, seat), known=known_to(state, seat))

    def _discard(self, state: State, seat: Seat, cards: Cards, shuffler: Shuffler) -> Step[State]:
        state = replace(state, discards=state.discards | {seat: cards})
        events = (
            Event(Text("{player} has given to the crib.", player=who(seat))),
            Event(Text("You gave {cards} to the crib.", cards=listed(cards)), to=(seat,)),
        )
        return preceded(events, Step(state) if state.to_discard else self._cut(state, shuffler))

    def _cut(self, state: State, shuffler: Shuffler) -> Step[State]:
        starter, dealer = state.pack[0], state.dealer
        state = replace(state, starter=starter, pack=state.pack[1:], turn=state.left_of(dealer))
        if starter.rank != JACK:
            return Step(state, (Event(words.starter_is(starter)),))
        return self._carry_on(state.pegged(dealer, HEELS), words.heels(dealer, starter), shuffler)

    def _play(self, state: State, seat: Seat, card: Card, shuffler: Shuffler) -> Step[State]:
        pile = Pile((*state.pile.cards, card), (*state.pile.seats, seat))
        state = replace(state, pile=pile)
        scores = counting.in_play(ranks_of(pile.cards))
        following = None if pile.total == LIMIT else state.next_after(seat)
        if not following and pile.total < LIMIT:
            scores += (GO if any(state.hands.values()) else LAST_CARD,)
        state = replace(state, turn=following) if following else _new_count(state)
        said = words.plays(seat, card, pile.total, scores)
        return self._carry_on(state.pegged(seat, points(scores)), said, shuffler)

    def _go(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        room = max(LIMIT - state.pile.total, state.too_much.get(seat, 0))
        state = replace(
            state, said_go=(*state.said_go, seat), too_much=state.too_much | {seat: room}
        )
        if following := state.next_after(seat):
            said = Text("{player} can't play, and says go.", player=who(seat))
            return Step(replace(state, turn=following), (Event(said),))
        last = state.pile.seats[-1]
        said = Text("Nobody can play on, so {player} pegs 1 for the go.", player=who(last))
        return self._carry_on(_new_count(state).pegged(last, points([GO])), said, shuffler)

    def _carry_on(self, state: State, said: Text, shuffler: Shuffler) -> Step[State]:
        """After anything that may have pegged."""
        if state.won:
            return self._score(state, said, shuffler)
        step = Step(state) if any(state.hands.values()) else self._show(state, shuffler)
        return preceded([Event(said)], step)

    def _show(self, state: State, shuffler: Shuffler) -> Step[State]:
        assert state.starter
        starter = state.starter
        for each in state.show:
            state = state.pegged(each.seat, counting.count(each.cards, starter, each.crib))
            state = replace(state, shown=(*state.shown, each))
            if state.won:
                break
        return self._score(state, words.show(state), shuffler)

    def _score(self, state: State, how: Text, shuffler: Shuffler) -> Step[State]:
        result = lines(how, words.outcome(state))
        return self.end_hand(replace(state, scores=state.front), result, shuffler, last=state.won)


def _new_count(state: State) -> State:
    last = state.pile.seats[-1]
    state = replace(state, pile=Pile(), piles=(*state.piles, state.pile), said_go=())
    return replace(state, turn=state.next_after(last) or last)
