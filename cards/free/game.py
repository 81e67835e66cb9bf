"""Free play on the game contract."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cards import piles
from cards.card import PACK
from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.free import view
from cards.free.action import Action
from cards.free.presets import PRESETS, preset_of
from cards.free.state import Deck, DeckSummary, State, new_pack, seat_of
from cards.free.verbs import VERBS, dealing, guiding, together, undoing
from cards.game import Game, Step
from cards.moves import JOIN, LEAVE, Choice, Move
from cards.result import Ending
from cards.seats import NO_SEAT, Seat
from cards.view import Question, View
from cards.wording import counted, who


class Rules(Struct, frozen=True):
    """There are none."""


class FreePlay(Game[State, Rules]):
    name = "free"
    title = "Free play"
    help = (
        "Real decks for any game. You are the referees.\n"
        "- `/cards` walks you through a shuffle and a deal.\n"
        "- `/setup` lays out Rummy, Cribbage, Go Fish, Spades or Euchre.\n"
        "- `/shuffle`, `/cut`, `/deal` and `/gather` work the deck.\n"
        "- `/draw`, `/throw`, `/play`, `/take`, `/give` and `/show` work your hand.\n"
        "- `/move` has melds, tricks, passes, peeks and more; `/mark` keeps score.\n"
        "- `/undo` takes back the last action, and `/deck` makes other decks.\n"
        "The buttons, with **More**, do the same with no typing."
    )
    state_type = State
    rules_type = Rules

    def describe(self, rules: Rules) -> str:
        return "The players referee."

    def start(self, rules: Rules, seats: Sequence[Seat], shuffler: Shuffler) -> Step[State]:
        self._check_room(len(seats))
        return Step(State(tuple(sorted(seats)), {1: Deck("main")}, {"pack:1": new_pack(1, PACK)}))

    def players(self, state: State) -> tuple[Seat, ...]:
        return state.seats

    def question(self, state: State) -> Question | None:
        return guiding.question(state)

    def waiting_on(self, state: State) -> tuple[Seat, ...]:
        return ()

    def ending(self, state: State) -> Ending | None:
        """An empty table is still a table."""
        return None

    def open_verbs(self, state: State, view: View) -> set[str]:
        verbs = [control.verb for control in view.controls]
        return {v for v in verbs if any(self.choices_of(state, seat, v) for seat in state.seats)}

    def view(self, state: State, seat: Seat | None = None) -> View:
        return view.view(state, seat)

    def help_with(self, state: State) -> str:
        return PRESETS[state.preset].help if state.preset in PRESETS else self.help

    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        return [choice for verb in VERBS for choice in self.choices_of(state, seat, verb)]

    def choices_of(self, state: State, seat: Seat, verb: str) -> Sequence[Choice]:
        try:
            return _offers(state, seat, verb)
        except IllegalMove:
            return []

    def refusal(self, state: State, seat: Seat, move: Move) -> str:
        try:
            offers = _offers(state, seat, move.verb)
        except IllegalMove as reason:
            return str(reason)
        if move.hand and move.hand not in state.hands_of(seat):
            return f"You don't hold a hand at seat {move.hand}. Leave `seat` out for your own."
        if move.hand and all(choice.hand != move.hand for choice in offers):
            return f"The hand at seat {move.hand} has no cards for that."
        return VERBS[move.verb].off_target

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        self._check_room(len(self.players(state)) + 1)
        holder = next((each for hand, each in state.holders.items() if hand != each), seat)
        seated = replace(state, seats=tuple(sorted((*state.seats, seat))), undo=None)
        action = Action(seated, holder, Move(JOIN), shuffler)
        if state.waits_for_players():
            dealing.deal_again(action)
        return Step(guiding.kept_in_step(action.state), tuple(action.events), action.dealt)

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        action, hands = Action(state, seat, Move(LEAVE), shuffler), state.hands_of(seat)
        theirs = {zone: pieces for zone, pieces in state.zones.items() if seat_of(zone) in hands}
        for zone, pieces in theirs.items():
            action.carry_home(zone, pieces)
        if count := sum(map(len, theirs.values())):
            action.say(f"The pack gets {counted(count)} back from {who(seat)}, underneath.")
        action.change(
            seats=tuple(other for other in state.seats if other != seat),
            holders={hand: holder for hand, holder in state.holders.items() if holder != seat},
            shown=0,
            undo=None,
            asked=None,
            laid_out=-1,
        )
        if not action.state.holders:
            action.gather([deck for deck, each in state.decks.items() if each.dealt])
        _rub_out_empty_places(action)
        together.settle(action)
        return Step(guiding.kept_in_step(action.state), tuple(action.events))

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        verb = VERBS[move.verb]
        action = Action(replace(state, shown=0, actions=state.actions + 1), seat, move, shuffler)
        verb.do(action)
        together.settle(action)
        _move_the_turn_on(action)
        _rub_out_empty_places(action)
        action.state = guiding.kept_in_step(action.state)
        action.change(undo=undoing.remember(state, action) if verb.undoable else None)
        return Step(action.state, tuple(action.events), action.dealt, undone=action.undone)

    # What a table needs to know of free play, beyond the contract

    def set_aside(self, state: State) -> State:
        """The table as it waits while a refereed game is on."""
        return replace(state, undo=None, guide=None)

    def holding(self, state: State) -> set[Seat]:
        """The players who hold cards."""
        return state.holding()

    def extra_hands(self, state: State) -> set[Seat]:
        """Seats that a newcomer should avoid, since another player's extra hand lies there."""
        if state.waits_for_players():
            return set()
        return {hand for hand, holder in state.holders.items() if hand != holder}

    def is_dealt(self, state: State) -> bool:
        return bool(state.holders)

    def has_scores(self, state: State) -> bool:
        return bool(state.marks.scores)

    def loses_by_leaving(self, state: State, seat: Seat) -> bool:
        return seat in state.holding() or seat in state.marks.scores

    def decks(self, state: State) -> list[DeckSummary]:
        sizes = Counter(piece.deck for pieces in state.zones.values() for piece in pieces)
        return [
            DeckSummary(deck.name, sizes[number], deck.dealt, number == state.deck)
            for number, deck in state.decks.items()
        ]

    def deck_count(self, state: State) -> int:
        return len(state.decks)

    def hand_count(self, state: State) -> int:
        return len(state.holders)

    def card_count(self, state: State) -> int:
        return sum(map(len, state.zones.values()))


def _offers(state: State, seat: Seat, verb: str) -> list[Choice]:
    if seat not in state.seats:
        raise IllegalMove("You are not seated. Press Join first.")
    if verb not in VERBS:
        raise IllegalMove("That is not a move in free play. `/help` lists them.")
    return [replace(choice, verb=verb) for choice in VERBS[verb].offers(state, seat)]


def _move_the_turn_on(action: Action) -> None:
    state, preset = action.state, preset_of(action.state.preset)
    played_out = action.move.cards and not state.hand(action.hand)
    if preset.ends_when_out and played_out:
        action.say(f"{action.player} is out! Show your hands, and score them.")
        action.mark(turn=NO_SEAT)
    elif action.move.verb in preset.ends_turn:
        hands = piles.after(action.hand, state.holders)
        action.mark(turn=next(filter(state.hand, hands), hands[0]))


def _rub_out_empty_places(action: Action) -> None:
    marks, places = action.state.marks, action.state.places()

    def kept(by_hand: dict[Seat, int]) -> dict[Seat, int]:
        return {hand: value for hand, value in by_hand.items() if hand in places}

    def moved_on(marker: Seat) -> Seat:
        if marker == NO_SEAT or not places:
            return NO_SEAT
        return marker if marker in places else piles.after(marker, places)[0]

    action.mark(
        scores=kept(marks.scores),
        bids=kept(marks.bids),
        tricks=kept(marks.tricks),
        turn=moved_on(marks.turn),
        dealer=moved_on(marks.dealer),
    )
