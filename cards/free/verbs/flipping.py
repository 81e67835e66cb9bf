"""Cards from a deck for all to see, with no deal, and their ways back into it."""

from collections.abc import Callable, Iterator

from cards.errors import IllegalMove
from cards.free.action import Action, Verb
from cards.free.listing import in_sight
from cards.free.meanings import explained
from cards.free.state import Pieces, State, deck_of, faces
from cards.free.verbs.playing import any_of
from cards.moves import Amount, Choice, Pick
from cards.remedies import Remedy
from cards.seats import ANY_HAND, Seat
from cards.text import BLANK, Text, card_count, joined, lines, listed, quoted, sentences

MOST_FLIPPED = 20  # in one move

_TOP, _BOTTOM, _SHUFFLED = "top", "bottom", "shuffled"
_WAYS_BACK = {_TOP: Text("On top"), _BOTTOM: Text("Underneath"), _SHUFFLED: Text("Shuffled in")}
SECRET = Text("That deck is secret, so only its maker may look into it.")
_EMPTY = Text("The pack is empty.").with_remedy(Remedy.GATHER_FIRST)


def _offer_one(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.at(f"pack:{state.deck}"):
        raise IllegalMove(_EMPTY)
    yield Choice("", target=f"pack:{state.deck}")


def _from_any_deck(most: Callable[[int], int]) -> Callable[[State, Seat], list[Choice]]:
    """`most` is given the size of a pack."""

    def offers(state: State, seat: Seat) -> list[Choice]:
        decks = [
            deck for deck in dict.fromkeys([state.deck, *state.decks]) if state.at(f"pack:{deck}")
        ]
        if not decks:
            raise IllegalMove(_EMPTY)
        return [
            Choice(
                "",
                quoted(state.decks[deck].name),
                pack,
                amount=Amount(1, most(len(state.at(pack)))),
            )
            for deck, pack in ((deck, f"pack:{deck}") for deck in decks)
        ]

    return offers


def _pick_up_deck(action: Action) -> int:
    """While nobody has a hand, the buttons follow the last deck that was drawn from."""
    deck = deck_of(action.move.target)
    if not action.state.holders:
        action.change(deck=deck)
    return deck


def _announce(action: Action, text: Text, pieces: Pieces) -> None:
    """What cards mean stays in the channel, to be read at leisure."""
    meanings = explained(action.state, pieces)
    action.say(lines(text, meanings), kept=bool(meanings))


def _turn_up(action: Action, pieces: Pieces) -> None:
    action.carry(action.move.target, pieces, "flipped")
    action.mark_deck(deck_of(action.move.target), dealt=True)


def _flip(action: Action) -> None:
    action.shuffle_if_in_order(_pick_up_deck(action))
    top = action.state.at(action.move.target)[: action.amount]
    _turn_up(action, top)
    _announce(
        action, Text("{player} flips {cards}.", player=action.player, cards=listed(faces(top))), top
    )


def _sample(action: Action) -> None:
    """The pack stays as it is, as if each card went back and was shuffled in."""
    _pick_up_deck(action)
    pack = action.state.at(action.move.target)
    drawn = (pack[action.shuffler.permutation(len(pack))[0]] for _ in range(action.amount))
    pieces = tuple(map(action.either_way_up, drawn))
    action.change(sampled=pieces)
    action.revealed = True
    flips = Text(
        "{player} flips and puts back {cards}.", player=action.player, cards=listed(faces(pieces))
    )
    _announce(action, flips, pieces)


def _offer_clear(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.at("flipped"):
        raise IllegalMove(Text("No cards are flipped, so there is nothing to clear."))
    yield Choice("")


def _clear(action: Action) -> None:
    cards = card_count(len(action.carry_all("flipped", "pile")))
    action.say(Text("{player} clears {cards} onto the pile.", player=action.player, cards=cards))


def open_decks(state: State, seat: Seat) -> list[int]:
    """Those in play that `seat` may look into."""
    if not (decks := [deck for deck in state.in_play() if state.may_look_into(seat, deck)]):
        raise IllegalMove(SECRET)
    return decks


def _offer_search(state: State, seat: Seat) -> Iterator[Choice]:
    """Any card of the deck can be named, or the offer would tell which are in the pack."""
    for deck in open_decks(state, seat):
        names = Pick(tuple(dict.fromkeys(state.whole(deck))))
        yield Choice("", quoted(state.decks[deck].name), f"pack:{deck}", cards=names)


def _search(action: Action) -> None:
    deck, (card,) = deck_of(action.move.target), action.move.cards
    action.shuffle_if_in_order(deck)
    found = tuple(piece for piece in action.state.at(action.move.target) if piece.card == card)[:1]
    search = {"player": action.player, "pack": action.state.pack_name(deck), "card": listed([card])}
    if not found:
        action.revealed = True
        action.say(Text("{player} searches the {pack}, but {card} is not in it.", **search))
        return
    _turn_up(action, found)
    _announce(action, Text("{player} searches the {pack} and finds {card}.", **search), found)


def _within_reach(state: State, seat: Seat, hand: Seat) -> dict[str, Pieces]:
    zones = (f"hand:{hand}", "flipped", "pile")
    return {zone: pieces for zone in zones if (pieces := state.seen_by(seat, zone))}


def _offer_put_back(state: State, seat: Seat) -> list[Choice]:
    choices = [
        Choice("", label, way, hand, any_of(cards))
        for hand in state.hands_of(seat) or [ANY_HAND]
        if (cards := faces(sum(_within_reach(state, seat, hand).values(), ())))
        for way, label in _WAYS_BACK.items()
    ]
    if not choices:
        raise IllegalMove(Text("You hold no card, and none is flipped or on the pile."))
    return choices


def _put_back(action: Action) -> None:
    zones = _within_reach(action.state, action.seat, action.hand)
    pieces, way = action.chosen_from(sum(zones.values(), ())), action.move.target
    held = [piece for piece in pieces if piece in zones.get(action.own, ())]
    for piece in pieces:
        action.carry_home(next(zone for zone in zones if piece in zones[zone]), (piece,))
    for deck in sorted({piece.deck for piece in pieces}):
        if way == _TOP:
            action.put_on_top(deck, tuple(piece for piece in pieces if piece.deck == deck))
        elif way == _SHUFFLED:
            action.shuffle(deck)
    seen = faces(piece for piece in pieces if piece not in held)
    parts = [in_sight(seen) if seen else BLANK, card_count(len(held)) if held else BLANK]
    put = {"player": action.player, "cards": joined(filter(None, parts))}
    told = {
        _TOP: Text("{player} puts {cards} on top of the pack.", **put),
        _BOTTOM: Text("{player} puts {cards} under the pack.", **put),
        _SHUFFLED: Text("{player} shuffles {cards} into the pack.", **put),
    }
    action.say(told[way])


def _offer_arrange(state: State, seat: Seat) -> Iterator[Choice]:
    if not (peeked := state.peeked) or peeked.by != seat:
        raise IllegalMove(Text("Peek at the top cards of the pack first."))
    top = faces(state.at(f"pack:{peeked.deck}")[: peeked.count])
    rule = Text("Choose among the cards that you have just seen.")
    yield Choice("", target=f"pack:{peeked.deck}", cards=Pick(top, most=len(top), why_not=rule))


def _arrange(action: Action) -> None:
    peeked, pack = action.state.peeked, action.move.target
    assert peeked
    action.put_on_top(peeked.deck, action.chosen_from(action.state.at(pack)[: peeked.count]))
    action.change(peeked=peeked)
    action.mark_deck(peeked.deck, known=False)
    top = faces(action.state.at(pack)[: peeked.count])
    cards = card_count(len(top))
    action.say(Text("{player} rearranges the top {cards}.", player=action.player, cards=cards))
    action.say(Text("From the top, they now lie {cards}.", cards=listed(top)), to=[action.seat])


def _offer_shuffle_pack(state: State, seat: Seat) -> list[Choice]:
    decks = [deck for deck in state.in_play() if state.at(f"pack:{deck}")]
    if not decks:
        raise IllegalMove(_EMPTY)
    return [Choice("", quoted(state.decks[deck].name), f"pack:{deck}") for deck in decks]


def _shuffle_pack(action: Action) -> None:
    action.shuffle(deck := deck_of(action.move.target))
    pack = action.state.pack_name(deck)
    shuffles = Text("{player} shuffles the {pack}.", player=action.player, pack=pack)
    action.say(sentences(shuffles, Text("Cards that are out stay where they are.")))


VERBS = {
    "turn-up": Verb(Text.in_context("move", "Flip"), _offer_one, _flip, _EMPTY),
    "turn-up-many": Verb(
        Text("Flip several"), _from_any_deck(lambda size: min(size, MOST_FLIPPED)), _flip, _EMPTY
    ),
    "sample": Verb(Text("Flip and put back"), _offer_one, _sample, _EMPTY),
    "sample-many": Verb(
        Text("Flip and put back several"),
        _from_any_deck(lambda size: MOST_FLIPPED),
        _sample,
        _EMPTY,
    ),
    "clear": Verb(Text.in_context("move", "Clear"), _offer_clear, _clear),
    "put-back": Verb(Text("Put back"), _offer_put_back, _put_back),
    "arrange": Verb(Text("Put on top"), _offer_arrange, _arrange),
    "search": Verb(Text("Search the pack"), _offer_search, _search, SECRET),
    "shuffle-pack": Verb(Text("Shuffle only the pack"), _offer_shuffle_pack, _shuffle_pack, _EMPTY),
}
