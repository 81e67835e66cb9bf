"""Looks at cards that stay where they are."""

from collections.abc import Iterator

from msgspec.structs import replace

from cards.card import Cards, sort_cards
from cards.errors import IllegalMove
from cards.free.action import Action, Verb, dealt_in, holding_cards
from cards.free.listing import in_sight, room_for
from cards.free.meanings import explained
from cards.free.presets import preset_of
from cards.free.state import Peeked, State, deck_of, faces, kind_of, pips, seat_of
from cards.free.verbs.flipping import SECRET, open_decks
from cards.free.verbs.playing import NO_SUCH_HAND, offer_cards, offer_cards_to_others
from cards.free.verbs.taking import up_to
from cards.moves import Amount, Choice
from cards.seats import Seat
from cards.text import Text, card_count, lines, listed


def _show(action: Action, text: Text, to: tuple[Seat, ...] = ()) -> None:
    action.revealed = True
    action.say(text, to=to, kept=not to)


def _show_cards(action: Action) -> None:
    _show(action, _shows(action))


def _shows(action: Action) -> Text:
    shows = Text("{player} shows {cards}.", player=action.player, cards=listed(action.move.cards))
    return lines(shows, explained(action.state, action.chosen()))


def _show_to(action: Action) -> None:
    other, cards = action.target_hand, action.move.cards
    action.say(
        Text(
            "{player} shows {cards} to {other}.",
            player=action.player,
            cards=card_count(len(cards)),
            other=action.state.named(other),
        )
    )
    _show(action, _shows(action), (action.seat, action.state.holders[other]))


def _offer_own_hand(state: State, seat: Seat) -> Iterator[Choice]:
    return (Choice("", target=str(hand), hand=hand) for hand in holding_cards(state, seat))


def _offer_any_hand(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.holders:
        dealt_in(state, seat)
    hands = sorted(state.holders, key=lambda hand: (hand != seat, hand))
    return (Choice("", state.named(hand), str(hand)) for hand in hands)


def _show_hand(action: Action) -> None:
    state, hand = action.state, action.target_hand
    owner = state.named(hand)
    wish = Text(
        "{player} wants to show everyone the hand of {other}.", player=action.asker, other=owner
    )
    action.ask([state.holders[hand]], wish)
    preset = preset_of(state.preset)
    cards = sort_cards(state.hand(hand), ace_high=preset.ace_high)
    if not cards:
        text = Text("{player} holds no cards.", player=owner)
    elif room_for(cards) < len(cards):
        action.change(spread=hand)
        text = Text(
            "{player} holds {cards}, too many to list. They lie on the table until the next move.",
            player=owner,
            cards=card_count(len(cards)),
        )
    elif preset.ends_when_out:
        text = Text(
            "{player} holds {cards}, worth {points}.",
            player=owner,
            cards=listed(cards),
            points=pips(cards),
        )
    else:
        text = Text("{player} holds {cards}.", player=owner, cards=listed(cards))
    _show(action, lines(text, explained(state, state.at(f"hand:{hand}"))))


def _offer_deck(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.may_look_into(seat, state.deck):
        raise IllegalMove(SECRET)
    if not state.at(f"pack:{state.deck}"):
        raise IllegalMove(Text("The pack is empty, so there is nothing to show."))
    # The target pins a request for consent to this deck and no other.
    yield Choice("", target=f"pack:{state.deck}")


def _show_deck(action: Action) -> None:
    state, name = action.state, action.state.pack_name(action.state.deck)
    if state.decks[state.deck].dealt:
        wish = Text(
            "{player} wants to show everyone the {pack}, which gives hands away.",
            player=action.asker,
            pack=name,
        )
        action.ask(state.holding(), wish)
    action.mark_deck(state.deck, known=True)
    action.change(shown=state.deck)
    cards = in_sight(faces(state.at(f"pack:{state.deck}")))
    _show(
        action,
        Text(
            "{player} shows the {pack}, top first: {cards}",
            player=action.player,
            pack=name,
            cards=cards,
        ),
    )


def _peekable(state: State, seat: Seat) -> dict[str, tuple[Text, Text]]:
    """What each zone is called: as a choice, and within a sentence."""
    names = {}
    for deck in state.in_play():
        pack = state.pack_name(deck)
        names[f"pack:{deck}"] = Text("The {pack}", pack=pack), Text("the {pack}", pack=pack)
    names["pile"] = Text("The pile"), Text("the pile")
    names["burn"] = Text("The burnt cards"), Text("the burnt cards")
    names["crib"] = Text("The crib"), Text("the crib")
    for hand in state.hands_of(seat):
        names[f"won:{hand}"] = (
            Text("The tricks of {player}", player=state.named(hand)),
            Text("the tricks of {player}", player=state.named(hand)),
        )
    return names


def _offer_peek(state: State, seat: Seat) -> Iterator[Choice]:
    labels = {
        zone: label
        for zone, (label, _) in _peekable(state, seat).items()
        if (decks := {piece.deck for piece in state.at(zone)})
        and all(state.may_look_into(seat, deck) for deck in decks)
    }
    if not labels:
        open_decks(state, seat)
        raise IllegalMove(Text("There is nothing face down to peek at."))
    return (Choice("", label, zone, amount=_depth(state, zone)) for zone, label in labels.items())


def _top_first(state: State, zone: str) -> Cards:
    return faces(state.at(zone) if kind_of(zone) in ("pack", "pile") else state.at(zone)[::-1])


def _depth(state: State, zone: str) -> Amount:
    """A peek is seen only in its line, so it goes no deeper than that can name."""
    most = room_for(_top_first(state, zone))
    return up_to(state, zone) if most == len(state.at(zone)) else Amount(1, most)


def _peek(action: Action) -> None:
    zone = action.move.target
    if kind_of(zone) == "pack":
        action.shuffle_if_in_order(deck_of(zone))
        action.change(peeked=Peeked(action.seat, deck_of(zone), action.amount))
    state = action.state
    _, name = _peekable(state, action.seat)[zone]
    peeks = Text.plural(
        "{player} peeks at the top {count} card of {zone}.",
        "{player} peeks at the top {count} cards of {zone}.",
        action.amount,
        player=action.player,
        zone=name,
    )
    action.say(peeks)
    seen = listed(_top_first(state, zone)[: action.amount])
    _show(action, Text("You see {cards}.", cards=seen), (action.seat,))


def _face_down(state: State) -> list[str]:
    return [zone for zone in sorted(state.zones) if any(piece.down for piece in state.at(zone))]


def _offer_turn_over(state: State, seat: Seat) -> Iterator[Choice]:
    dealt_in(state, seat)
    if not (zones := _face_down(state)):
        raise IllegalMove(Text("No cards have been played face down."))
    for zone in zones:
        if hand := seat_of(zone):
            yield Choice("", Text("In front of {player}", player=state.named(hand)), zone)
        else:
            yield Choice("", Text("The crib") if zone == "crib" else Text("The middle"), zone)


def _offer_crib(state: State, seat: Seat) -> Iterator[Choice]:
    dealt_in(state, seat)
    if "crib" not in _face_down(state):
        raise IllegalMove(Text("The crib has no cards face down."))
    yield Choice("", target="crib")


def _turn_over(action: Action) -> None:
    state, zone = action.state, action.move.target
    down = [piece for piece in state.at(zone) if piece.down]
    owners = {state.holders[piece.by] for piece in down if piece.by in state.holders}
    if zone == "crib":  # it is nobody's alone, and tells of every hand that is still to be played
        owners = state.holding()
    wish = Text(
        "{player} wants to turn over the cards that were played face down.", player=action.asker
    )
    action.ask(owners, wish)
    turned = tuple(replace(piece, down=False) for piece in state.at(zone))
    action.change(zones=state.zones | {zone: turned})
    cards = in_sight(faces(down))
    action.say(Text("{player} turns over {cards}.", player=action.player, cards=cards))


VERBS = {
    "show": Verb(Text("Show cards"), offer_cards, _show_cards),
    "show-own": Verb(Text("Show my hand"), _offer_own_hand, _show_hand),
    "show-to": Verb(
        Text("Show cards to one player"), offer_cards_to_others, _show_to, NO_SUCH_HAND
    ),
    "show-hand": Verb(
        Text("Show a hand"),
        _offer_any_hand,
        _show_hand,
        Text("That seat has no hand. Choose one that has."),
    ),
    "show-deck": Verb(Text("Show the deck"), _offer_deck, _show_deck),
    "peek": Verb(Text.in_context("move", "Peek"), _offer_peek, _peek),
    "turn-over": Verb(Text("Turn over"), _offer_turn_over, _turn_over),
    "flip-crib": Verb(Text("Show the crib"), _offer_crib, _turn_over),
}
