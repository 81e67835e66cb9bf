"""A table's named decks."""

from collections.abc import Iterator

from cards.card import PACK, Cards
from cards.errors import IllegalMove
from cards.free.action import Action, Verb
from cards.free.state import Deck, State, new_pack
from cards.moves import Choice
from cards.seats import Seat
from cards.wording import counted, quoted, typed

LONGEST_DECK_NAME = 32


def add_deck(action: Action, name: str, cards: Cards) -> int:
    state, deck = action.state, max(action.state.decks) + 1
    zones = state.zones | {f"pack:{deck}": new_pack(deck, cards)}
    action.change(decks=state.decks | {deck: Deck(name)}, zones=zones)
    return deck


def _offer_new(state: State, seat: Seat) -> Iterator[Choice]:
    yield Choice("", text=LONGEST_DECK_NAME)


def _new(action: Action) -> None:
    name, cards = typed(action.move.text, LONGEST_DECK_NAME, "A deck's name"), action.move.cards
    if any(deck.name.casefold() == name.casefold() for deck in action.state.decks.values()):
        raise IllegalMove(f"There is a deck called {quoted(name)} already. Choose another name.")
    add_deck(action, name, cards or PACK)
    made = f"{action.player} makes the deck {quoted(name)} of {counted(len(cards or PACK))}."
    action.say(f"{made} `/deck use` picks it up.")


def _offer_use(state: State, seat: Seat) -> Iterator[Choice]:
    for number, deck in state.decks.items():
        yield Choice("", quoted(deck.name), f"pack:{number}")


def _target(action: Action) -> int:
    return int(action.move.target.removeprefix("pack:"))


def _use(action: Action) -> None:
    action.change(deck=_target(action))
    action.say(
        f"{action.player} picks up the deck {quoted(action.state.decks[_target(action)].name)}."
    )


def _offer_remove(state: State, seat: Seat) -> Iterator[Choice]:
    if len(state.decks) == 1:
        raise IllegalMove("A table keeps at least one deck. Make another with `/deck new` first.")
    return _offer_use(state, seat)


def _remove(action: Action) -> None:
    number = _target(action)
    deck = action.state.decks[number]
    if deck.dealt:
        action.ask_host_if_others_hold_cards(f"remove the deck {quoted(deck.name)}, which is dealt")
    action.gather([number])
    state = action.state
    decks = {other: each for other, each in state.decks.items() if other != number}
    zones = {zone: pieces for zone, pieces in state.zones.items() if zone != action.move.target}
    action.change(decks=decks, zones=zones, deck=state.deck if state.deck in decks else min(decks))
    action.say(f"{action.player} removes the deck {quoted(deck.name)}.")


_UNKNOWN = "No deck has that name. `/deck list` shows them."
VERBS = {
    "deck-new": Verb("New deck", _offer_new, _new, undoable=False),
    "deck-use": Verb("Use a deck", _offer_use, _use, _UNKNOWN),
    "deck-remove": Verb("Remove a deck", _offer_remove, _remove, _UNKNOWN, undoable=False),
}
