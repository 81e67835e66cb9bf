"""Black Jack by the simple rules: aces are 11, ties go to the dealer, and nothing is staked."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from cards import piles
from cards.blackjack.display import total_words
from cards.card import ACE, PACK, Cards
from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.game import Event, Game, Step
from cards.moves import Choice, Move
from cards.result import Standing
from cards.seats import NO_SEAT, Seat
from cards.text import BLANK, Text, digits, dotted, listed, who
from cards.view import Control, Group, Place, Question, View

DEALER_STAYS = 17
# With both of the dealer's cards hidden and ties lost, risking a bust from 12 up does not pay.
BEST_HIT_BELOW = 12
_WORTH_OF_A_WIN = 10**9  # more than anyone's lost rounds, which so only break ties
_TURN = (Choice("hit"), Choice("stay"))
_AGAIN = (Choice("again"), Choice("quit"))
_TURN_CONTROLS = (
    Control("hit", Text.in_context("move", "Hit")),
    Control("stay", Text.in_context("move", "Stay")),
)
_AGAIN_CONTROLS = (Control("again", Text("Play again")), Control("quit", Text("I'm out")))
_DEALER = Text.in_context("blackjack", "Dealer")


def total(cards: Cards) -> int:
    return sum([11 if card.rank == ACE else min(card.rank, 10) for card in cards])


def is_bust(cards: Cards) -> bool:
    return total(cards) > 21


class Rules(Struct, frozen=True):
    face_up: bool = False


class State(Struct, frozen=True):
    rules: Rules
    seats: tuple[Seat, ...]  # who is dealt in next
    round: int = 0
    pack: Cards = ()
    dealer: Cards = ()
    hands: dict[Seat, Cards] = {}
    to_play: tuple[Seat, ...] = ()  # empty once the round is over
    undecided: tuple[Seat, ...] = ()  # asked "Play again?"
    anyone_keen: bool = False
    score: dict[Seat, tuple[int, int]] = {}  # rounds won and lost

    @property
    def face_up(self) -> bool:
        """A lone player has nobody to hide their cards from."""
        return self.rules.face_up or len(self.hands) == 1

    def has_won(self, seat: Seat) -> bool:
        hand = self.hands[seat]
        return not is_bust(hand) and (is_bust(self.dealer) or total(hand) > total(self.dealer))


class SimpleBlackjack(Game[State, Rules]):
    name = "blackjack-simple"
    title = Text("Black Jack")
    help = Text(
        "Get closer to 21 than the dealer without going over.\n"
        "- Numbers count as they are, faces 10, aces always 11.\n"
        "- You get two cards. On your turn, **Hit** for another or **Stay**.\n"
        "- Over 21 is bust, and lost at once.\n"
        "- The dealer then hits below 17. If she busts, all who are left win.\n"
        "- Otherwise the higher hand wins, and ties go to the dealer."
    )
    state_type = State
    rules_type = Rules
    open_ended = True

    def describe(self, rules: Rules) -> Text:
        return Text(
            "Closest to 21 wins. Faces 10, aces always 11. The dealer stays from 17 and wins ties."
        )

    def start(self, rules: Rules, seats: Sequence[Seat], shuffler: Shuffler) -> Step[State]:
        self._check_room(len(seats))
        return _deal(State(rules, tuple(sorted(seats))), [], shuffler)

    def players(self, state: State) -> tuple[Seat, ...]:
        return tuple(sorted({*state.seats, *state.hands})) if state.to_play else state.seats

    def question(self, state: State) -> Question | None:
        if state.to_play:
            return Question("hit", state.to_play[:1], Text("Hit?"), "hit", "stay")
        if state.undecided:
            return Question("again", state.undecided, Text("Play again?"), "again", "quit")
        return None

    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        if seat in state.to_play[:1]:
            return _TURN
        return _AGAIN if seat in state.undecided else ()

    def timeout_move(self, state: State, seat: Seat) -> Move:
        return Move("stay" if state.to_play else "silence")

    def computer_move(self, view: View, choices: Sequence[Choice]) -> Move:
        if choices == _AGAIN:
            return Move("again")
        return Move("hit" if view.known < BEST_HIT_BELOW else "stay")

    def standings(self, state: State) -> dict[Seat, Standing]:
        score = dict.fromkeys(state.hands, (0, 0)) | state.score
        return {seat: Standing(won, lost) for seat, (won, lost) in sorted(score.items())}

    def merit(self, state: State, standing: Standing) -> int:
        return standing.score * _WORTH_OF_A_WIN - standing.lost

    def standing_words(self, standing: Standing) -> Text:
        return _record(standing.score, standing.lost)

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        self._check_room(len(self.players(state)) + 1)
        state = replace(
            state,
            seats=tuple(sorted((*state.seats, seat))),
            anyone_keen=not state.to_play,
            # The seat's last hand and score may be somebody else's.
            hands={other: hand for other, hand in state.hands.items() if other != seat},
            pack=state.pack + state.hands.get(seat, ()),
            score={other: score for other, score in state.score.items() if other != seat},
        )
        return Step(state, (Event(Text("{player} is in from the next deal.", player=who(seat))),))

    def come_back(
        self, state: State, seat: Seat, standing: Standing | None, shuffler: Shuffler
    ) -> Step[State]:
        if seat in (self.players(state) if standing else state.seats):
            raise IllegalMove(Text("You are already in this game."))
        if seat in self.players(state):
            state = replace(state, seats=tuple(sorted((*state.seats, seat))))
            return Step(state, (Event(Text("{player} is back.", player=who(seat))),))
        step = self.join(state, seat, shuffler)
        if not standing:
            return step
        back = Text(
            "{player} is back from the next deal ({record}).",
            player=who(seat),
            record=self.standing_words(standing),
        )
        score = step.state.score | {seat: (standing.score, standing.lost)}
        return Step(replace(step.state, score=score), (Event(back),))

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        state = replace(state, seats=_except(seat, state.seats))
        if state.to_play:
            return _next_turn(replace(state, to_play=_except(seat, state.to_play)), [], shuffler)
        return _answered(state, seat, [], shuffler)

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        match move.verb:
            case "hit":
                return _hit(state, seat, shuffler)
            case "stay":
                stays = _stays(seat)
                return _next_turn(replace(state, to_play=state.to_play[1:]), [stays], shuffler)
            case "again":
                keen = Event(Text("{player} plays again.", player=who(seat)))
                return _answered(replace(state, anyone_keen=True), seat, [keen], shuffler)
            case "quit":
                state = replace(state, seats=_except(seat, state.seats))
                return _answered(
                    state, seat, [Event(Text("{player} is out.", player=who(seat)))], shuffler
                )
            case _:  # silence keeps a player in, but only beside someone who said yes
                return _answered(state, seat, [], shuffler)

    def view(self, state: State, seat: Seat | None = None) -> View:
        over = not state.to_play
        own = state.hands.get(seat or NO_SEAT, ())
        dealer = Group(_DEALER, hidden=len(state.dealer))
        controls = _TURN_CONTROLS
        if over:
            dealer = Group(_DEALER, state.dealer, note=_count(state.dealer))
            controls = _AGAIN_CONTROLS
        private = own and not state.rules.face_up
        return View(
            self.title,
            self.describe(state.rules),
            Text("Round {number}", number=digits(state.round)),
            middle=(dealer,),
            places=tuple(_place(state, each) for each in sorted({*state.hands, *state.seats})),
            hands=(Group(cards=own, note=_count(own)),) if private else (),
            question=self.question(state),
            controls=controls if state.seats else (),
            known=total(own),
        )


def _except(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)


def _count(cards: Cards) -> Text:
    return total_words(total(cards))


def _record(won: int, lost: int) -> Text:
    return Text("won {won}, lost {lost}", won=digits(won), lost=digits(lost))


def _result(seat: Seat, hand: Cards, wins: bool) -> Text:
    shows = {"player": who(seat), "cards": listed(hand), "points": _count(hand)}
    if wins:
        return Text("{player} wins {cards} ({points})", **shows)
    return Text("{player} loses {cards} ({points})", **shows)


def _place(state: State, seat: Seat) -> Place:
    note = _record(*state.score[seat]) if seat in state.score else BLANK
    if seat not in state.hands:
        return Place(seat, note=dotted(note, Text("in next round")))
    hand = state.hands[seat]
    if is_bust(hand):
        group = Group(cards=hand, note=_count(hand), outcome="loss")
    elif not state.to_play and state.has_won(seat):
        group = Group(cards=hand, note=Text("{points}, wins", points=total(hand)), outcome="win")
    elif not state.to_play:
        group = Group(cards=hand, note=Text("{points}, loses", points=total(hand)), outcome="loss")
    elif state.face_up:
        group = Group(cards=hand, note=_count(hand))
    else:
        group = Group(hidden=len(hand))
    return Place(seat, (group,), note, on_turn=seat in state.to_play[:1])


@cache  # a simulation says it millions of times
def _stays(seat: Seat) -> Event:
    return Event(Text("{player} stays.", player=who(seat)))


def _bust(seat: Seat, hand: Cards) -> Event:
    return Event(
        Text(
            "{player} is bust with {cards} ({points}).",
            player=who(seat),
            cards=listed(hand),
            points=total(hand),
        )
    )


def _deal(state: State, events: list[Event], shuffler: Shuffler) -> Step[State]:
    (*dealt, dealer), pack = piles.deal(shuffler.new_deck(PACK), len(state.seats) + 1, 2)
    hands = dict(zip(state.seats, dealt, strict=True))
    events.append(Event(Text("The dealer deals round {number}.", number=digits(state.round + 1))))
    events += [_bust(seat, hand) for seat, hand in hands.items() if is_bust(hand)]
    to_play = tuple(seat for seat, hand in hands.items() if not is_bust(hand))
    state = State(
        state.rules, state.seats, state.round + 1, pack, dealer, hands, to_play, score=state.score
    )
    return replace(_next_turn(state, events, shuffler), dealt=True)


def _hit(state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
    card = state.pack[:1]
    hand = state.hands[seat] + card
    state = replace(state, pack=state.pack[1:], hands=state.hands | {seat: hand})
    if state.face_up:
        hits = Text("{player} hits and gets {card}.", player=who(seat), card=listed(card))
    else:
        hits = Text("{player} hits.", player=who(seat))
    events = [Event(hits)]
    if is_bust(hand):
        events.append(_bust(seat, hand))
        state = replace(state, to_play=state.to_play[1:])
    return _next_turn(state, events, shuffler)


def _next_turn(state: State, events: list[Event], shuffler: Shuffler) -> Step[State]:
    """Go on to the next player or, after the last, let the dealer play and score the round."""
    if state.to_play:
        return Step(state, tuple(events))
    dealer, pack = state.dealer, state.pack
    if not all(map(is_bust, state.hands.values())):
        while total(dealer) < DEALER_STAYS:
            dealer, pack = dealer + pack[:1], pack[1:]
    played = tuple(seat for seat in state.seats if seat in state.hands)
    # A latecomer has just said yes, and is asked only if nobody else is left to ask.
    state = replace(state, dealer=dealer, pack=pack, undecided=played or state.seats)
    state = replace(state, anyone_keen=bool(played) and played != state.seats)
    score = dict(state.score)
    results = [
        Text(
            "Round {number}: dealer {cards} ({points})",
            number=digits(state.round),
            cards=listed(dealer),
            points=_count(dealer),
        )
    ]
    for seat, hand in state.hands.items():
        wins, (won, lost) = state.has_won(seat), score.get(seat, (0, 0))
        score[seat] = (won + 1, lost) if wins else (won, lost + 1)
        results.append(_result(seat, hand, wins))
    shuffler.retire()
    return Step(replace(state, score=score), (*events, Event(dotted(*results), kept=True)))


def _answered(state: State, seat: Seat, events: list[Event], shuffler: Shuffler) -> Step[State]:
    state = replace(state, undecided=_except(seat, state.undecided))
    if state.undecided:
        return Step(state, tuple(events))
    if state.anyone_keen and state.seats:
        return _deal(state, events, shuffler)
    return Step(replace(state, seats=()), tuple(events))
