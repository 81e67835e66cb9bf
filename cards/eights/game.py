"""The course of a game of Crazy Eights."""

from collections.abc import Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import PACK, SUIT_NAMES, Card, Cards, sort_cards
from cards.eights import computer, views
from cards.eights.state import DRAW_TWO, REVERSE, SKIP, SUIT_VERBS, WILD, Hand, Rules, State
from cards.fair import Shuffler
from cards.game import Event, Step
from cards.moves import Choice, Move, Pick
from cards.seats import Seat
from cards.series import SILENCE, Series, doing, preceded, tally, winners
from cards.view import Group, Question, View
from cards.wording import counted, listed, who

_SUIT_CALLED = {verb: suit for suit, verb in SUIT_VERBS.items()}
Turn = tuple[Hand, list[Event]]


class Eights(Series[State, Rules]):
    name = "eights"
    title = "Crazy Eights"
    help = (
        "Be the first to play all your cards.\n"
        "- **Play** a card of the same suit or rank as the top of the pile.\n"
        "- An eight goes on anything, and you call the suit to follow.\n"
        "- You may **Draw** one card a turn, and then play or **Pass**.\n"
        "- Whoever goes out scores the others' cards: eights 50, faces 10, aces 1, the rest as "
        "numbered.\n"
        "- If there is nothing to draw and all pass, the lightest hand scores the difference.\n"
        "- The first to the target, usually 100, wins.\n"
        "Options: queens skip a player, aces reverse the order, and twos make the next player "
        "draw two or add another two.\n"
        "For 2 to 6 players. Start with `/eights`."
    )
    state_type = State
    rules_type = Rules
    leavers_forfeit = True

    def describe(self, rules: Rules) -> str:
        options = (
            " Queens skip." * rules.skip
            + " Aces reverse." * rules.reverse
            + " Twos draw two." * rules.draw_two
        )
        return f"Match the suit or rank. Eights are wild.{options} First to {rules.target} wins."

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        hand = _deal(seats, seats[-1], shuffler)
        return _announced(State(rules, hand, seats=seats, scores=dict.fromkeys(seats, 0)))

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        dealer = piles.after(state.hand.dealer, state.seats)[0]
        return _announced(replace(state, hand=_deal(state.seats, dealer, shuffler)))

    def turn_question(self, state: State) -> Question:
        hand = state.hand
        if hand.calling:
            return Question("suit", (hand.turn,), "Call a suit.")
        otherwise = f"draw {hand.owed}" if hand.owed else "draw" if hand.can_draw else "pass"
        text = f"Play {views.wanted(hand)}, or {otherwise}."
        return Question("drawn" if hand.drawn else "play", (hand.turn,), text)

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        hand = state.hand
        if hand.calling:
            return [Choice(verb) for verb in _SUIT_CALLED]
        # Drawing and passing are offered whatever the player holds, so they give nothing away.
        otherwise = Choice("draw" if hand.can_draw else "pass")
        if legal := hand.playable:
            rule = f"Play {views.wanted(hand)} from your hand."
            return Choice("play", cards=Pick(legal, why_not=rule)), otherwise
        return (otherwise,)

    def refusal(self, state: State, seat: Seat, move: Move) -> str:
        hand = state.hand
        if state.playing and seat == hand.turn and not hand.calling:
            instead = "Draw" if hand.can_draw else "Pass"
            if move.verb == "play":
                return f"You don't hold {views.wanted(hand)}. Choose {instead}."
            if move.verb == "pass":
                return "You must draw before you can pass."
            if move.verb == "draw":
                why = "You have drawn this turn" if hand.drawn else "There is nothing to draw"
                return f"{why}. Play a card or pass."
        return super().refusal(state, seat, move)

    def take_turn(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        match move.verb:
            case "play":
                hand, events = _play(state.hand, move.cards[0], state.rules)
            case "draw":
                hand, events = _draw(state.hand, shuffler)
            case "pass":
                hand, events = _pass(state.hand)
            case verb if verb in _SUIT_CALLED:
                hand = _next_turn(replace(state.hand, suit=_SUIT_CALLED[verb]))
                events = [Event(f"{who(seat)} calls {SUIT_NAMES[hand.suit]}.")]
            case _:
                hand, events = _sit_out(state.hand, shuffler)
        return preceded(events, self._go_on(replace(state, hand=hand), shuffler))

    def silent_turn(self, state: State, seat: Seat) -> Move:
        return Move(SUIT_VERBS[state.hand.suit] if state.hand.calling else SILENCE)

    def computer_turn(self, view: View, choices: Sequence[Choice]) -> Move:
        first = choices[0]
        if first.cards:
            return Move("play", (computer.choose_card(view.known, first.cards.among),))
        if first.verb in _SUIT_CALLED:
            return Move(SUIT_VERBS[computer.choose_suit(view.known)])
        return Move(first.verb)

    def withdraw(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        hand = state.hand
        if seat not in hand.held:
            return Step(state)
        if state.playing and seat == hand.turn:
            hand = _next_turn(replace(hand, owed=0))
        held = {other: cards for other, cards in hand.held.items() if other != seat}
        hand = replace(hand, held=held, pack=hand.pack + hand.held[seat], stuck=())
        state = replace(state, hand=hand)
        return self._go_on(state, shuffler) if state.playing else Step(state)

    def short_of_target(self, state: State) -> bool:
        return max(state.scores.values()) < state.rules.target

    def verdict(self, state: State) -> str:
        if len(state.seats) == 1:
            return f"{doing(state.seats, 'win')} as the last one in. Scores: {tally(state.scores)}"
        return winners(state.standings, max(state.standings.values()))

    def view(self, state: State, seat: Seat | None = None) -> View:
        hand = state.hand
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            views.middle(state),
            tuple(views.place(state, each) for each in sorted({*state.seats, *hand.held})),
            question=self.question(state),
            controls=views.controls(hand) if state.playing else self.pause_controls(state),
            ace_high=False,
        )
        if seat not in hand.held or not state.playing:
            return public
        return replace(
            public, hands=(Group(cards=hand.held[seat]),), known=views.known(state, seat)
        )

    def _go_on(self, state: State, shuffler: Shuffler) -> Step[State]:
        """Score the hand if it is over."""
        hand = state.hand
        if len(state.seats) < self.fewest:
            return self.end_game(state, shuffler)
        if len(hand.held) < self.fewest:  # the others in the game have yet to be dealt in
            result = "called off, with one player left"
        elif hand.blocked or not all(hand.held.values()):
            gains = hand.winnings()
            scores = {seat: score + gains.get(seat, 0) for seat, score in state.scores.items()}
            state = replace(state, hand=replace(hand, gains=gains), scores=scores)
            prize = max(gains.values())
            if hand.blocked:
                result = f"blocked, and {doing(list(gains), 'score')} {prize}"
            else:
                result = f"{who(hand.turn)} goes out and scores {prize}"
        else:
            return Step(state)
        last = max(state.standings.values()) >= state.rules.target
        result += f" · Scores: {tally(state.standings)}"
        return self.end_hand(state, result, shuffler, last=last)


def _deal(seats: tuple[Seat, ...], dealer: Seat, shuffler: Shuffler) -> Hand:
    order = piles.after(dealer, seats)
    dealt, pack = piles.deal(shuffler.new_deck(PACK), len(seats), 7 if len(seats) == 2 else 5)
    while pack[0].rank == WILD:
        pack = piles.cut(pack, 1)
    held = dict(zip(order, map(_fanned, dealt), strict=True))
    return Hand(held, pack[1:], pack[:1], pack[0].suit, dealer, order[0])


def _fanned(cards: Cards) -> Cards:
    return sort_cards(cards, ace_high=False)


def _announced(state: State) -> Step[State]:
    return Step(state, (Event(f"Hand {state.number} starts on {listed(state.hand.pile)}."),))


def _next_turn(hand: Hand) -> Hand:
    return replace(hand, turn=hand.next_after(hand.turn), drawn=False, calling=False)


def _play(hand: Hand, card: Card, rules: Rules) -> Turn:
    seat, effect = hand.turn, ""
    held = hand.held | {seat: piles.without(hand.held[seat], [card])}
    owed = hand.owed
    hand = replace(hand, held=held, pile=(card, *hand.pile), suit=card.suit, stuck=(), owed=0)
    if not held[seat]:
        pass  # the hand is over, so the card has no effect
    elif card.rank == WILD:
        hand = replace(hand, calling=True)
    elif card.rank == SKIP and rules.skip:
        effect = f" and skips {who(hand.next_after(seat))}"
        hand = _next_turn(_next_turn(hand))
    elif card.rank == REVERSE and rules.reverse:
        effect = " and reverses play"
        hand = _next_turn(replace(hand, clockwise=not hand.clockwise))
    else:
        hand = _next_turn(hand)
        if card.rank == DRAW_TWO and rules.draw_two and hand.can_draw:
            hand = replace(hand, owed=owed + 2)
    return hand, [Event(f"{who(seat)} plays {listed([card])}{effect}.")]


def _draw(hand: Hand, shuffler: Shuffler) -> Turn:
    seat, count, events = hand.turn, hand.owed or 1, []
    if len(hand.pack) < count and hand.can_recycle:
        pack = hand.pack + shuffler.reshuffle(hand.pile[1:])
        hand = replace(hand, pack=pack, pile=hand.pile[:1], recycles=hand.recycles + 1)
        events.append(Event("The pile is shuffled into a new pack."))
    cards = hand.pack[:count]
    held = hand.held | {seat: _fanned(hand.held[seat] + cards)}
    hand = replace(hand, held=held, pack=hand.pack[count:], drawn=True, stuck=())
    events.append(Event(f"{who(seat)} draws {counted(len(cards))}."))
    events.append(Event(f"You drew {listed(cards)}.", to=(seat,)))
    return _next_turn(replace(hand, owed=0)) if hand.owed else hand, events


def _pass(hand: Hand) -> Turn:
    stuck = () if hand.drawn else (*hand.stuck, hand.turn)
    return _next_turn(replace(hand, stuck=stuck)), [Event(f"{who(hand.turn)} passes.")]


def _sit_out(hand: Hand, shuffler: Shuffler) -> Turn:
    """Draw and pass at one go, so that the table waits only once for a silent player."""
    if not hand.can_draw:
        return _pass(hand)
    hand, events = _draw(hand, shuffler)
    return _next_turn(hand) if hand.drawn else hand, events
