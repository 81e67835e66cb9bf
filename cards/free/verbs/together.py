"""Passing or revealing all at once: chosen cards wait until every hand has chosen."""

from collections.abc import Iterator

from cards.errors import IllegalMove
from cards.free.action import Action, Verb, holding_cards
from cards.free.state import State, faces, kind_of
from cards.free.verbs.playing import any_of
from cards.moves import Choice
from cards.seats import Seat
from cards.wording import counted, listed

REVEAL = "reveal"
_WAYS = {"left": "To the left", "right": "To the right", "across": "Across"}


def _offers(state: State, seat: Seat, ways: dict[str, str]) -> Iterator[Choice]:
    hands = [hand for hand in holding_cards(state, seat) if not state.at(f"ready:{hand}")]
    if not hands:
        raise IllegalMove("Your cards are ready. The table is waiting for the others.")
    if state.together and state.together not in ways:
        raise IllegalMove(
            f"The others are choosing cards to {_purpose(state.together)}. Do the same."
        )
    for hand in hands:
        for way in [state.together] if state.together else ways:
            yield Choice("", ways[way], way, hand, any_of(state.hand(hand)))


def _offer_pass(state: State, seat: Seat) -> Iterator[Choice]:
    opposite = len(state.holders) % 2 == 0 or state.together == "across"
    return _offers(state, seat, {way: _WAYS[way] for way in _WAYS if way != "across" or opposite})


def _offer_reveal(state: State, seat: Seat) -> Iterator[Choice]:
    return _offers(state, seat, {REVEAL: ""})


def _purpose(way: str) -> str:
    return way if way == REVEAL else f"pass {way}"


def _make_ready(action: Action) -> None:
    way = action.move.target
    action.carry(action.own, action.chosen(), f"ready:{action.hand}")
    action.change(together=way)
    action.say(f"{action.player} has {counted(len(action.move.cards))} ready to {_purpose(way)}.")


def settle(action: Action) -> None:
    """Carry out the pass or reveal once nobody is left to choose, whatever brought that about."""
    state, hands = action.state, sorted(action.state.holders)
    if not any(kind_of(zone) == "ready" for zone in state.zones):
        action.change(together="")
        return
    if any(state.hand(hand) and not state.at(f"ready:{hand}") for hand in hands):
        return
    action.say(f"Everyone is ready to {_purpose(state.together)}.")
    for position, hand in enumerate(hands):
        if not (ready := state.at(f"ready:{hand}")):
            continue
        if state.together == REVEAL:
            action.carry(f"ready:{hand}", ready, "middle", by=hand)
            action.say(f"{state.named(hand)} reveals {listed(faces(ready))}.")
        else:
            steps = {"left": 1, "right": -1, "across": len(hands) // 2}[state.together]
            other = hands[(position + steps) % len(hands)]
            action.carry(f"ready:{hand}", ready, f"hand:{other}")
            passed = f"{state.named(hand)} passes {listed(faces(ready))} to {state.named(other)}."
            action.say(passed, to={state.holders[hand], state.holders[other]})
    action.change(together="")


VERBS = {
    "pass": Verb(
        "Pass all at once",
        _offer_pass,
        _make_ready,
        "Pass the same way as the others. Across needs an even number of hands.",
    ),
    "reveal": Verb("Reveal all at once", _offer_reveal, _make_ready),
}
