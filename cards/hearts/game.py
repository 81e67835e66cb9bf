"""The course of a game of Hearts."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import PACK, Card, Cards, sort_cards
from cards.fair import Shuffler
from cards.fixed_seats import FixedSeats
from cards.game import Advice, Event, Feat, Forced, Step, Tally
from cards.hearts import computer, hints, views
from cards.hearts.known import Known, known_to
from cards.hearts.state import ALL_POINTS, BLACK_QUEEN, PASSED, Rules, State, left_out, points
from cards.moves import Choice, Move, Pick
from cards.result import Standing
from cards.seats import Seat
from cards.series import other_than, preceded
from cards.text import BLANK, Text, digits, listed, sentences, separated, who
from cards.tricks import words
from cards.tricks.ranking import NO_TRUMPS
from cards.tricks.trick import last_card, play_card
from cards.view import Control, Question, View

_PASS_THREE = {
    "left": Text("Pass three cards left."),
    "right": Text("Pass three cards right."),
    "across": Text("Pass three cards across."),
}
_PASS = Control("pass", Text("Pass cards"))
_MOONS = Feat("moons", Text("Moons shot"))
_CLEAN = Feat("clean-hands", Text("Hands with no points"))


class Hearts(FixedSeats[State, Rules]):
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
    feats = (
        _MOONS,
        _CLEAN,
    )
    fewest = 3
    computers_search = True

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
        if state.trick.cards or state.tricks:
            return words.play_question(state.turn, state.trick, NO_TRUMPS)
        opening = Text("Lead {card}.", card=listed([state.opening_card]))
        return Question("play", (state.turn,), opening)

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
        (card,) = move.cards
        return preceded([words.plays(seat, card)], self._add_to_trick(state, seat, card, shuffler))

    def forced(self, state: State, seat: Seat) -> Forced | None:
        if not state.playing or state.to_pass or seat != state.turn:
            return None
        if sum(state.taken.values()) < ALL_POINTS:
            return last_card(state.hands[seat])
        why = Text("Every point is taken, so the rest of the hand plays itself.")
        return Forced(Move("play", state.playable(seat)[0][:1]), why)

    def silent_turn(self, state: State, seat: Seat) -> Move:
        # No card is harmless in itself, so an absent player gets the easy computer's judgement.
        (choice,) = self.turn_choices(state, seat)
        return computer.by_habit(known_to(state, seat), choice)

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        if view.known.level == "easy":
            return computer.by_habit(view.known, choices[0])
        return Move(choices[0].verb, computer.by_search(view.known, choices[0]).cards)

    def feats_in(self, state: State) -> Iterator[Tally]:
        if state.shooter:
            yield Tally(state.shooter, _MOONS.name)
        else:
            yield from (Tally(seat, _CLEAN.name) for seat in state.taken if not state.taken[seat])

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.playing

    def hint(self, known: Known, choices: Sequence[Choice]) -> Advice:
        return hints.advice(replace(known, level="strong"), choices[0])

    def short_of_target(self, state: State) -> bool:
        return max(state.scores.values()) < state.rules.target

    def merit(self, state: State, standing: Standing) -> int:
        return -standing.score

    def view(self, state: State, seat: Seat | None = None) -> View:
        rules = self.describe(state.rules)
        if spare := left_out(len(state.hands)):
            rules = sentences(rules, Text("Left out: {cards}.", cards=listed(spare)))
        turn = _PASS if state.to_pass else words.PLAY
        public = View(
            self.title,
            rules,
            views.status(state),
            words.middle(state.trick, state.tricks, NO_TRUMPS),
            tuple(views.place(state, each) for each in state.hands),
            question=self.question(state),
            controls=(turn,) if state.playing else self.pause_controls(state),
        )
        if seat not in state.hands:
            return public
        return replace(public, hands=views.private(state, seat), known=known_to(state, seat))

    def _add_to_trick(
        self, state: State, seat: Seat, card: Card, shuffler: Shuffler
    ) -> Step[State]:
        played = play_card(state.trick, seat, card, sorted(state.hands), NO_TRUMPS)
        state = replace(state, trick=played.trick, turn=played.turn)
        if not played.finished:
            return Step(state)
        winner, cost = played.turn, points(played.finished[0].cards)
        taken = state.taken | {winner: state.taken[winner] + cost}
        state = replace(state, tricks=state.tricks + played.finished, taken=taken)
        step = Step(state) if state.hands[winner] else self._score(state, shuffler)
        return preceded([Event(_takes_trick(winner, cost))], step)

    def _score(self, state: State, shuffler: Shuffler) -> Step[State]:
        penalties = state.penalties
        scores = {seat: score + penalties[seat] for seat, score in state.scores.items()}
        state = replace(state, scores=scores)
        return self.end_hand(state, _result(state), shuffler, last=not self.short_of_target(state))


def _takes_trick(seat: Seat, cost: int) -> Text:
    if not cost:
        return words.takes_trick(seat).text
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
