"""Free play on the game contract."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cards import piles
from cards.card import PACK
from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.free import scoring, view
from cards.free.action import Action
from cards.free.lists import DeckList
from cards.free.presets import PRESETS, preset_of
from cards.free.state import Deck, DeckSummary, State, new_pack, seat_of
from cards.free.verbs import VERBS, guiding, setting_up, together, undoing
from cards.game import Game, Step
from cards.moves import JOIN, LEAVE, Choice, Move
from cards.remedies import Remedy
from cards.result import Ending
from cards.seats import NO_SEAT, Seat
from cards.text import Text, card_count, quoted, who
from cards.view import Question, View


class Rules(Struct, frozen=True):
    """There are none."""


class FreePlay(Game[State, Rules]):
    name = "free"
    title = Text("Free play")
    help = Text("Real decks for any game. You are the referees.")
    state_type = State
    rules_type = Rules

    def describe(self, rules: Rules) -> Text:
        return Text("The players referee.")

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

    def help_with(self, state: State) -> Text:
        return PRESETS[state.preset].help if state.preset in PRESETS else self.help

    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        return [choice for verb in VERBS for choice in self.choices_of(state, seat, verb)]

    def choices_of(self, state: State, seat: Seat, verb: str) -> Sequence[Choice]:
        try:
            return _offers(state, seat, verb)
        except IllegalMove:
            return []

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        try:
            offers = _offers(state, seat, move.verb)
        except IllegalMove as reason:
            return reason.text
        if move.hand and move.hand not in state.hands_of(seat):
            text = Text("You don't hold a hand at seat {seat}.", seat=move.hand)
            return text.with_remedy(Remedy.USE_OWN_HAND)
        if move.hand and all(choice.hand != move.hand for choice in offers):
            return Text("The hand at seat {seat} has no cards for that.", seat=move.hand)
        return VERBS[move.verb].off_target

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        self._check_room(len(self.players(state)) + 1)
        # Spare hands stay with their holder, or go to someone who was here before the newcomer.
        spare = [each for hand, each in state.holders.items() if hand != each]
        holder = (*spare, *state.seats, seat)[0]
        seated = replace(state, seats=tuple(sorted((*state.seats, seat))), undo=None)
        action = Action(seated, holder, Move(JOIN), shuffler)
        if state.waits_for_players():
            setting_up.deal_again(action)
            _rub_out_empty_places(action)
        return Step(guiding.kept_in_step(action.state), tuple(action.events), action.dealt)

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        action, hands = Action(state, seat, Move(LEAVE), shuffler), state.hands_of(seat)
        theirs = {zone: pieces for zone, pieces in state.zones.items() if seat_of(zone) in hands}
        for zone, pieces in theirs.items():
            action.carry_home(zone, pieces)
        if count := sum(map(len, theirs.values())):
            action.say(
                Text(
                    "The pack gets {cards} back from {player}, underneath.",
                    cards=card_count(count),
                    player=who(seat),
                )
            )
        action.change(
            seats=tuple(other for other in state.seats if other != seat),
            holders={hand: holder for hand, holder in state.holders.items() if holder != seat},
            shown=0,
            spread=NO_SEAT,
            sampled=(),
            peeked=None,
            undo=None,
            asked=None,
        )
        action.mark(scores=scoring.pad_without(state, seat))
        if hands and not action.state.holders:
            action.gather([deck for deck, each in state.decks.items() if each.dealt])
        _rub_out_empty_places(action)
        together.settle(action)
        return Step(guiding.kept_in_step(action.state), tuple(action.events))

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        verb = VERBS[move.verb]
        tidied = replace(state, shown=0, spread=NO_SEAT, sampled=(), actions=state.actions + 1)
        action = Action(tidied, seat, move, shuffler)
        verb.do(action)
        together.settle(action)
        _end_an_outdated_peek(state, action)
        _move_the_turn_on(action)
        _announce_the_winner(state, action)
        _rub_out_empty_places(action)
        action.state = guiding.kept_in_step(action.state)
        guiding.ask_if_cut_short(state.guide, action)
        action.change(undo=undoing.remember(state, action) if verb.undoable else None)
        return Step(action.state, tuple(action.events), action.dealt, undone=action.undone)

    def score(self, state: State, seat: Seat) -> int | None:
        side = state.side_of(seat)
        if seat not in state.seats or scoring.staying(state, side, seat):
            return None
        return scoring.score_of(state, side)

    def restore(self, joined: Step[State], seat: Seat, score: int) -> Step[State]:
        marks = replace(joined.state.marks, scores=joined.state.marks.scores | {seat: score})
        return replace(joined, state=replace(joined.state, marks=marks))

    # What a table needs to know of free play, beyond the contract

    def with_leavers(self, state: State, kept: bool) -> State:
        """Tell the pad whether the table keeps scores for people who have left."""
        return replace(state, marks=replace(state.marks, leavers=kept))

    def has_leavers(self, state: State) -> bool:
        """No longer so once the pad is cleared, and so again if that is undone."""
        return state.marks.leavers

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
        return bool(state.marks.scores) or state.marks.leavers

    def loses_by_leaving(self, state: State, seat: Seat) -> bool:
        return seat in state.holding()

    def decks(self, state: State) -> list[DeckSummary]:
        sizes = Counter(piece.deck for pieces in state.zones.values() for piece in pieces)
        return [
            DeckSummary(deck.name, sizes[number], deck.dealt, number == state.deck, deck.secret)
            for number, deck in state.decks.items()
        ]

    def deck_names(self, state: State) -> dict[int, str]:
        """By number, which a deck keeps for as long as it is on the table."""
        return {number: deck.name for number, deck in state.decks.items()}

    def deck_list(self, state: State, deck: int) -> DeckList:
        kept = state.decks[deck]
        return DeckList(state.whole(deck), kept.meanings, kept.reversible, kept.secret)

    def rewritten(self, state: State, deck: int, listed: DeckList) -> State:
        """That deck made anew. It cannot be undone."""
        old = state.decks[deck]
        if len(state.at(f"pack:{deck}")) < len(state.whole(deck)):
            out = Text("Cards of the deck {name} are out.", name=quoted(old.name))
            raise IllegalMove(out.with_remedy(Remedy.GATHER_FIRST))
        new = Deck(
            old.name,
            dealt=old.dealt,
            meanings=listed.meanings,
            reversible=listed.reversible,
            secret=listed.secret,
        )
        zones = state.zones | {f"pack:{deck}": new_pack(deck, listed.cards)}
        tidied = replace(state, undo=None, shown=0, sampled=(), peeked=None, guide=None)
        return replace(tidied, decks=state.decks | {deck: new}, zones=zones)

    def with_keepers(self, state: State, seats: Mapping[int, Seat]) -> State:
        """Tell each secret deck where its maker sits."""
        secret = {
            number: replace(deck, keeper=seats.get(number, NO_SEAT))
            for number, deck in state.decks.items()
            if deck.secret
        }
        return guiding.kept_in_step(replace(state, decks=state.decks | secret)) if secret else state

    def meanings_length(self, state: State) -> int:
        return sum(len(each) for deck in state.decks.values() for each in deck.meanings.values())

    def has_added_deck(self, state: State) -> bool:
        return set(state.decks) != {1}

    def deck_count(self, state: State) -> int:
        return len(state.decks)

    def hand_count(self, state: State) -> int:
        return len(state.holders)

    def card_count(self, state: State) -> int:
        return sum(map(len, state.zones.values()))


def _offers(state: State, seat: Seat, verb: str) -> list[Choice]:
    if seat not in state.seats:
        raise IllegalMove(Text("You are not seated.").with_remedy(Remedy.SIT_DOWN))
    if verb not in VERBS:
        raise IllegalMove(Text("That is not a move in free play.").with_remedy(Remedy.LIST_MOVES))
    return [replace(choice, verb=verb) for choice in VERBS[verb].offers(state, seat)]


def _end_an_outdated_peek(before: State, action: Action) -> None:
    """Once a pack has changed, its top may no longer be what was seen."""
    peeked = action.state.peeked
    if peeked and action.move.verb not in ("peek", "arrange", "undo"):
        pack = f"pack:{peeked.deck}"
        if before.at(pack) != action.state.at(pack) or not before.at(pack):
            action.change(peeked=None)


def _move_the_turn_on(action: Action) -> None:
    state, preset = action.state, preset_of(action.state.preset)
    played_out = action.move.cards and not state.hand(action.hand)
    if preset.ends_when_out and played_out:
        action.say(Text("{player} is out! Show your hands, and score them.", player=action.player))
        action.mark(turn=NO_SEAT)
    elif action.move.verb in preset.ends_turn:
        hands = piles.after(action.hand, state.holders)
        action.mark(turn=next(filter(state.hand, hands), hands[0]))


def _announce_the_winner(before: State, action: Action) -> None:
    if action.undone or before.partnerships() != action.state.partnerships():
        return  # whoever has won has been told so
    won = scoring.winners(action.state)
    if won and won.keys() != scoring.winners(before).keys():
        action.say(scoring.verdict(action.state), kept=True)
        action.mark(turn=NO_SEAT)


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
