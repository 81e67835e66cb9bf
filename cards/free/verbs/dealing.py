"""Shuffling, cutting, dealing and gathering, and laying out a preset."""

from collections.abc import Iterator

from cards import piles
from cards.errors import IllegalMove
from cards.free.action import Action, Verb
from cards.free.presets import PRESETS, preset_of
from cards.free.recipes import from_recipe
from cards.free.state import Marks, State, faces
from cards.free.verbs.decks import add_deck
from cards.moves import Amount, Choice
from cards.seats import NO_SEAT, SEATS, Seat
from cards.wording import counted, joined, listed

PLAIN = "plain"


def _whole_deck(state: State) -> int:
    """The size of the deck in use, which must not be dealt."""
    if state.decks[state.deck].dealt:
        raise IllegalMove("The cards are already dealt. Press Gather or use `/gather` first.")
    return len(state.at(f"pack:{state.deck}"))


def _offer_shuffle(state: State, seat: Seat) -> Iterator[Choice]:
    _whole_deck(state)
    yield Choice("")


def _shuffle(action: Action) -> None:
    action.shuffle(action.state.deck)
    action.say(f"{action.player} shuffles the {action.state.pack_name(action.state.deck)}.")


def _offer_cut(state: State, seat: Seat) -> Iterator[Choice]:
    size = _whole_deck(state)
    yield Choice("", amount=Amount(1, size, why_not=f"Cut at a position from 1 to {size}."))


def _cut(action: Action) -> None:
    deck = action.state.deck
    action.reorder(f"pack:{deck}", piles.cut(action.state.at(f"pack:{deck}"), action.amount))
    action.mark_deck(deck, mixed=True)
    action.say(f"{action.player} cuts the {action.state.pack_name(deck)} at {action.amount}.")


def _offer_deal(state: State, seat: Seat) -> Iterator[Choice]:
    size, fewest = _whole_deck(state), len(state.places())
    if size < fewest:
        raise IllegalMove(f"This deck has only {counted(size)}, too few for {fewest} hands.")
    for hands in range(fewest, min(len(SEATS), size) + 1):
        most = size // hands
        limit = f"With {counted(hands, 'hand')} you can deal from 1 to {counted(most)} each."
        yield Choice("", counted(hands, "hand"), str(hands), amount=Amount(1, most, why_not=limit))


def _deal_out(action: Action, hands: int, each: int, dealer: Seat) -> None:
    state, pack = action.state, f"pack:{action.state.deck}"
    empty = [seat for seat in SEATS if seat not in state.places()]
    extra = dict.fromkeys(empty[: hands - len(state.places())], action.seat)
    holders = {seat: seat for seat in state.seats} | extra | state.holders
    order = piles.after(dealer, holders) if dealer else sorted(holders)
    for hand, pieces in zip(order, piles.deal(state.at(pack), hands, each)[0], strict=True):
        action.carry(pack, pieces, f"hand:{hand}")
    action.change(holders=holders)
    action.mark_deck(state.deck, dealt=True)
    action.dealt = True
    text = f"{action.state.named(dealer or action.seat)} deals {counted(each)}"
    action.say(f"{text} to each of {hands} hands." if hands > 1 else f"{text}.")


def _deal(action: Action) -> None:
    if not action.state.decks[action.state.deck].mixed:
        action.shuffle(action.state.deck)
        action.say("Nobody had shuffled or cut, so the deck is shuffled first.")
    _deal_as_it_lies(action)


def _deal_as_it_lies(action: Action) -> None:
    if not action.state.decks[action.state.deck].mixed:
        action.say("The deck is not shuffled.")
    _deal_out(action, int(action.move.target), action.amount, dealer=NO_SEAT)


def _offer_gather(state: State, seat: Seat) -> Iterator[Choice]:
    if not any(deck.dealt for deck in state.decks.values()):
        raise IllegalMove("All the cards are in the deck already. `/deal` deals them.")
    yield Choice("")


def _gather(action: Action) -> None:
    action.ask_host_if_others_hold_cards("gather everyone's cards")
    action.gather([deck for deck, each in action.state.decks.items() if each.dealt])
    action.say(f"{action.player} gathers the cards and puts them back in order.")


def _offer_setup(state: State, seat: Seat) -> Iterator[Choice]:
    for name, preset in PRESETS.items():
        if len(state.seats) <= max(preset.each):
            yield Choice("", preset.title, name)
    yield Choice("", "Plain table", PLAIN)


def _setup(action: Action) -> None:
    if action.move.target == PLAIN:
        action.change(preset="", marks=Marks())
        action.say(f"{action.player} goes back to the plain table.")
        return
    preset = PRESETS[action.move.target]
    action.ask_host_if_others_hold_cards(f"gather everyone's cards and set up {preset.title}")
    action.change(preset=action.move.target, marks=Marks(target=preset.target))
    action.say(f"{action.player} sets up {preset.title}.")
    _lay_out(action)
    if action.state.waits_for_players():
        action.say(f"{action.player} holds the spare hands. Join before the first move to get one.")


def _offer_next_hand(state: State, seat: Seat) -> Iterator[Choice]:
    if state.preset not in PRESETS:
        raise IllegalMove("No game is laid out. Choose one with `/setup`.")
    preset = PRESETS[state.preset]
    if len(state.seats) > max(preset.each):
        raise IllegalMove(f"{preset.title} is for {max(preset.each)} players at most.")
    yield Choice("")


def _next_hand(action: Action) -> None:
    state, marks, preset = action.state, action.state.marks, preset_of(action.state.preset)
    if not preset.ends_when_out or all(map(state.hand, state.holders)):
        action.ask_host_if_others_hold_cards("gather everyone's cards and deal the next hand")
    if marks.scores:
        scores = joined(f"{state.named(hand)} {score}" for hand, score in marks.scores.items())
        won = 0 < marks.target <= max(marks.scores.values())
        action.say(f"{preset.title}: {scores}.{' A new game begins.' * won}", kept=True)
        action.mark(scores={} if won else marks.scores)
    _lay_out(action)


def deal_again(action: Action) -> None:
    """Deal a preset anew, by the same dealer, now that another player has sat down."""
    _lay_out(action, action.state.holders[action.state.marks.dealer])


def _lay_out(action: Action, dealer: Seat = NO_SEAT) -> None:
    preset = preset_of(action.state.preset)
    action.gather(action.state.in_play())
    action.change(deck=_deck_for(action))
    action.shuffle(action.state.deck)
    seated = action.state.seats
    hands = max(len(seated), min(preset.each))
    places = [*seated, *(seat for seat in SEATS if seat not in seated)][:hands]
    last_dealer = action.state.marks.dealer
    dealer = dealer or (piles.after(last_dealer, places)[0] if last_dealer else action.seat)
    _deal_out(action, hands, preset.each[hands], dealer)
    action.change(laid_out=action.state.actions)
    action.mark(dealer=dealer, turn=piles.after(dealer, places)[0], note="")
    if zone := preset.after_deal.get(hands):
        pack = f"pack:{action.state.deck}"
        top = action.state.at(pack)[:1]
        action.carry(pack, top, zone, down=zone == "crib")
        if zone == "pile":
            action.say(f"{listed(faces(top))} is turned up.")


def _deck_for(action: Action) -> int:
    """A deck that suits the preset, made anew only if the table has none."""
    state, preset = action.state, preset_of(action.state.preset)
    cards = from_recipe(preset.kind)
    for deck in (state.deck, *state.decks):
        pack = sorted(state.at(f"pack:{deck}"), key=lambda piece: piece.number)
        if faces(pack) == cards:
            return deck
    taken = {deck.name.casefold() for deck in state.decks.values()}
    names = (f"{preset.title} {number}" for number in range(1, len(taken) + 2))
    return add_deck(action, next(name for name in names if name.casefold() not in taken), cards)


_HANDS = "Deal to everyone who is seated, and to six hands at most."
VERBS = {
    "shuffle": Verb("Shuffle", _offer_shuffle, _shuffle),
    "cut": Verb("Cut", _offer_cut, _cut),
    "deal": Verb("Deal", _offer_deal, _deal, _HANDS),
    "deal-as-is": Verb("Deal without shuffling", _offer_deal, _deal_as_it_lies, _HANDS),
    "gather": Verb("Gather", _offer_gather, _gather),
    "setup": Verb(
        "Set up a game",
        _offer_setup,
        _setup,
        "That game is for four players at most. Someone has to `/leave` first.",
        undoable=False,
    ),
    "next-hand": Verb("Next hand", _offer_next_hand, _next_hand),
}
