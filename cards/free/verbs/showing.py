"""Looks at cards that stay where they are."""

from collections.abc import Iterator

from msgspec.structs import replace

from cards.card import sort_cards
from cards.errors import IllegalMove
from cards.free.action import Action, Verb, dealt_in, holding_cards
from cards.free.presets import preset_of
from cards.free.state import State, faces, kind_of, pips, seat_of
from cards.free.verbs.playing import NO_SUCH_HAND, offer_cards, offer_cards_to_others
from cards.free.verbs.taking import up_to
from cards.moves import Choice
from cards.seats import Seat
from cards.wording import counted, listed


def _show(action: Action, text: str, to: tuple[Seat, ...] = ()) -> None:
    action.revealed = True
    action.say(text, to=to, kept=not to)


def _show_cards(action: Action) -> None:
    _show(action, f"{action.player} shows {listed(action.move.cards)}.")


def _show_to(action: Action) -> None:
    other, cards = action.target_hand, action.move.cards
    action.say(f"{action.player} shows {counted(len(cards))} to {action.state.named(other)}.")
    _show(
        action,
        f"{action.player} shows {listed(cards)}.",
        (action.seat, action.state.holders[other]),
    )


def _offer_own_hand(state: State, seat: Seat) -> Iterator[Choice]:
    return (Choice("", target=str(hand), hand=hand) for hand in holding_cards(state, seat))


def _offer_any_hand(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.holders:
        dealt_in(state, seat)
    hands = sorted(state.holders, key=lambda hand: (hand != seat, hand))
    return (Choice("", state.named(hand), str(hand)) for hand in hands)


def _show_hand(action: Action) -> None:
    state, hand = action.state, action.target_hand
    action.ask([state.holders[hand]], f"show everyone the hand of {state.named(hand)}")
    preset = preset_of(state.preset)
    cards = sort_cards(state.hand(hand), ace_high=preset.ace_high)
    worth = f", worth {pips(cards)}" if preset.ends_when_out and cards else ""
    _show(action, f"{state.named(hand)} holds {listed(cards) or 'no cards'}{worth}.")


def _offer_deck(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.at(f"pack:{state.deck}"):
        raise IllegalMove("The pack is empty, so there is nothing to show.")
    # The target pins a request for consent to this deck and no other.
    yield Choice("", target=f"pack:{state.deck}")


def _show_deck(action: Action) -> None:
    state, name = action.state, action.state.pack_name(action.state.deck)
    if state.decks[state.deck].dealt:
        action.ask(state.holding(), f"show everyone the {name}, which gives hands away")
    action.mark_deck(state.deck, known=True)
    action.change(shown=state.deck)
    cards = listed(faces(state.at(f"pack:{state.deck}")))
    _show(action, f"{action.player} shows the {name}, top first: {cards}")


def _offer_peek(state: State, seat: Seat) -> Iterator[Choice]:
    labels = {f"pack:{d}": state.pack_name(d) for d in state.in_play() if state.decks[d].dealt}
    labels |= {"pile": "pile", "burn": "burnt cards", "crib": "crib"}
    labels |= {f"won:{hand}": f"tricks of {state.named(hand)}" for hand in dealt_in(state, seat)}
    if not (zones := [zone for zone in labels if state.at(zone)]):
        raise IllegalMove("There is nothing face down to peek at.")
    return (Choice("", f"The {labels[zone]}", zone, amount=up_to(state, zone)) for zone in zones)


def _peek(action: Action) -> None:
    state, zone = action.state, action.move.target
    label = next(each.label for each in _offer_peek(state, action.seat) if each.target == zone)
    top_first = state.at(zone) if kind_of(zone) in ("pack", "pile") else state.at(zone)[::-1]
    action.say(f"{action.player} peeks at the top {counted(action.amount)} of t{label[1:]}.")
    _show(action, f"You see {listed(faces(top_first[: action.amount]))}.", (action.seat,))


def _face_down(state: State) -> list[str]:
    return [zone for zone in sorted(state.zones) if any(piece.down for piece in state.at(zone))]


def _offer_turn_over(state: State, seat: Seat) -> Iterator[Choice]:
    dealt_in(state, seat)
    if not (zones := _face_down(state)):
        raise IllegalMove("No cards have been played face down.")
    for zone in zones:
        hand = seat_of(zone)
        yield Choice("", f"In front of {state.named(hand)}" if hand else f"The {zone}", zone)


def _offer_crib(state: State, seat: Seat) -> Iterator[Choice]:
    dealt_in(state, seat)
    if "crib" not in _face_down(state):
        raise IllegalMove("The crib has no cards face down.")
    yield Choice("", target="crib")


def _turn_over(action: Action) -> None:
    state, zone = action.state, action.move.target
    down = [piece for piece in state.at(zone) if piece.down]
    owners = {state.holders[piece.by] for piece in down if piece.by in state.holders}
    if zone == "crib":  # it is nobody's alone, and tells of every hand that is still to be played
        owners = state.holding()
    action.ask(owners, "turn over the cards that were played face down")
    turned = tuple(replace(piece, down=False) for piece in state.at(zone))
    action.change(zones=state.zones | {zone: turned})
    action.say(f"{action.player} turns over {listed(faces(down))}.")


VERBS = {
    "show": Verb("Show cards", offer_cards, _show_cards),
    "show-own": Verb("Show my hand", _offer_own_hand, _show_hand),
    "show-to": Verb("Show cards to one player", offer_cards_to_others, _show_to, NO_SUCH_HAND),
    "show-hand": Verb(
        "Show a hand", _offer_any_hand, _show_hand, "That seat has no hand. Choose one that has."
    ),
    "show-deck": Verb("Show the deck", _offer_deck, _show_deck),
    "peek": Verb("Peek", _offer_peek, _peek),
    "turn-over": Verb("Turn over", _offer_turn_over, _turn_over),
    "flip-crib": Verb("Show the crib", _offer_crib, _turn_over),
}
