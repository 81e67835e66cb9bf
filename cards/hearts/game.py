"""The course of a game of Hearts."""

from collections.abc import Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import CLUBS, DIAMONDS, HEARTS, PACK, SPADES, Card, Cards, sort_cards
from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.game import Event, Step
from cards.hearts import computer, views
from cards.hearts.state import BLACK_QUEEN, PASSED, Rules, State, Trick, left_out, points
from cards.moves import Choice, Move, Pick
from cards.result import Standing
from cards.seats import Seat
from cards.series import Series, other_than, preceded, score_sheet, winners
from cards.text import BLANK, Text, digits, listed, sentences, separated, who
from cards.view import Control, Question, View

_PASS_THREE = {
    "left": Text("Pass three cards left."),
    "right": Text("Pass three cards right."),
    "across": Text("Pass three cards across."),
}
_FOLLOW = {
    SPADES: Text("Play a card. Spades were led."),
    HEARTS: Text("Play a card. Hearts were led."),
    DIAMONDS: Text("Play a card. Diamonds were led."),
    CLUBS: Text("Play a card. Clubs were led."),
}
_PASS, _PLAY = Control("pass", Text("Pass cards")), Control("play", Text("Play a card"))


class Hearts(Series[State, Rules]):
    name = "hearts"
    title = Text("Hearts")
    help = Text(
        "Take as few points as you can. Each heart is 1 and {queen} is 13.\n"
        "- First **Pass** three cards: left, right, across (with 4 or 6 players), then a hand "
        "with no pass.\n"
        "- The lowest club leads. Follow suit if you can. The highest card of the suit led takes "
        "the trick and leads next. Aces are high.\n"
        "- No points may be played to the first trick, and no heart led until one has been "
        "played, unless you hold nothing else.\n"
        "- Take all 26 points to shoot the moon: everyone else gets them instead.\n"
        "- When someone reaches the target, usually 100, the lowest score wins.\n"
        "For 3 to 6 players.",
        queen=listed([BLACK_QUEEN]),
    )
    state_type = State
    rules_type = Rules
    fewest = 3
    needs_every_seat = True

    def describe(self, rules: Rules) -> Text:
        return Text(
            "Hearts cost 1 and {queen} 13. Lowest score wins when someone reaches {target}.",
            queen=listed([BLACK_QUEEN]),
            target=digits(rules.target),
        )

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        return self.next_hand(State(rules, seats=seats, scores=dict.fromkeys(seats, 0)), shuffler)

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        seats = state.seats
        deck = shuffler.new_deck(piles.without(PACK, left_out(len(seats))))
        dealt, _ = piles.deal(deck, len(seats), len(deck) // len(seats))
        hands = dict(zip(seats, map(sort_cards, dealt), strict=True))
        taken = dict.fromkeys(seats, 0)
        state = replace(state, hands=hands, passed={}, tricks=(), taken=taken)
        if state.passing[0]:
            text = Text("Hand {number} is dealt.", number=digits(state.number))
            return Step(replace(state, to_pass=seats), (Event(text),))
        text = Text("Hand {number} is dealt, with no pass.", number=digits(state.number))
        return Step(_opened(state), (Event(text),))

    def turn_question(self, state: State) -> Question:
        if state.to_pass:
            return Question("pass", state.to_pass, _PASS_THREE[state.passing[0]])
        if state.trick.cards:
            text = _FOLLOW[state.trick.cards[0].suit]
        elif state.tricks:
            text = Text("Lead a card.")
        else:
            text = Text("Lead {card}.", card=listed([state.opening_card]))
        return Question("play", (state.turn,), text)

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        if state.to_pass:
            return (Choice("pass", cards=Pick(state.hands[seat], PASSED, PASSED)),)
        legal, rule = state.playable(seat)
        return (Choice("play", cards=Pick(legal, why_not=rule)),)

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        state = replace(
            state, hands=state.hands | {seat: piles.without(state.hands[seat], move.cards)}
        )
        if state.to_pass:
            return _pass(state, seat, sort_cards(move.cards))
        played = Event(Text("{player} plays {cards}.", player=who(seat), cards=listed(move.cards)))
        return preceded([played], self._add_to_trick(state, seat, move.cards[0], shuffler))

    def silent_turn(self, state: State, seat: Seat) -> Move:
        # No card is harmless in itself, so an absent player gets the computer's judgement.
        return self.computer_turn(self.view(state, seat), self.choices(state, seat))

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        (choice,) = choices
        assert choice.cards
        if choice.verb == "pass":
            return Move("pass", computer.choose_pass(view.known))
        return Move("play", (computer.choose_card(view.known, choice.cards.among),))

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        if not state.seats:
            return super().join(state, seat, shuffler)
        raise IllegalMove(Text("This game of Hearts is under way. You can join the next one."))

    def withdraw(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        return self.end_game(state, shuffler)

    def short_of_target(self, state: State) -> bool:
        return max(state.scores.values()) < state.rules.target

    def merit(self, state: State, standing: Standing) -> int:
        return -standing.score

    def verdict(self, state: State) -> Text:
        if self.short_of_target(state):
            return sentences(Text("It ended early."), score_sheet(state.scores))
        return winners(state.scores, min(state.scores.values()))

    def view(self, state: State, seat: Seat | None = None) -> View:
        rules = self.describe(state.rules)
        if spare := left_out(len(state.hands)):
            rules = sentences(rules, Text("Left out: {cards}.", cards=listed(spare)))
        turn = _PASS if state.to_pass else _PLAY
        public = View(
            self.title,
            rules,
            views.status(state),
            views.middle(state),
            tuple(views.place(state, each) for each in state.hands),
            question=self.question(state),
            controls=(turn,) if state.playing else self.pause_controls(state),
        )
        if seat not in state.hands:
            return public
        return replace(public, hands=views.private(state, seat), known=views.known(state, seat))

    def _add_to_trick(
        self, state: State, seat: Seat, card: Card, shuffler: Shuffler
    ) -> Step[State]:
        trick = Trick((*state.trick.cards, card), (*state.trick.seats, seat))
        if len(trick.cards) < len(state.hands):
            return Step(replace(state, trick=trick, turn=piles.after(seat, state.hands)[0]))
        winner, cost = trick.winner, points(trick.cards)
        taken = state.taken | {winner: state.taken[winner] + cost}
        state = replace(
            state, trick=Trick(), tricks=(*state.tricks, trick), turn=winner, taken=taken
        )
        step = Step(state) if state.hands[winner] else self._score(state, shuffler)
        return preceded([Event(_takes_trick(winner, cost))], step)

    def _score(self, state: State, shuffler: Shuffler) -> Step[State]:
        penalties = state.penalties
        scores = {seat: score + penalties[seat] for seat, score in state.scores.items()}
        state = replace(state, scores=scores)
        return self.end_hand(state, _result(state), shuffler, last=not self.short_of_target(state))


def _takes_trick(seat: Seat, cost: int) -> Text:
    if not cost:
        return Text("{player} takes the trick.", player=who(seat))
    return Text.plural(
        "{player} takes the trick and {count} point.",
        "{player} takes the trick and {count} points.",
        cost,
        player=who(seat),
    )


def _result(state: State) -> Text:
    """Of the hand that has just been scored."""
    sheet = [
        Text(
            "{player}: {score} (+{points})",
            player=who(seat),
            score=digits(score),
            points=state.penalties[seat],
        )
        for seat, score in state.scores.items()
    ]
    moon = Text("{player} shoots the moon!", player=who(state.shooter)) if state.shooter else BLANK
    return sentences(moon, Text("The scores are {scores}.", scores=separated(", ", sheet)))


def _opened(state: State) -> State:
    lead = state.opening_card
    return replace(state, turn=next(seat for seat, hand in state.hands.items() if lead in hand))


def _pass(state: State, seat: Seat, cards: Cards) -> Step[State]:
    state = replace(
        state, to_pass=other_than(seat, state.to_pass), passed=state.passed | {seat: cards}
    )
    events = [Event(Text("{player} has passed.", player=who(seat)))]
    if state.to_pass:
        return Step(state, tuple(events))
    hands = dict(state.hands)
    for giver, gift in state.passed.items():
        receiver = state.receiver(giver)
        hands[receiver] = sort_cards(hands[receiver] + gift)
        text = Text("{player} passed you {cards}.", player=who(giver), cards=listed(gift))
        events.append(Event(text, to=(receiver,)))
    return Step(_opened(replace(state, hands=hands)), tuple(events))
