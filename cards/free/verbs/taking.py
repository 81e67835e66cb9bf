"""Cards that come from the pack, the pile, the middle or another player."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from cards.errors import IllegalMove
from cards.free.action import Action, Verb, dealt_in
from cards.free.listing import in_sight
from cards.free.meanings import explained
from cards.free.state import Pieces, State, faces, kind_of, seat_of
from cards.free.verbs.playing import any_of, meld_label
from cards.moves import Amount, Choice
from cards.remedies import Remedy
from cards.seats import Seat
from cards.text import Text, card_count, lines, listed, sentences

Offers = Callable[[State, Seat], Iterator[Choice]]


def packs(state: State) -> Iterator[tuple[Text, str]]:
    """The label and zone of each dealt pack that has cards left."""
    decks = [d for d in state.in_play() if state.decks[d].dealt and state.at(f"pack:{d}")]
    if not decks:
        raise IllegalMove(Text("The pack is empty.").with_remedy(Remedy.RECYCLE))
    return ((Text("The {pack}", pack=state.pack_name(deck)), f"pack:{deck}") for deck in decks)


def _pile(state: State) -> Iterator[tuple[Text, str]]:
    if not state.at("pile"):
        raise IllegalMove(Text("The pile is empty.").with_remedy(Remedy.DRAW))
    yield Text("The pile"), "pile"


def up_to(state: State, zone: str) -> Amount:
    return _up_to(kind_of(zone), len(state.at(zone)))


@lru_cache(maxsize=256)
def _up_to(kind: str, size: int) -> Amount:
    choose = Text("Choose a number from {least} to {most}.", least=1, most=size)
    return Amount(1, size, why_not=sentences(_size_of(kind, card_count(size)), choose))


def _size_of(kind: str, cards: Text) -> Text:
    match kind:
        case "pack":
            return Text("The pack has {cards}.", cards=cards)
        case "pile":
            return Text("The pile has {cards}.", cards=cards)
        case "crib":
            return Text("The crib has {cards}.", cards=cards)
        case "burn":
            return Text("The burnt pile has {cards}.", cards=cards)
        case _:
            return Text("Those tricks have {cards}.", cards=cards)


def _into_a_hand(
    sources: Callable[[State], Iterator[tuple[Text, str]]], *, several: bool
) -> Offers:
    def offers(state: State, seat: Seat) -> Iterator[Choice]:
        for hand in dealt_in(state, seat):
            for label, zone in sources(state):
                yield Choice("", label, zone, hand, amount=up_to(state, zone) if several else None)

    return offers


def _draw(action: Action) -> None:
    pack = action.move.target
    drawn = action.state.at(pack)[: action.amount]
    action.carry(pack, drawn, action.own)
    action.say(Text("{player} draws {cards}.", player=action.player, cards=card_count(len(drawn))))
    tell_of_cards(action, action.hand, drawn)


def tell_of_cards(action: Action, hand: Seat, pieces: Pieces) -> None:
    """In private, to whoever holds the hand that they have come into."""
    state = action.state
    gets = Text("{player} gets {cards}.", player=state.named(hand), cards=listed(faces(pieces)))
    action.say(lines(gets, explained(state, pieces)), to=[state.holders[hand]])


def _take(action: Action) -> None:
    taken = action.state.at("pile")[: action.amount]
    action.carry("pile", taken, action.own)
    takes = {"player": action.player, "card": listed(faces(taken[:1]))}
    if len(taken) > 1:
        more = card_count(len(taken) - 1)
        text = Text(
            "{player} takes {card} and {cards} under it from the pile.", cards=more, **takes
        )
    else:
        text = Text("{player} takes {card} from the pile.", **takes)
    action.say(text)


def _offer_middle(state: State, seat: Seat) -> Iterator[Choice]:
    hands = dealt_in(state, seat)
    if not state.at("middle"):
        raise IllegalMove(Text("There are no cards in the middle.").with_remedy(Remedy.PLAY))
    return (Choice("", hand=hand) for hand in hands)


def _trick(action: Action) -> None:
    trick, tricks = action.carry_all("middle", f"won:{action.hand}"), action.state.marks.tricks
    action.mark(tricks=tricks | {action.hand: tricks.get(action.hand, 0) + 1}, turn=action.hand)
    cards = card_count(len(trick))
    action.say(Text("{player} takes the trick ({cards}).", player=action.player, cards=cards))


def _offer_sweep(state: State, seat: Seat) -> Iterator[Choice]:
    _offer_middle(state, seat)
    yield Choice("")


def _sweep(action: Action) -> None:
    action.sweep()
    action.say(
        Text(
            "{player} clears the middle. Each card lies in front of its player.",
            player=action.player,
        )
    )


def _offer_pick_up(state: State, seat: Seat) -> Iterator[Choice]:
    hands, offered = dealt_in(state, seat), False
    for hand in hands:
        labels = {
            "middle": Text("The middle"),
            "flipped": Text("The flipped cards"),
            "starter": Text("The starter"),
            "crib": Text("The crib"),
            f"front:{hand}": Text("The cards in front of you"),
            f"ready:{hand}": Text("The cards that you have ready"),
        } | {z: meld_label(state, z) for z in sorted(state.zones) if kind_of(z) == "meld"}
        for zone, label in labels.items():
            if cards := faces(state.seen_by(seat, zone)):
                offered = True
                yield Choice("", label, zone, hand, any_of(cards))
    if not offered:
        raise IllegalMove(Text("No cards lie face up to be picked up.").with_remedy(Remedy.TAKE))


def _pick_up(action: Action) -> None:
    zone, cards = action.move.target, action.move.cards
    action.carry(zone, action.chosen(zone), action.own)
    what = card_count(len(cards)) if kind_of(zone) == "ready" else in_sight(cards)
    action.say(Text("{player} picks up {cards}.", player=action.player, cards=what))


def _offer_steal(state: State, seat: Seat) -> Iterator[Choice]:
    pairs = [
        (hand, other)
        for hand in dealt_in(state, seat)
        for other in sorted(state.holders)
        if other != hand and state.hand(other)
    ]
    if not pairs:
        raise IllegalMove(Text("No other hand has a card to take."))
    return (Choice("", state.named(other), str(other), hand) for hand, other in pairs)


def _steal(action: Action) -> None:
    state, zone = action.state, f"hand:{action.move.target}"
    owner, name = state.holders[seat_of(zone)], state.named(seat_of(zone))
    wish = Text(
        "{player} wants to take a random card from {other}.", player=action.asker, other=name
    )
    action.ask([owner], wish)
    piece = state.at(zone)[action.shuffler.permutation(len(state.at(zone)))[0]]
    action.carry(zone, (piece,), action.own)
    action.say(Text("{player} takes a random card from {other}.", player=action.player, other=name))
    action.say(Text("It is {card}.", card=listed([piece.card])), to={action.seat, owner})


def _offer_packs(state: State, seat: Seat) -> Iterator[Choice]:
    dealt_in(state, seat)
    return (Choice("", label, zone) for label, zone in packs(state))


def _flip(action: Action) -> None:
    top = action.state.at(action.move.target)[:1]
    action.carry(action.move.target, top, "pile")
    cards = in_sight(faces(top))
    flips = Text("{player} flips {cards} onto the pile.", player=action.player, cards=cards)
    action.say(lines(flips, explained(action.state, top)))


def _burn(action: Action) -> None:
    action.carry(action.move.target, action.state.at(action.move.target)[:1], "burn")
    action.say(Text("{player} burns a card.", player=action.player))


def _offer_starter(state: State, seat: Seat) -> Iterator[Choice]:
    if state.at("starter"):
        raise IllegalMove(Text("The starter is cut already.").with_remedy(Remedy.FLIP))
    return _offer_packs(state, seat)


def _starter(action: Action) -> None:
    pack = action.state.at(action.move.target)
    piece = pack[action.shuffler.permutation(len(pack))[0]]
    action.carry(action.move.target, (piece,), "starter")
    cards = listed([piece.card])
    action.say(Text("{player} cuts the starter: {cards}.", player=action.player, cards=cards))


def _offer_recycle(state: State, seat: Seat) -> Iterator[Choice]:
    if len(state.at("pile")) < 2:
        raise IllegalMove(Text("The pile has no cards under its top one to recycle."))
    yield Choice("")


def _recycle(action: Action) -> None:
    under = action.state.at("pile")[1:]
    action.carry_home("pile", under)
    for deck in sorted({piece.deck for piece in under}):
        action.shuffle(deck)
    cards = card_count(len(under))
    action.say(
        Text(
            "{player} shuffles {cards} of the pile into the pack.",
            player=action.player,
            cards=cards,
        )
    )


_NO_PACK = Text("That pack is empty or not dealt. Choose one of those listed.")
VERBS = {
    "draw": Verb(
        Text.in_context("move", "Draw"), _into_a_hand(packs, several=False), _draw, _NO_PACK
    ),
    "draw-many": Verb(Text("Draw several"), _into_a_hand(packs, several=True), _draw, _NO_PACK),
    "take": Verb(Text("Take from the pile"), _into_a_hand(_pile, several=False), _take),
    "take-many": Verb(Text("Take several from the pile"), _into_a_hand(_pile, several=True), _take),
    "trick": Verb(Text("Take the trick"), _offer_middle, _trick),
    "sweep": Verb(Text("Clear the middle"), _offer_sweep, _sweep),
    "pick-up": Verb(Text("Pick up from the table"), _offer_pick_up, _pick_up),
    "steal": Verb(
        Text("Take a random card"),
        _offer_steal,
        _steal,
        Text("Choose another hand that has cards."),
    ),
    "flip": Verb(Text("Flip the top card"), _offer_packs, _flip, _NO_PACK),
    "burn": Verb(Text("Burn a card"), _offer_packs, _burn, _NO_PACK),
    "starter": Verb(Text("Cut for a starter"), _offer_starter, _starter, _NO_PACK),
    "recycle": Verb(Text("Recycle the pile"), _offer_recycle, _recycle),
}
