"""Cards that come from the pack, the pile, the middle or another player."""

from collections.abc import Callable, Iterator

from cards.errors import IllegalMove
from cards.free.action import Action, Verb, dealt_in
from cards.free.state import State, faces, kind_of, seat_of
from cards.free.verbs.playing import any_of, meld_label
from cards.moves import Amount, Choice
from cards.seats import Seat
from cards.wording import counted, listed

Offers = Callable[[State, Seat], Iterator[Choice]]


def packs(state: State) -> Iterator[tuple[str, str]]:
    """The label and zone of each dealt pack that has cards left."""
    decks = [d for d in state.in_play() if state.decks[d].dealt and state.at(f"pack:{d}")]
    if not decks:
        raise IllegalMove("The pack is empty. `/move recycle` makes a new one from the pile.")
    return ((f"The {state.pack_name(deck)}", f"pack:{deck}") for deck in decks)


def _pile(state: State) -> Iterator[tuple[str, str]]:
    if not state.at("pile"):
        raise IllegalMove("The pile is empty. `/draw` takes cards from the pack.")
    yield "The pile", "pile"


def up_to(state: State, zone: str) -> Amount:
    size = len(state.at(zone))
    limit = f"The {kind_of(zone)} has {counted(size)}. Choose a number from 1 to {size}."
    return Amount(1, size, why_not=limit)


def _into_a_hand(sources: Callable[[State], Iterator[tuple[str, str]]], *, several: bool) -> Offers:
    def offers(state: State, seat: Seat) -> Iterator[Choice]:
        for hand in dealt_in(state, seat):
            for label, zone in sources(state):
                yield Choice("", label, zone, hand, amount=up_to(state, zone) if several else None)

    return offers


def _draw(action: Action) -> None:
    pack = action.move.target
    drawn = action.state.at(pack)[: action.amount]
    action.carry(pack, drawn, action.own)
    action.say(f"{action.player} draws {counted(len(drawn))}.")
    action.say(f"{action.player} gets {listed(faces(drawn))}.", to=[action.seat])


def _take(action: Action) -> None:
    taken = action.state.at("pile")[: action.amount]
    action.carry("pile", taken, action.own)
    below = f" and {counted(len(taken) - 1)} under it" if len(taken) > 1 else ""
    action.say(f"{action.player} takes {listed(faces(taken[:1]))}{below} from the pile.")


def _offer_middle(state: State, seat: Seat) -> Iterator[Choice]:
    hands = dealt_in(state, seat)
    if not state.at("middle"):
        raise IllegalMove("There are no cards in the middle. `/play` puts one there.")
    return (Choice("", hand=hand) for hand in hands)


def _trick(action: Action) -> None:
    trick, tricks = action.carry_all("middle", f"won:{action.hand}"), action.state.marks.tricks
    action.mark(tricks=tricks | {action.hand: tricks.get(action.hand, 0) + 1}, turn=action.hand)
    action.say(f"{action.player} takes the trick ({counted(len(trick))}).")


def _offer_sweep(state: State, seat: Seat) -> Iterator[Choice]:
    _offer_middle(state, seat)
    yield Choice("")


def _sweep(action: Action) -> None:
    for piece in action.state.at("middle"):
        if piece.by in action.state.holders:
            action.carry("middle", (piece,), f"front:{piece.by}", by=piece.by, down=piece.down)
        else:  # its player has left
            action.carry_home("middle", (piece,))
    action.say(f"{action.player} clears the middle. Each card lies in front of its player.")


def _offer_pick_up(state: State, seat: Seat) -> Iterator[Choice]:
    hands, offered = dealt_in(state, seat), False
    for hand in hands:
        labels = {
            "middle": "The middle",
            "starter": "The starter",
            "crib": "The crib",
            f"front:{hand}": "The cards in front of you",
            f"ready:{hand}": "The cards that you have ready",
        } | {z: meld_label(state, z) for z in sorted(state.zones) if kind_of(z) == "meld"}
        for zone, label in labels.items():
            if cards := faces(state.seen_by(seat, zone)):
                offered = True
                yield Choice("", label, zone, hand, any_of(cards))
    if not offered:
        raise IllegalMove("No cards lie face up to be picked up. `/take` takes from the pile.")


def _pick_up(action: Action) -> None:
    zone, cards = action.move.target, action.move.cards
    action.carry(zone, action.chosen(zone), action.own)
    what = counted(len(cards)) if kind_of(zone) == "ready" else listed(cards)
    action.say(f"{action.player} picks up {what}.")


def _offer_steal(state: State, seat: Seat) -> Iterator[Choice]:
    pairs = [
        (hand, other)
        for hand in dealt_in(state, seat)
        for other in sorted(state.holders)
        if other != hand and state.hand(other)
    ]
    if not pairs:
        raise IllegalMove("No other hand has a card to take.")
    return (Choice("", state.named(other), str(other), hand) for hand, other in pairs)


def _steal(action: Action) -> None:
    state, zone = action.state, f"hand:{action.move.target}"
    owner, name = state.holders[seat_of(zone)], state.named(seat_of(zone))
    action.ask([owner], f"take a random card from {name}")
    piece = state.at(zone)[action.shuffler.permutation(len(state.at(zone)))[0]]
    action.carry(zone, (piece,), action.own)
    action.say(f"{action.player} takes a random card from {name}.")
    action.say(f"It is {listed([piece.card])}.", to={action.seat, owner})


def _offer_packs(state: State, seat: Seat) -> Iterator[Choice]:
    dealt_in(state, seat)
    return (Choice("", label, zone) for label, zone in packs(state))


def _flip(action: Action) -> None:
    top = action.state.at(action.move.target)[:1]
    action.carry(action.move.target, top, "pile")
    action.say(f"{action.player} flips {listed(faces(top))} onto the pile.")


def _burn(action: Action) -> None:
    action.carry(action.move.target, action.state.at(action.move.target)[:1], "burn")
    action.say(f"{action.player} burns a card.")


def _offer_starter(state: State, seat: Seat) -> Iterator[Choice]:
    if state.at("starter"):
        raise IllegalMove("The starter is cut already. `/move flip` turns up another card.")
    return _offer_packs(state, seat)


def _starter(action: Action) -> None:
    pack = action.state.at(action.move.target)
    piece = pack[action.shuffler.permutation(len(pack))[0]]
    action.carry(action.move.target, (piece,), "starter")
    action.say(f"{action.player} cuts the starter: {listed([piece.card])}.")


def _offer_recycle(state: State, seat: Seat) -> Iterator[Choice]:
    dealt_in(state, seat)
    if len(state.at("pile")) < 2:
        raise IllegalMove("The pile has no cards under its top one to recycle.")
    yield Choice("")


def _recycle(action: Action) -> None:
    under = action.state.at("pile")[1:]
    action.carry_home("pile", under)
    for deck in sorted({piece.deck for piece in under}):
        action.shuffle(deck)
    action.say(f"{action.player} shuffles {counted(len(under))} of the pile into the pack.")


_NO_PACK = "That pack is empty or not dealt. Choose one of those listed."
VERBS = {
    "draw": Verb("Draw", _into_a_hand(packs, several=False), _draw, _NO_PACK),
    "draw-many": Verb("Draw several", _into_a_hand(packs, several=True), _draw, _NO_PACK),
    "take": Verb("Take from the pile", _into_a_hand(_pile, several=False), _take),
    "take-many": Verb("Take several from the pile", _into_a_hand(_pile, several=True), _take),
    "trick": Verb("Take the trick", _offer_middle, _trick),
    "sweep": Verb("Clear the middle", _offer_sweep, _sweep),
    "pick-up": Verb("Pick up from the table", _offer_pick_up, _pick_up),
    "steal": Verb(
        "Take a random card", _offer_steal, _steal, "Choose another hand that has cards."
    ),
    "flip": Verb("Flip the top card", _offer_packs, _flip, _NO_PACK),
    "burn": Verb("Burn a card", _offer_packs, _burn, _NO_PACK),
    "starter": Verb("Cut for a starter", _offer_starter, _starter, _NO_PACK),
    "recycle": Verb("Recycle the pile", _offer_recycle, _recycle),
}
