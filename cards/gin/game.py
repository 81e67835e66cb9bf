"""The course of a game of Gin Rummy."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import PACK, Card
from cards.fair import Shuffler
from cards.fixed_seats import FixedSeats, dealt
from cards.game import Advice, Event, Feat, Forced, Step, Tally
from cards.gin import computer, hints, results, showdown, views
from cards.gin.reading import Known
from cards.gin.state import DISCARD, DRAW, HAND_SIZE, KNOCK, PASS, TAKE, Hand, Rules, State
from cards.moves import Choice, Move, Pick
from cards.seats import Seat
from cards.series import preceded
from cards.text import BLANK, Text, digits, listed, sentences, who
from cards.view import Question, View

_ON_OFFER = {"offer": (TAKE, PASS), "refused": (DRAW,), "draw": (TAKE, DRAW)}
_GINS = Feat("gins", Text("Gins"))
_UNDERCUTS = Feat("undercuts", Text("Undercuts"))


class Gin(FixedSeats[State, Rules]):
    name = "gin"
    title = Text("Gin Rummy")
    help = Text(
        "Make melds: three or four of a rank, or a run of three or more in a "
        "suit. Aces are low. The rest is deadwood: faces count 10, aces 1.\n"
        "- Each in turn may take the first upcard. After that, **Take** the top discard or "
        "**Draw** from the stock, then discard. A card just taken can't go straight back.\n"
        "- With 10 or less after your discard (in Oklahoma, the first upcard's value), you "
        "may **Knock**. The other player lays off "
        "what fits your melds, and you score the difference in deadwood. Your last discard, the "
        "melds and the lay-offs are worked out for you.\n"
        "- If they have no more than you, they undercut: they score the difference and 25.\n"
        "- No deadwood is **Gin**: 25 extra, and no lay-offs.\n"
        "- If nobody knocks with two cards left in the stock, nobody scores.\n"
        "- First to the target, usually 100, wins. There are no game or box bonuses.\n"
        "For 2 players."
    )
    state_type = State
    rules_type = Rules
    feats = (
        _GINS,
        _UNDERCUTS,
    )
    most = 2
    computers_search = True

    def describe(self, rules: Rules) -> Text:
        knock = Text("Knock with 10 or less.")
        if rules.oklahoma:
            knock = Text("Oklahoma: the first upcard is the most to knock with; an ace means gin.")
        scoring = Text(
            "Gin and undercut add 25. First to {target} wins, with no game or box bonus.",
            target=digits(rules.target),
        )
        return sentences(knock, scoring)

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        hand = _deal(rules, seats, shuffler)
        return _begun(State(rules, hand, seats=seats, order=seats, scores=dict.fromkeys(seats, 0)))

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        return _begun(replace(state, hand=_deal(state.rules, state.after(state.dealer), shuffler)))

    def turn_question(self, state: State) -> Question:
        hand, seats = state.hand, (state.hand.turn,)
        upcard = listed(hand.pile[:1])
        if hand.phase == "offer":
            return Question("offer", seats, Text("Take {card}?", card=upcard), TAKE, PASS)
        if hand.phase == "refused":
            return Question(DRAW, seats, Text("Draw from the stock."))
        if hand.phase == "draw":
            return Question(DRAW, seats, Text("Take {card}, or draw from the stock.", card=upcard))
        if hand.last_turn:
            return Question(DISCARD, seats, Text("Knock if you can. A discard ends the hand."))
        return Question(DISCARD, seats, Text("Discard a card."))

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        hand = state.hand
        if hand.phase != "discard":
            return [Choice(verb) for verb in _ON_OFFER[hand.phase]]
        rule = Text("Discard a card of yours other than the one that you have just taken.")
        cards = views.as_shown(hand.held[seat], hand.discards)
        discard = Choice(DISCARD, cards=Pick(cards, why_not=rule if hand.just_taken else BLANK))
        return [discard] if hand.knock_count is None else [discard, Choice(KNOCK)]

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        hand = state.hand
        if state.playing and seat == hand.turn:
            if hand.phase == "discard" and move.verb == KNOCK and hand.knock_count is None:
                if not hand.limit:
                    return Text("Only gin can end this hand, and you would still have deadwood.")
                return Text(
                    "To knock, you need {limit} deadwood or less after your discard.",
                    limit=hand.limit,
                )
            if hand.phase == "offer" and move.verb == DRAW:
                return Text("Nobody draws until the first upcard is taken, or both have passed it.")
        return super().refusal(state, seat, move)

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if move.verb == KNOCK:
            return self._knock(state, seat, shuffler)
        if move.verb == DISCARD:
            return self._discard(state, seat, move.cards[0], shuffler)
        return {TAKE: _take, DRAW: _draw, PASS: _pass}[move.verb](state, seat)

    def forced(self, state: State, seat: Seat) -> Forced | None:
        if state.playing and state.hand.phase == "refused" and seat == state.hand.turn:
            return Forced(Move(DRAW))
        return None

    def silent_turn(self, state: State, seat: Seat) -> Move:
        return computer.plain_move(views.known(state, seat))

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        known: Known = view.known
        return computer.easy_move(known) if known.level == "easy" else computer.strong_move(known)

    def feats_in(self, state: State) -> Iterator[Tally]:
        shown, knocker = state.hand.showdown, state.hand.turn
        if shown and shown.gin:
            yield Tally(knocker, _GINS.name)
        elif shown and shown.undercut:
            yield Tally(state.left_of(knocker), _UNDERCUTS.name)

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.playing

    def hint(self, known: Known, choices: Sequence[Choice]) -> Advice:
        return hints.advice(known)

    def short_of_target(self, state: State) -> bool:
        return max(state.scores.values()) < state.rules.target

    def view(self, state: State, seat: Seat | None = None) -> View:
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            views.middle(state),
            tuple(views.place(state, each) for each in state.order),
            question=self.question(state),
            controls=views.controls(state, seat) if state.playing else self.pause_controls(state),
            ace_high=False,
            arranged=True,
        )
        if seat not in state.order:
            return public
        return replace(public, hands=views.private(state, seat), known=views.known(state, seat))

    def _discard(self, state: State, seat: Seat, card: Card, shuffler: Shuffler) -> Step[State]:
        hand = state.hand
        hand = replace(
            hand,
            held=hand.held | {seat: piles.without(hand.held[seat], [card])},
            pile=(card, *hand.pile),
            discarded=hand.discarded | {seat: (*hand.discarded.get(seat, ()), card)},
            drawn=None,
        )
        said = Event(Text("{player} discards {card}.", player=who(seat), card=listed([card])))
        if hand.last_turn:
            state = replace(state, hand=replace(hand, phase="over"))
            return preceded([said], self.end_hand(state, results.dead(state), shuffler))
        hand = replace(hand, phase="draw", turn=state.left_of(seat))
        return Step(replace(state, hand=hand), (said,))

    def _knock(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        hand = state.hand
        shown = showdown.knock(hand.held[seat], hand.discards, hand.held[state.left_of(seat)])
        hand = replace(
            hand,
            held=hand.held | {seat: piles.without(hand.held[seat], [shown.discard])},
            pile=(shown.discard, *hand.pile),
            drawn=None,
            phase="over",
            showdown=shown,
        )
        state = replace(state, hand=hand)
        assert state.winner
        score = state.scores[state.winner] + shown.points
        state = replace(state, scores=state.scores | {state.winner: score})
        result = results.knocked(state, shown)
        return self.end_hand(state, result, shuffler, last=not self.short_of_target(state))


def _deal(rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Hand:
    """The dealer is the last of `seats`."""
    hands, rest = piles.deal(shuffler.new_deck(PACK), len(seats), HAND_SIZE)
    held = dict(zip(seats, hands, strict=True))
    return Hand(held, rest[1:], rest[:1], rules.limit(rest[0]), seats[0])


def _begun(state: State) -> Step[State]:
    upcard = Text("The upcard is {card}.", card=listed(state.hand.pile))
    return Step(state, (Event(sentences(dealt(state), upcard)),))


def _pass(state: State, seat: Seat) -> Step[State]:
    hand = replace(
        state.hand, turn=state.left_of(seat), phase="refused" if seat == state.dealer else "offer"
    )
    said = Text("{player} does not want {card}.", player=who(seat), card=listed(hand.pile))
    return Step(replace(state, hand=hand), (Event(said),))


def _take(state: State, seat: Seat) -> Step[State]:
    hand, card = state.hand, state.hand.pile[0]
    hand = replace(_holding(hand, card), pile=hand.pile[1:], taken=(*hand.taken, card))
    said = Text("{player} takes {card}.", player=who(seat), card=listed([card]))
    return Step(replace(state, hand=hand), (Event(said),))


def _draw(state: State, seat: Seat) -> Step[State]:
    hand = replace(_holding(state.hand, state.hand.stock[0]), stock=state.hand.stock[1:])
    said = Text("{player} draws from the stock.", player=who(seat))
    return Step(replace(state, hand=hand), (Event(said),))


def _holding(hand: Hand, card: Card) -> Hand:
    held = hand.held | {hand.turn: (*hand.held[hand.turn], card)}
    return replace(hand, held=held, drawn=card, phase="discard")
