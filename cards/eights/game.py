"""The course of a game of Crazy Eights."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cards import piles
from cards.card import PACK, Card, Cards, sort_cards
from cards.eights import computer, views
from cards.eights.state import DRAW_TWO, REVERSE, SKIP, SUIT_VERBS, WILD, Hand, Rules, State
from cards.fair import Shuffler
from cards.game import Event, Feat, Step, Tally
from cards.moves import Choice, Move, Pick
from cards.names import suit_name
from cards.seats import Seat
from cards.series import SILENCE, Series, preceded, score_sheet, winners
from cards.text import BLANK, Text, card_count, digits, joined, listed, sentences, who
from cards.view import Group, Question, View

_SUIT_CALLED = {verb: suit for suit, verb in SUIT_VERBS.items()}
Turn = tuple[Hand, list[Event]]
_HANDS_WON = Feat("eights-hands", Text("Hands won"))


class Eights(Series[State, Rules]):
    name = "eights"
    title = Text("Crazy Eights")
    help = Text(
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
        "For 2 to 6 players."
    )
    state_type = State
    rules_type = Rules
    feats = (_HANDS_WON,)
    leavers_forfeit = True

    def describe(self, rules: Rules) -> Text:
        return sentences(
            Text("Match the suit or rank. Eights are wild."),
            Text("Queens skip.") if rules.skip else BLANK,
            Text("Aces reverse.") if rules.reverse else BLANK,
            Text("Twos draw two.") if rules.draw_two else BLANK,
            Text("First to {target} wins.", target=digits(rules.target)),
        )

    def first_hand(self, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> Step[State]:
        hand = _deal(seats, seats[-1], shuffler)
        return _announced(State(rules, hand, seats=seats, scores=dict.fromkeys(seats, 0)))

    def next_hand(self, state: State, shuffler: Shuffler) -> Step[State]:
        dealer = piles.after(state.hand.dealer, state.seats)[0]
        return _announced(replace(state, hand=_deal(state.seats, dealer, shuffler)))

    def turn_question(self, state: State) -> Question:
        hand = state.hand
        if hand.calling:
            return Question("suit", (hand.turn,), Text("Call a suit."))
        wanted = views.wanted(hand)
        if hand.owed:
            text = Text("Play {wanted}, or draw {number}.", wanted=wanted, number=hand.owed)
        elif hand.can_draw:
            text = Text("Play {wanted}, or draw.", wanted=wanted)
        else:
            text = Text("Play {wanted}, or pass.", wanted=wanted)
        return Question("drawn" if hand.drawn else "play", (hand.turn,), text)

    def turn_choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        hand = state.hand
        if hand.calling:
            return [Choice(verb) for verb in _SUIT_CALLED]
        # Drawing and passing are offered whatever the player holds, so they give nothing away.
        otherwise = Choice("draw" if hand.can_draw else "pass")
        if legal := hand.playable:
            rule = Text("Play {wanted} from your hand.", wanted=views.wanted(hand))
            return Choice("play", cards=Pick(legal, why_not=rule)), otherwise
        return (otherwise,)

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        hand = state.hand
        if state.playing and seat == hand.turn and not hand.calling:
            if move.verb == "play" and hand.can_draw:
                return Text("You don't hold {wanted}. Choose Draw.", wanted=views.wanted(hand))
            if move.verb == "play":
                return Text("You don't hold {wanted}. Choose Pass.", wanted=views.wanted(hand))
            if move.verb == "pass":
                return Text("You must draw before you can pass.")
            if move.verb == "draw" and hand.drawn:
                return Text("You have drawn this turn. Play a card or pass.")
            if move.verb == "draw":
                return Text("There is nothing to draw. Play a card or pass.")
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
                events = [
                    Event(
                        Text("{player} calls {suit}.", player=who(seat), suit=suit_name(hand.suit))
                    )
                ]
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

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        if seat in state.hand.held:  # somebody else's, from the hand that is over
            state = replace(state, hand=_without(state.hand, seat))
        return super().join(state, seat, shuffler)

    def feats_in(self, state: State) -> Iterator[Tally]:
        return (Tally(seat, _HANDS_WON.name) for seat in state.hand.gains)

    def withdraw(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        hand = state.hand
        if seat not in hand.held or not state.playing:
            return Step(state)
        if len(state.seats) < self.fewest:
            return self.end_game(state, shuffler)
        if seat == hand.turn:
            hand = _next_turn(replace(hand, owed=0))
        return self._go_on(replace(state, hand=_without(hand, seat)), shuffler)

    def short_of_target(self, state: State) -> bool:
        return max(state.scores.values()) < state.rules.target

    def verdict(self, state: State) -> Text:
        if len(state.seats) == 1:
            wins = Text("{player} wins as the last one in.", player=who(state.seats[0]))
            return sentences(wins, score_sheet(state.scores))
        return winners(state.standings, max(state.standings.values()))

    def view(self, state: State, seat: Seat | None = None) -> View:
        hand = state.hand
        public = View(
            self.title,
            self.describe(state.rules),
            views.status(state),
            views.middle(state),
            # Once nobody can take a seat, the whole of the last hand is on show.
            tuple(views.place(state, each) for each in state.seats or sorted(hand.held)),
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
        if len(hand.held) < self.fewest:  # the others in the game have yet to be dealt in
            result = Text("called off, with one player left.")
        elif hand.blocked or not all(hand.held.values()):
            gains = hand.winnings()
            scores = {seat: score + gains.get(seat, 0) for seat, score in state.scores.items()}
            state = replace(state, hand=replace(hand, gains=gains), scores=scores)
            prize = max(gains.values())
            if hand.blocked:
                result = Text.plural(
                    "blocked, and {players} scores {points}.",
                    "blocked, and {players} score {points}.",
                    len(gains),
                    players=joined(map(who, gains)),
                    points=prize,
                )
            else:
                result = Text(
                    "{player} goes out and scores {points}.", player=who(hand.turn), points=prize
                )
        else:
            return Step(state)
        last = max(state.standings.values()) >= state.rules.target
        result = sentences(result, score_sheet(state.standings))
        return self.end_hand(state, result, shuffler, last=last)


def _deal(seats: tuple[Seat, ...], dealer: Seat, shuffler: Shuffler) -> Hand:
    order = piles.after(dealer, seats)
    dealt, pack = piles.deal(shuffler.new_deck(PACK), len(seats), 7 if len(seats) == 2 else 5)
    while pack[0].rank == WILD:
        pack = piles.cut(pack, 1)
    held = dict(zip(order, map(_fanned, dealt), strict=True))
    return Hand(held, pack[1:], pack[:1], pack[0].suit, dealer, order[0])


def _without(hand: Hand, seat: Seat) -> Hand:
    held = {other: cards for other, cards in hand.held.items() if other != seat}
    return replace(hand, held=held, pack=hand.pack + hand.held[seat], stuck=())


def _fanned(cards: Cards) -> Cards:
    return sort_cards(cards, ace_high=False)


def _announced(state: State) -> Step[State]:
    starts = Text(
        "Hand {number} starts on {card}.", number=digits(state.number), card=listed(state.hand.pile)
    )
    return Step(state, (Event(starts),))


def _next_turn(hand: Hand) -> Hand:
    return replace(hand, turn=hand.next_after(hand.turn), drawn=False, calling=False)


def _play(hand: Hand, card: Card, rules: Rules) -> Turn:
    seat, player, played = hand.turn, who(hand.turn), listed([card])
    text = Text("{player} plays {cards}.", player=player, cards=played)
    held = hand.held | {seat: piles.without(hand.held[seat], [card])}
    owed = hand.owed
    hand = replace(hand, held=held, pile=(card, *hand.pile), suit=card.suit, stuck=(), owed=0)
    if not held[seat]:
        pass  # the hand is over, so the card has no effect
    elif card.rank == WILD:
        hand = replace(hand, calling=True)
    elif card.rank == SKIP and rules.skip:
        text = Text(
            "{player} plays {card} and skips {other}.",
            player=player,
            card=played,
            other=who(hand.next_after(seat)),
        )
        hand = _next_turn(_next_turn(hand))
    elif card.rank == REVERSE and rules.reverse:
        text = Text("{player} plays {card} and reverses play.", player=player, card=played)
        hand = _next_turn(replace(hand, clockwise=not hand.clockwise))
    else:
        hand = _next_turn(hand)
        if card.rank == DRAW_TWO and rules.draw_two and hand.can_draw:
            hand = replace(hand, owed=owed + 2)
    return hand, [Event(text)]


def _draw(hand: Hand, shuffler: Shuffler) -> Turn:
    seat, count, events = hand.turn, hand.owed or 1, []
    if len(hand.pack) < count and hand.can_recycle:
        pack = hand.pack + shuffler.reshuffle(hand.pile[1:])
        hand = replace(hand, pack=pack, pile=hand.pile[:1], recycles=hand.recycles + 1)
        events.append(Event(Text("The pile is shuffled into a new pack.")))
    cards = hand.pack[:count]
    held = hand.held | {seat: _fanned(hand.held[seat] + cards)}
    hand = replace(hand, held=held, pack=hand.pack[count:], drawn=True, stuck=())
    events.append(
        Event(Text("{player} draws {cards}.", player=who(seat), cards=card_count(len(cards))))
    )
    events.append(Event(Text("You drew {cards}.", cards=listed(cards)), to=(seat,)))
    return _next_turn(replace(hand, owed=0)) if hand.owed else hand, events


def _pass(hand: Hand) -> Turn:
    stuck = () if hand.drawn else (*hand.stuck, hand.turn)
    return _next_turn(replace(hand, stuck=stuck)), [
        Event(Text("{player} passes.", player=who(hand.turn)))
    ]


def _sit_out(hand: Hand, shuffler: Shuffler) -> Turn:
    """Draw and pass at one go, so that the table waits only once for a silent player."""
    if not hand.can_draw:
        return _pass(hand)
    hand, events = _draw(hand, shuffler)
    return _next_turn(hand) if hand.drawn else hand, events
