"""The least of partnership games, to show that the contract and its suite hold for one."""

from msgspec import Struct, field
from msgspec.structs import replace

from cards import piles
from cards.card import PACK, Cards
from cards.game import Event, Step
from cards.moves import Choice, Move, Pick
from cards.series import Series, Sitting, preceded, tally, winners
from cards.text import Text, listed, who
from cards.view import Control, Group, Place, Question, View
from tests.rules.contract import RefereedContract
from tests.rules.helpers import Playing


class Rules(Struct, frozen=True):
    target: int = 3


class State(Sitting, frozen=True):
    rules: Rules
    hands: dict[int, Cards] = field(default_factory=dict)
    pack: Cards = ()
    trick: Cards = ()


class HighCard(Series[State, Rules]):
    name = "high-card"
    title = Text("High Card")
    help = Text("Each plays one of two cards. The highest scores for its side.")
    state_type = State
    rules_type = Rules
    fewest = most = 4
    needs_every_seat = True

    def describe(self, rules):
        return self.help

    def sides(self, state):
        seats = tuple(state.hands)
        return seats[::2], seats[1::2]

    def short_of_target(self, state):
        return max(state.scores.values()) < state.rules.target

    def first_hand(self, rules, seats, shuffler):
        return self.next_hand(State(rules, seats=seats, scores=dict.fromkeys(seats, 0)), shuffler)

    def next_hand(self, state, shuffler):
        dealt, pack = piles.deal(shuffler.new_deck(PACK), 4, 2)
        hands = dict(zip(state.seats, dealt, strict=True))
        return Step(replace(state, hands=hands, pack=pack, trick=()))

    def turn_question(self, state):
        return Question("play", (state.seats[len(state.trick)],), Text("Play a card."))

    def turn_choices(self, state, seat):
        return [Choice("play", cards=Pick(state.hands[seat]))]

    def take_turn(self, state, seat, move, shuffler):
        hands = state.hands | {seat: piles.without(state.hands[seat], move.cards)}
        state = replace(state, hands=hands, trick=state.trick + move.cards)
        step = Step(state) if len(state.trick) < 4 else self._score(state, shuffler)
        plays = Text("{player} plays {cards}.", player=who(seat), cards=listed(move.cards))
        return preceded([Event(plays)], step)

    def _score(self, state, shuffler):
        best = max(range(4), key=lambda place: state.trick[place].high_rank)
        gains = {seat: state.scores[seat] + 1 for seat in self.sides(state)[best % 2]}
        state = replace(state, scores=state.scores | gains)
        last = not self.short_of_target(state)
        return self.end_hand(state, tally(state.scores), shuffler, last=last)

    def silent_turn(self, state, seat):
        return Move("play", state.hands[seat][:1])

    def computer_turn(self, view, choices):
        return Move("play", choices[0].cards.among[:1])

    def withdraw(self, state, seat, shuffler):
        return self.end_game(state, shuffler)

    def verdict(self, state):
        return winners(state.scores, max(state.scores.values()))

    def view(self, state, seat=None):
        play = (Control("play", Text("Play a card")),)
        return View(
            self.title,
            middle=(Group(cards=state.trick),),
            places=tuple(Place(s, (Group(hidden=len(h)),)) for s, h in state.hands.items()),
            hands=(Group(cards=state.hands[seat]),) if seat in state.hands else (),
            question=self.question(state),
            controls=play if state.playing else self.pause_controls(state),
        )


class TestContract(RefereedContract):
    game = HighCard()
    games = 4
    has_target = True

    def cards(self, state):
        return [*state.pack, *state.trick, *(c for hand in state.hands.values() for c in hand)]

    def visible(self, state, seat):
        return [*state.trick, *state.hands.get(seat, ())]


def test_partners_sit_opposite_and_score_together():
    play = Playing(HighCard(), Rules(1), [1, 3, 4, 6], "2S AS 3S 4S")
    for _ in range(4):
        play.time_out()
    assert play.game.sides(play.state) == ((1, 4), (3, 6))
    scores = {seat: each.score for seat, each in play.game.standings(play.state).items()}
    assert scores == {1: 0, 3: 1, 4: 0, 6: 1}
