"""The course of a game of Euchre."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import Card
from cards.euchre import computer, hints, views, words
from cards.euchre.bidding import EUCHRE_PACK, PLAYERS, TRICKS, Bid, Bidding
from cards.euchre.state import Known, Rules, State
from cards.fair import Shuffler
from cards.fixed_seats import FixedSeats, Seating, Side, dealt
from cards.game import Advice, Event, Feat, Forced, Step, Tally
from cards.moves import Choice, Move, Pick
from cards.seats import Seat
from cards.series import preceded
from cards.text import BLANK, Text, digits, listed, sentences, who
from cards.tricks.trick import follow_suit, last_card, play_card
from cards.tricks.words import middle, play_question, plays, takes_trick
from cards.view import Question, View

_LONE_MARCHES = Feat("lone-marches", Text("Marches made alone"))
_EUCHRES = Feat("euchres", Text("Opponents euchred"))


class Euchre(FixedSeats[State, Rules]):
    name = "euchre"
    title = Text("Euchre")
    help = Text(
        "Two partnerships, five cards each, nines to aces. The side that makes trumps needs "
        "three tricks.\n"
        "- In turn, **order up** the upcard to make its suit trumps, or pass. The dealer takes "
        "it and discards another card.\n"
        "- If all pass, each may name another suit. If all pass again the deal moves on, unless "
        "you play stick the dealer.\n"
        "- The top trump is its jack, the **right bower**. Next is the other jack of that "
        "colour, the **left bower**, which is a trump in every way. Then A, K, Q, 10, 9.\n"
        "- The dealer's left leads. Follow suit if you can. The highest trump, or else the "
        "highest of the suit led, takes the trick.\n"
        "- Three or four tricks score 1, and all five 2. With fewer you are **euchred**: the "
        "other side scores 2.\n"
        "- Make trumps **alone** and your partner sits out. All five then score 4.\n"
        "- The first side to the target, usually 10, wins."
    )
    state_type = State
    rules_type = Rules
    feats = (
        _LONE_MARCHES,
        _EUCHRES,
    )
    fewest = most = partners_at = PLAYERS
    computers_search = True

    def describe(self, rules: Rules) -> Text:
        return sentences(
            Text(
                "The side that makes trumps needs three tricks. First to {target} wins.",
                target=digits(rules.target),
            ),
            Text("Stick the dealer.") if rules.stick_the_dealer else BLANK,
        )

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        seating = Seating(seats=seats, scores=dict.fromkeys(seats, 0), order=seats)
        return _deal(rules, seating, shuffler)

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        return _deal(state.rules, state, shuffler)

    def turn_question(self, state: State) -> Question:
        if state.bidding.is_open:
            return words.bid_question(state.bidding)
        if state.discarding:
            return Question("discard", (state.turn,), Text("Discard a card."))
        return play_question(state.turn, state.trick, state.bidding.ranking)

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        bidding = state.bidding
        if bidding.is_open:
            return [words.bid_choice(bidding, bid) for bid in bidding.bids]
        hand = bidding.ranking.sort(state.hands[seat])
        if state.discarding:
            rule = Text("Keep the upcard, and discard one of your other cards.")
            others = piles.without(hand, [bidding.upcard])
            return (Choice("discard", cards=Pick(others, why_not=rule)),)
        legal, rule = follow_suit(hand, state.trick, bidding.ranking)
        return (Choice("play", cards=Pick(legal, why_not=rule)),)

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        if seat in self.waiting_on(state) and state.playing and state.bidding.is_open:
            return words.bid_refusal(state.bidding, move) or super().refusal(state, seat, move)
        return super().refusal(state, seat, move)

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if state.bidding.is_open:
            bid = state.bidding.bid_in(move)
            return preceded(words.bid_events(state.bidding, bid), self._bid(state, bid, shuffler))
        (card,) = move.cards
        state = replace(state, hands=state.hands | {seat: piles.without(state.hands[seat], [card])})
        if state.discarding:
            state = replace(state, discard=(card,), turn=state.bidding.in_play[0])
            return Step(state, (Event(Text("{player} discards a card.", player=who(seat))),))
        return preceded([plays(seat, card)], self._add_to_trick(state, card, shuffler))

    def forced(self, state: State, seat: Seat) -> Forced | None:
        if not (state.playing and state.tricks):
            return None
        hand, ranking = state.hands[seat], state.bidding.ranking
        # Three tricks and one for the defenders also settle it, but leave only the last card.
        if len(hand) == 1 or not state.euchred:
            return last_card(hand)
        legal, _ = follow_suit(hand, state.trick, ranking)
        move = Move("play", (computer.quick_card(state.known(seat), legal),))
        return Forced(move, Text("The makers are euchred, so the rest cannot change the score."))

    def silent_turn(self, state: State, seat: Seat) -> Move:
        # Always passing would let down a partner, and at a silent table would never end the game.
        return computer.quick_move(state.known(seat), self.turn_choices(state, seat))

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        return computer.choose(view.known, choices)

    def feats_in(self, state: State) -> Iterator[Tally]:
        bidding = state.bidding
        if bidding.thrown_in:
            return
        if state.euchred:
            yield from (Tally(seat, _EUCHRES.name) for seat in bidding.defenders)
        elif bidding.bid.alone and state.taken(bidding.bidder) == TRICKS:
            yield Tally(bidding.bidder, _LONE_MARCHES.name)

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.playing

    def hint(self, known: Known, choices: Sequence[Choice]) -> Advice:
        move = computer.choose(replace(known, level="strong"), choices)
        return Advice(move.verb, hints.advice(known, choices, move))

    def sides(self, state: State) -> tuple[Side, ...]:
        return state.partnerships

    def short_of_target(self, state: State) -> bool:
        return max(state.scores.values()) < state.rules.target

    def view(self, state: State, seat: Seat | None = None) -> View:
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            middle(state.trick, state.tricks, state.bidding.ranking) or views.upcard(state),
            tuple(views.place(state, each) for each in state.order),
            question=self.question(state),
            controls=views.controls(state) if state.playing else self.pause_controls(state),
            arranged=True,
        )
        if seat not in state.hands:
            return public
        return replace(public, hands=views.private(state, seat), known=state.known(seat))

    def _bid(self, state: State, bid: Bid, shuffler: Shuffler) -> Step[State]:
        bidding = state.bidding.after(bid)
        state = replace(state, bidding=bidding)
        if bidding.thrown_in:
            return self.end_hand(state, words.result(state), shuffler)
        if bidding.is_open:
            return Step(replace(state, turn=bidding.bidder))
        if not bidding.picked_up:
            return Step(replace(state, turn=bidding.in_play[0]))
        hands = state.hands | {state.dealer: (*state.hands[state.dealer], bidding.upcard)}
        return Step(replace(state, hands=hands, turn=state.dealer))

    def _add_to_trick(self, state: State, card: Card, shuffler: Shuffler) -> Step[State]:
        bidding = state.bidding
        played = play_card(state.trick, state.turn, card, bidding.in_play, bidding.ranking)
        tricks = state.tricks + played.finished
        state = replace(state, trick=played.trick, tricks=tricks, turn=played.turn)
        step = self._score(state, shuffler) if len(tricks) == TRICKS else Step(state)
        return preceded([takes_trick(played.turn)] if played.finished else [], step)

    def _score(self, state: State, shuffler: Shuffler) -> Step[State]:
        scores = {seat: state.scores[seat] + gain for seat, gain in state.gains.items()}
        state = replace(state, scores=scores)
        last = not self.short_of_target(state)
        return self.end_hand(state, words.result(state), shuffler, last=last)


def _deal(rules: Rules, seating: Seating, shuffler: Shuffler) -> Step[State]:
    order = seating.after(seating.dealer)
    hands, (upcard, *kitty) = piles.deal(shuffler.new_deck(EUCHRE_PACK), PLAYERS, TRICKS)
    state = State(
        rules,
        Bidding(order, upcard, rules.stick_the_dealer),
        dict(zip(order, hands, strict=True)),
        tuple(kitty),
        turn=order[0],
        seats=seating.seats,
        scores=seating.scores,
        number=seating.number,
        order=seating.order,
    )
    turned = Text("The upcard is {card}.", card=listed([upcard]))
    return Step(state, (Event(sentences(dealt(state), turned)),))
