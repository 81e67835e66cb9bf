"""The course of a game of Spades."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import PACK, Card
from cards.fair import Shuffler
from cards.fixed_seats import FixedSeats, Side, dealt
from cards.game import Advice, Event, Feat, Forced, Step, Tally
from cards.moves import Amount, Choice, Move, Pick
from cards.seats import Seat
from cards.series import other_than, preceded
from cards.spades import computer, hints, views, words
from cards.spades.known import Known, known_to
from cards.spades.scoring import NIL, TRICKS, Bid, account, decided
from cards.spades.state import BID, BLIND, LOOK, RANKING, Rules, State
from cards.text import BLANK, Text, digits, number, sentences, who
from cards.tricks.trick import last_card, play_card
from cards.tricks.words import PLAY, middle, play_question, plays, takes_trick
from cards.view import Question, View

HIGHEST_SUGGESTED = 11  # twelve bids fill three rows on a phone
_NILS = Feat("nils", Text("Nils made"))
_CONTRACTS = Feat("contracts", Text("Contracts made"))


class Spades(FixedSeats[State, Rules]):
    name = "spades"
    title = Text("Spades")
    help = Text(
        "Take the tricks that you and your partner bid. For 4 players.\n"
        "- Each player bids once. Partners' bids add up, to 13 at most.\n"
        "- Follow suit if you can. The highest spade takes the trick, or else the highest card of "
        "the suit led. Aces are high.\n"
        "- No spade is led until one has been played, unless you hold nothing else.\n"
        "- Make your side's bid for 10 points a trick. Fall short and lose as much.\n"
        "- Each extra trick is a **bag**, worth 1. Every 10 bags cost 100.\n"
        "- **Nil** is a bid to take no trick yourself: it wins or loses 100. If it fails, its "
        "tricks count for your side.\n"
        "- **Blind nil**, if it is on, is bid before you see your cards, when 100 or more behind. "
        "It wins or loses 200. No cards are passed.\n"
        "- The higher score wins once a side reaches the target, usually 500, or falls to -200. "
        "A tie plays another hand."
    )
    state_type = State
    rules_type = Rules
    feats = (
        _NILS,
        _CONTRACTS,
    )
    fewest = most = partners_at = 4
    computers_search = True

    def describe(self, rules: Rules) -> Text:
        return sentences(
            Text(
                "Spades are trumps. Nil is 100, and 10 bags cost 100. "
                "A side wins at {target}, or loses at -200.",
                target=digits(rules.target),
            ),
            Text("Blind nil is 200, for a side 100 or more behind.") if rules.blind_nil else BLANK,
        )

    def sides(self, state: State) -> tuple[Side, ...]:
        return state.partnerships

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        scores, bags = dict.fromkeys(seats, 0), dict.fromkeys(seats, 0)
        return self.next_hand(State(rules, bags, seats=seats, order=seats, scores=scores), shuffler)

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        order = state.after(state.dealer)
        hands, _ = piles.deal(shuffler.new_deck(PACK), len(order), TRICKS)
        state = replace(
            state,
            hands=dict(zip(order, map(RANKING.sort, hands), strict=True)),
            face_down=tuple(filter(state.may_bid_blind, order)),
            bids={},
            turn=order[0],
            tricks=(),
            taken=dict.fromkeys(order, 0),
            accounts=(),
        )
        return Step(state, (Event(dealt(state)),))

    def turn_question(self, state: State) -> Question:
        if state.turn in state.face_down:
            text = Text("Bid blind nil, before you see your cards? It wins or loses 200.")
            return Question(BLIND, (state.turn,), text, yes=BLIND, no=LOOK)
        if state.bidding:
            return Question(BID, (state.turn,), Text("How many tricks will you take?"), menu=BID)
        return play_question(state.turn, state.trick, RANKING)

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        if seat in state.face_down:
            return (Choice(BLIND), Choice(LOOK))
        if state.bidding:
            return (Choice(BID, amount=_bids_up_to(state.highest_bid(seat))),)
        legal, rule = state.playable(seat)
        return (Choice(PLAY.verb, cards=Pick(legal, why_not=rule)),)

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        if not state.bidding:
            return self._play_card(state, seat, move.cards[0], shuffler)
        state = replace(state, face_down=other_than(seat, state.face_down))
        if move.verb == LOOK:
            return Step(state, (Event(Text("{player} looks at their cards.", player=who(seat))),))
        bid = Bid(move.amount or NIL, blind=move.verb == BLIND)
        state = replace(state, bids=state.bids | {seat: bid}, turn=state.left_of(seat))
        return Step(state, (Event(words.bids(seat, bid)),))

    def forced(self, state: State, seat: Seat) -> Forced | None:
        if not state.playing or state.bidding:
            return None
        if state.settled:
            why = Text("Both sides are set, so the last tricks change nothing.")
            return Forced(Move(PLAY.verb, state.playable(seat)[0][:1]), why)
        return last_card(state.hands[seat])

    def silent_turn(self, state: State, seat: Seat) -> Move:
        return computer.quick_move(known_to(state, seat), self.turn_choices(state, seat)[0])

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        known: Known = view.known
        choose = computer.easy_move if known.rules.level == "easy" else computer.strong_move
        return choose(known, choices[0])

    def feats_in(self, state: State) -> Iterator[Tally]:
        for side, hand in zip(state.partnerships, state.accounts, strict=True):
            for seat in side:
                if state.bids[seat].nil and not state.taken[seat]:
                    yield Tally(seat, _NILS.name)
                if hand.contract and hand.made:
                    yield Tally(seat, _CONTRACTS.name)

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.playing

    def hint(self, known: Known, choices: Sequence[Choice]) -> Advice:
        move = computer.strong_move(known, choices[0])
        return Advice(move.verb, hints.advice(known, choices[0], move))

    def short_of_target(self, state: State) -> bool:
        return not decided(list(state.scores.values()), state.rules.target)

    def view(self, state: State, seat: Seat | None = None) -> View:
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            middle(state.trick, state.tricks, RANKING),
            tuple(views.place(state, each) for each in state.order),
            question=self.question(state),
            controls=views.controls(state) if state.playing else self.pause_controls(state),
        )
        if seat not in state.hands:
            return public
        return replace(public, hands=views.private(state, seat), known=known_to(state, seat))

    def _play_card(self, state: State, seat: Seat, card: Card, shuffler: Shuffler) -> Step[State]:
        after = play_card(state.trick, seat, card, state.order, RANKING)
        state = replace(
            state,
            hands=state.hands | {seat: piles.without(state.hands[seat], [card])},
            trick=after.trick,
            tricks=state.tricks + after.finished,
            turn=after.turn,
        )
        if not after.finished:
            return Step(state, (plays(seat, card),))
        taker = after.turn
        ends_nil = state.bids[taker].nil and not state.taken[taker]
        taking = Event(words.loses_nil(taker)) if ends_nil else takes_trick(taker)
        state = replace(state, taken=state.taken | {taker: state.taken[taker] + 1})
        step = Step(state) if state.hands[taker] else self._score(state, shuffler)
        return preceded([plays(seat, card), taking], step)

    def _score(self, state: State, shuffler: Shuffler) -> Step[State]:
        scores, bags, accounts = dict(state.scores), dict(state.bags), []
        for side in state.partnerships:
            bids, taken = [state.bids[s] for s in side], [state.taken[s] for s in side]
            accounts.append(hand := account(bids, taken, state.bags[side[0]]))
            for seat in side:
                scores[seat] += hand.points
                bags[seat] = hand.bags
        state = replace(state, scores=scores, bags=bags, accounts=tuple(accounts))
        last = not self.short_of_target(state)
        return self.end_hand(state, words.result(state), shuffler, last=last)


def _bids_up_to(most: int) -> Amount:
    numbers = [(number(each), each) for each in range(1, min(most, HIGHEST_SUGGESTED) + 1)]
    rule = Text("Bid from 0 to {most}. Your side can bid 13 tricks at most.", most=most)
    return Amount(NIL, most, suggested=((Text("Nil"), NIL), *numbers), why_not=rule)
