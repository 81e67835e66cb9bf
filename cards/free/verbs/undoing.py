"""Taking back the last action. Nobody can unsee a card, so that takes consent or a reshuffle."""

from collections.abc import Iterator

from msgspec.structs import replace

from cards.errors import IllegalMove
from cards.free.action import SHUFFLED_FIRST, Action, Verb, dealt_in
from cards.free.state import State, Undo
from cards.moves import Choice
from cards.seats import HOST, NO_SEAT, Seat
from cards.text import Text, verbatim

LONGEST_QUOTE = 100


def remember(before: State, action: Action) -> Undo:
    after = action.state
    changed = [zone for zone in before.zones | after.zones if before.at(zone) != after.at(zone)]

    def seen(state: State, seat: Seat) -> set[tuple[int, int]]:
        return {(p.deck, p.number) for zone in changed for p in state.seen_by(seat, zone)}

    revealed = action.revealed or any(seen(after, s) - seen(before, s) for s in after.seats)
    zones = {zone: before.at(zone) for zone in changed}
    public = [
        event.text for event in action.events if not event.to and event.text != SHUFFLED_FIRST
    ]
    said = public[0].data if public and len(public[0]) <= LONGEST_QUOTE else None
    return Undo(replace(before, zones=zones, undo=None), action.seat, "", revealed, said)


def _unquoted(undo: Undo) -> Text:
    """What to call an action that has no `said`."""
    return verbatim(undo.what) if undo.what else Text("the last action")


def _takes_back(player: Text, undo: Undo) -> Text:
    if undo.said is None:
        return Text("{player} takes back {action}.", player=player, action=_unquoted(undo))
    return Text("{player} takes back “{said}”", player=player, said=Text.of(undo.said))


def _wants_to_undo(player: Text, undo: Undo) -> Text:
    if undo.said is None:
        return Text(
            "{player} wants to undo {action}, which showed a hidden card.",
            player=player,
            action=_unquoted(undo),
        )
    return Text(
        "{player} wants to undo “{said}” That showed a hidden card.",
        player=player,
        said=Text.of(undo.said),
    )


def _wants_to_reshuffle(player: Text, undo: Undo) -> Text:
    if undo.said is None:
        return Text(
            "{player} wants to undo {action} and reshuffle the pack.",
            player=player,
            action=_unquoted(undo),
        )
    return Text(
        "{player} wants to reshuffle the pack after undoing “{said}”",
        player=player,
        said=Text.of(undo.said),
    )


def _offer_undo(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.undo:
        raise IllegalMove(
            Text(
                "There is nothing to undo. Undo takes back only the last action, "
                "and never a join, a leave, a new deck or a refereed game."
            )
        )
    if state.holders and seat != state.undo.by:
        dealt_in(state, seat)
    # The target pins a request for consent to this action and no later one.
    yield Choice("", target=str(state.actions))


def _restore(action: Action) -> None:
    state = action.state
    assert state.undo
    zones = state.zones | state.undo.before.zones
    zones = {zone: pieces for zone, pieces in zones.items() if pieces}
    action.state = replace(
        state.undo.before, zones=zones, actions=state.actions, shown=0, spread=NO_SEAT, sampled=()
    )
    action.undone = True
    action.say(_takes_back(action.player, state.undo))


def _undo(action: Action) -> None:
    state = action.state
    if state.undo and state.undo.revealed:
        wish = _wants_to_undo(action.asker, state.undo)
        action.ask(state.holders.values() or state.seats, wish)
    _restore(action)
    for deck, each in state.decks.items():
        if each.known and deck in action.state.decks:  # what was shown stays known
            action.mark_deck(deck, known=True)


def _undo_and_reshuffle(action: Action) -> None:
    assert action.state.undo
    action.ask([HOST], _wants_to_reshuffle(action.asker, action.state.undo))
    _restore(action)
    for deck in action.state.in_play():
        action.shuffle(deck)
    action.say(Text("The pack is reshuffled."))


_MOVED_ON = Text("Another action has followed, so that one can no longer be undone.")
VERBS = {
    "undo": Verb(Text.in_context("move", "Undo"), _offer_undo, _undo, _MOVED_ON, undoable=False),
    "undo-reshuffle": Verb(
        Text("Undo and reshuffle (host)"),
        _offer_undo,
        _undo_and_reshuffle,
        _MOVED_ON,
        undoable=False,
    ),
}
