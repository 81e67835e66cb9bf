"""The course of a game of Go Fish, which is one deal."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import PACK
from cards.fair import Shuffler
from cards.fixed_seats import FixedSeats
from cards.game import Advice, Event, Feat, Forced, Step, Tally
from cards.go_fish import computer, views
from cards.go_fish.memory import Known
from cards.go_fish.state import ASK, Rules, State, cards_each, of_rank, one_of_each_rank
from cards.go_fish.turns import Turn, by_rank
from cards.moves import Choice, Move, Pick
from cards.result import Standing
from cards.seats import Seat
from cards.series import preceded
from cards.text import BLANK, Text, card_count, joined, sentences, separated, who
from cards.view import Control, Question, View

Player = Callable[[Known, Sequence[Seat]], computer.Ask]

_ASK = Control(ASK, Text.in_context("move", "Ask"))
_RANK_HELD = Text("Ask for a rank that you hold, by the card on offer for it.")
_MOST_BOOKS = Feat("most-books", Text("Most books in a game"), is_a_best=True)


class GoFish(FixedSeats[State, Rules]):
    name = "go-fish"
    title = Text("Go Fish")
    help = Text(
        "Collect the most books. A book is all four cards of a rank.\n"
        "- Everyone gets seven cards, or five with four or more players.\n"
        "- On your turn, ask another player for a rank that you hold, such as sevens.\n"
        "- If they have any, you get them all and go again.\n"
        "- If not, it's “Go fish!” and you draw a card. If it is the rank that you asked for, "
        "you go again. Otherwise the turn passes left.\n"
        "- Your books are laid down for you.\n"
        "- With no cards on your turn, you draw one and ask. Once the pack is empty, you are "
        "out. With nobody to ask, the turn passes.\n"
        "- When every book is down, whoever has the most wins.\n"
        "A table may collect pairs instead, or give no extra turn for a lucky draw.\n"
        "For 2 to 6 players."
    )
    state_type = State
    rules_type = Rules
    feats = (_MOST_BOOKS,)

    def describe(self, rules: Rules) -> Text:
        return sentences(
            Text("Ask for a rank that you hold."),
            Text("Most pairs wins.") if rules.pairs else Text("Most books of four wins."),
            Text("Draw what you asked for, and you go again.")
            if rules.lucky_draw
            else Text("“Go fish” always ends your turn."),
        )

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        state = State(rules, seats=seats, order=seats, scores=dict.fromkeys(seats, 0))
        return self.next_hand(state, shuffler)

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        seats, each = state.order, cards_each(len(state.order))
        dealt, pack = piles.deal(shuffler.new_deck(PACK), len(seats), each)
        hands = dict(zip(seats, map(by_rank, dealt), strict=True))
        turn = Turn(replace(state, hands=hands, books=dict.fromkeys(seats, ()), pack=pack))
        turn.open(Text("Everyone is dealt {cards}.", cards=card_count(each)))
        return turn.step()

    def turn_question(self, state: State) -> Question:
        other, *more = state.may_be_asked(state.turn)
        if more:
            # Whom to ask is no secret. With one player to ask, a menu would lay out the cards.
            text = Text("Choose a player to ask, then a card of the rank that you want.")
            return Question(ASK, (state.turn,), text, menu=ASK)
        text = Text("Choose a card to ask {player} for its rank.", player=who(other))
        return Question(ASK, (state.turn,), text)

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        """One card stands for each rank, so the largest hand has thirteen to choose from."""
        ranks = Pick(one_of_each_rank(state.hands[seat]), why_not=_RANK_HELD)
        return [
            Choice(ASK, who(other), str(other), cards=ranks) for other in state.may_be_asked(seat)
        ]

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        if move.verb == ASK and seat in self.waiting_on(state):
            return Text("Ask another player who has cards.")
        return super().refusal(state, seat, move)

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        turn = Turn(state)
        turn.ask(seat, Seat(int(move.target)), move.cards[0].rank)
        step = turn.step()
        if not step.state.played_out:
            return step
        result = Text("All the cards are laid down. {scores}.", scores=_tally(step.state))
        books = {} if state.rules.pairs else step.state.scores
        feats = tuple(Tally(each, _MOST_BOOKS.name, books[each]) for each in books if books[each])
        end = replace(self.end_game(step.state, shuffler), tallies=feats)
        return preceded([*step.events, Event(result, kept=True)], end)

    def forced(self, state: State, seat: Seat) -> Forced | None:
        other, *more = state.may_be_asked(seat)
        cards = one_of_each_rank(state.hands[seat])
        move = Move(ASK, cards[:1], target=str(other))
        if more:
            return None
        if not state.pack:  # the two hands complete each other, so every ask makes a book
            return Forced(move, Text("The pack is empty, so the last two hands must match."))
        return Forced(move) if len(state.hands[seat]) == 1 else None

    def silent_turn(self, state: State, seat: Seat) -> Move:
        return _move(computer.strong, views.known(state, seat), self.turn_choices(state, seat))

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        player = computer.easy if view.known.rules.level == "easy" else computer.strong
        return _move(player, view.known, choices)

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.playing

    def hint(self, known: Known, choices: Sequence[Choice]) -> Advice:
        return Advice(ASK, computer.explained(known, computer.strong(known, _others(choices))))

    def short_of_target(self, state: State) -> bool:
        return not state.played_out

    def standing_words(self, standing: Standing) -> Text:
        return Text.plural("{count} book", "{count} books", standing.score)

    def parting_words(self, state: State) -> Text:
        return Text("The game stops at {scores}.", scores=_tally(state)) if state.seats else BLANK

    def verdict(self, state: State) -> Text:
        if self.short_of_target(state):
            return super().verdict(state)
        most = max(state.scores.values())
        best = [who(seat) for seat in state.order if state.scores[seat] == most]
        return Text.plural(
            "{players} wins with {score}.",
            "{players} win with {score}.",
            len(best),
            players=joined(best),
            score=views.book_count(state.rules, most),
        )

    def view(self, state: State, seat: Seat | None = None) -> View:
        question = self.question(state)
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            views.middle(state),
            tuple(views.place(state, each) for each in state.order),
            question=question,
            controls=(_ASK,) if question and not question.menu else (),
            ace_high=False,
            arranged=True,
        )
        if seat not in state.hands:
            return public
        return replace(public, hands=views.private(state, seat), known=views.known(state, seat))


def _others(choices: Sequence[Choice]) -> list[Seat]:
    return [Seat(int(choice.target)) for choice in choices]


def _move(player: Player, known: Known, choices: Sequence[Choice]) -> Move:
    ask = player(known, _others(choices))
    return Move(ASK, of_rank(one_of_each_rank(known.hand), ask.rank), target=str(ask.of))


def _tally(state: State) -> Text:
    each = [
        Text("{player}: {score}", player=who(seat), score=views.book_count(state.rules, count))
        for seat, count in state.scores.items()
    ]
    return separated(", ", each)
