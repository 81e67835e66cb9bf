"""Passing or revealing all at once: chosen cards wait until every hand has chosen."""

from collections.abc import Iterator

from cards.errors import IllegalMove
from cards.free.action import Action, Verb, holding_cards
from cards.free.listing import in_sight
from cards.free.state import State, faces, kind_of
from cards.free.verbs.playing import any_of
from cards.moves import Choice
from cards.seats import Seat
from cards.text import BLANK, Text, card_count

REVEAL = "reveal"
_WAYS = {"left": Text("To the left"), "right": Text("To the right"), "across": Text("Across")}
_DO_THE_SAME = {
    "left": Text("The others are choosing cards to pass left. Do the same."),
    "right": Text("The others are choosing cards to pass right. Do the same."),
    "across": Text("The others are choosing cards to pass across. Do the same."),
    REVEAL: Text("The others are choosing cards to reveal. Do the same."),
}
_ALL_READY = {
    "left": Text("Everyone is ready to pass left."),
    "right": Text("Everyone is ready to pass right."),
    "across": Text("Everyone is ready to pass across."),
    REVEAL: Text("Everyone is ready to reveal."),
}


def _offers(state: State, seat: Seat, ways: dict[str, Text]) -> Iterator[Choice]:
    hands = [hand for hand in holding_cards(state, seat) if not state.at(f"ready:{hand}")]
    if not hands:
        raise IllegalMove(Text("Your cards are ready. The table is waiting for the others."))
    if state.together and state.together not in ways:
        raise IllegalMove(_DO_THE_SAME[state.together])
    for hand in hands:
        for way in [state.together] if state.together else ways:
            yield Choice("", ways[way], way, hand, any_of(state.hand(hand)))


def _offer_pass(state: State, seat: Seat) -> Iterator[Choice]:
    opposite = len(state.holders) % 2 == 0 or state.together == "across"
    return _offers(state, seat, {way: _WAYS[way] for way in _WAYS if way != "across" or opposite})


def _offer_reveal(state: State, seat: Seat) -> Iterator[Choice]:
    return _offers(state, seat, {REVEAL: BLANK})


def _has_ready(way: str, **args: Text) -> Text:
    match way:
        case "left":
            return Text("{player} has {cards} ready to pass left.", **args)
        case "right":
            return Text("{player} has {cards} ready to pass right.", **args)
        case "across":
            return Text("{player} has {cards} ready to pass across.", **args)
        case _:
            return Text("{player} has {cards} ready to reveal.", **args)


def _make_ready(action: Action) -> None:
    way = action.move.target
    action.carry(action.own, action.chosen(), f"ready:{action.hand}")
    action.change(together=way)
    action.say(_has_ready(way, player=action.player, cards=card_count(len(action.move.cards))))


def settle(action: Action) -> None:
    """Carry out the pass or reveal once nobody is left to choose, whatever brought that about."""
    state, hands = action.state, sorted(action.state.holders)
    if not any(kind_of(zone) == "ready" for zone in state.zones):
        action.change(together="")
        return
    if any(state.hand(hand) and not state.at(f"ready:{hand}") for hand in hands):
        return
    action.say(_ALL_READY[state.together])
    for position, hand in enumerate(hands):
        if not (ready := state.at(f"ready:{hand}")):
            continue
        shows = {"player": state.named(hand), "cards": in_sight(faces(ready))}
        if state.together == REVEAL:
            action.carry(f"ready:{hand}", ready, "middle", by=hand)
            action.say(Text("{player} reveals {cards}.", **shows))
        else:
            steps = {"left": 1, "right": -1, "across": len(hands) // 2}[state.together]
            other = hands[(position + steps) % len(hands)]
            action.carry(f"ready:{hand}", ready, f"hand:{other}")
            passed = Text("{player} passes {cards} to {other}.", other=state.named(other), **shows)
            action.say(passed, to={state.holders[hand], state.holders[other]})
    action.change(together="")


VERBS = {
    "pass": Verb(
        Text("Pass all at once"),
        _offer_pass,
        _make_ready,
        Text("Pass the same way as the others. Across needs an even number of hands."),
    ),
    "reveal": Verb(Text("Reveal all at once"), _offer_reveal, _make_ready),
}
