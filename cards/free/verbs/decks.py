"""A table's named decks."""

from collections.abc import Iterator

from cards.card import PACK, Cards
from cards.errors import IllegalMove
from cards.free.action import Action, Verb
from cards.free.state import Deck, State, deck_of, new_pack
from cards.moves import Choice
from cards.parse import typed
from cards.remedies import Remedy
from cards.seats import Seat
from cards.text import Text, card_count, digits, quoted

LONGEST_DECK_NAME = 32


def deck_name(text: str) -> str:
    """A typed name made fit to keep, or a refusal."""

    def too_long(length: int) -> Text:
        return Text(
            "A deck's name can have {most} characters at most; that has {length}.",
            most=LONGEST_DECK_NAME,
            length=digits(length),
        )

    empty = Text("A deck's name cannot be empty.")
    return typed(text, LONGEST_DECK_NAME, empty=empty, too_long=too_long)


def add_deck(action: Action, name: str, cards: Cards) -> int:
    state, deck = action.state, max(action.state.decks) + 1
    zones = state.zones | {f"pack:{deck}": new_pack(deck, cards)}
    action.change(decks=state.decks | {deck: Deck(name)}, zones=zones)
    return deck


def _offer_new(state: State, seat: Seat) -> Iterator[Choice]:
    yield Choice("", text=LONGEST_DECK_NAME)


def _new(action: Action) -> None:
    name, cards = deck_name(action.move.text), action.move.cards or PACK
    if any(deck.name.casefold() == name.casefold() for deck in action.state.decks.values()):
        raise IllegalMove(
            Text("There is a deck called {name} already. Choose another name.", name=quoted(name))
        )
    add_deck(action, name, cards)
    made = Text(
        "{player} makes the deck {name} of {cards}.",
        player=action.player,
        name=quoted(name),
        cards=card_count(len(cards)),
    )
    action.say(made.with_remedy(Remedy.USE_DECK))


def _offer_use(state: State, seat: Seat) -> Iterator[Choice]:
    for number, deck in state.decks.items():
        yield Choice("", quoted(deck.name), f"pack:{number}")


def _target(action: Action) -> int:
    return deck_of(action.move.target)


def _use(action: Action) -> None:
    action.change(deck=_target(action))
    name = quoted(action.state.decks[_target(action)].name)
    action.say(Text("{player} picks up the deck {name}.", player=action.player, name=name))


def _offer_remove(state: State, seat: Seat) -> Iterator[Choice]:
    if len(state.decks) == 1:
        raise IllegalMove(Text("A table keeps at least one deck.").with_remedy(Remedy.MAKE_DECK))
    return _offer_use(state, seat)


def _remove(action: Action) -> None:
    number = _target(action)
    deck = action.state.decks[number]
    if deck.dealt:
        wish = Text(
            "{player} wants to remove the deck {name}, which is dealt.",
            player=action.asker,
            name=quoted(deck.name),
        )
        action.ask_owners(action.state.in_mid_hand(), wish)
    action.gather([number])
    state = action.state
    decks = {other: each for other, each in state.decks.items() if other != number}
    zones = {zone: pieces for zone, pieces in state.zones.items() if zone != action.move.target}
    action.change(decks=decks, zones=zones, deck=state.deck if state.deck in decks else min(decks))
    action.say(
        Text("{player} removes the deck {name}.", player=action.player, name=quoted(deck.name))
    )


_UNKNOWN = Text("No deck has that name.").with_remedy(Remedy.LIST_DECKS)
VERBS = {
    "deck-new": Verb(Text("New deck"), _offer_new, _new, undoable=False),
    "deck-use": Verb(Text("Use a deck"), _offer_use, _use, _UNKNOWN),
    "deck-remove": Verb(Text("Remove a deck"), _offer_remove, _remove, _UNKNOWN),
}
