"""What each viewer sees of the free table."""

from cards.free.presets import Preset, preset_of
from cards.free.state import VISIBILITY, State, faces, kind_of, pips, seat_of
from cards.free.verbs import VERBS, guiding
from cards.seats import NO_SEAT, Seat
from cards.view import Control, Group, Place, View
from cards.wording import counted, quoted

_MIDDLE = {
    "pile": "Pile",
    "starter": "Starter",
    "middle": "Middle",
    "crib": "Crib",
    "burn": "Burnt",
}
_AT_A_SEAT = {"hand": "", "ready": "Ready", "front": "Played", "meld": "Meld", "won": "Won"}


def _group(state: State, zone: str, label: str, note: str = "") -> Group:
    """A zone as a spectator sees it."""
    pieces, seen = state.at(zone), state.seen_by(None, zone)
    order = sorted(pieces, key=lambda piece: piece.down) if zone == "middle" else ()
    return Group(
        label,
        faces(seen),
        len(pieces) - len(seen),
        note,
        stacked=VISIBILITY[kind_of(zone)] in ("top", "nobody"),
        played_by=tuple(piece.by for piece in order),
    )


def _middle(state: State, preset: Preset) -> list[Group]:
    groups = []
    for deck in state.in_play():
        name = state.pack_name(deck)
        label, note = name[0].upper() + name[1:], "order known" if state.decks[deck].known else ""
        if deck == state.shown:
            groups.append(Group(label, faces(state.at(f"pack:{deck}")), note=note))
        else:
            groups.append(_group(state, f"pack:{deck}", label, note))
    for zone, label in _MIDDLE.items():
        note = ""
        if zone == "middle" and preset.counts_middle:
            count = pips(faces(state.seen_by(None, zone)))
            note = f"count {count}{', over 31' * (count > 31)}"
        if state.at(zone) or (zone == "pile" and state.holders and "throw" in preset.buttons):
            groups.append(_group(state, zone, label, note))
    return groups


def _place(state: State, hand: Seat) -> Place:
    marks, holder = state.marks, state.holders.get(hand, NO_SEAT)
    groups = [
        _group(state, zone, label)
        for kind, label in _AT_A_SEAT.items()
        for zone in sorted(state.zones)
        if kind_of(zone) == kind and seat_of(zone) == hand
    ]
    notes = [
        "dealer" if marks.dealer == hand else "",
        f"score {marks.scores[hand]:,}" if hand in marks.scores else "",
        f"bid {marks.bids[hand]}" if hand in marks.bids else "",
        counted(marks.tricks[hand], "trick") if hand in marks.tricks else "",
        "in at the next deal" if state.holders and not holder else "",
    ]
    note = " · ".join(filter(None, notes))
    return Place(
        hand, tuple(groups), note, NO_SEAT if holder == hand else holder, marks.turn == hand
    )


def _hands(state: State, seat: Seat) -> list[Group]:
    hands, groups = state.hands_of(seat), []
    for hand in hands:
        label = f"Seat {hand}" if len(hands) > 1 else ""
        groups.append(Group(label, state.hand(hand), seat=hand))
        if ready := state.at(f"ready:{hand}"):
            groups.append(Group(f"{label} ready" if label else "Ready", faces(ready), seat=hand))
    return groups


def _status(state: State) -> str:
    marks = state.marks
    known = [state.pack_name(deck) for deck in state.in_play() if state.decks[deck].known]
    parts = [
        f"First to {marks.target:,}" if marks.target else "",
        quoted(marks.note) if marks.note else "",
        *(f"The order of the {name} is known until the next shuffle" for name in known[:3]),
    ]
    return " · ".join(filter(None, parts))


def _control(verb: str, label: str) -> Control:
    return Control(verb, label, repeats=VERBS[verb].repeats)


def view(state: State, seat: Seat | None) -> View:
    preset = preset_of(state.preset)
    buttons = guiding.buttons(state) or preset.buttons
    rarer = [verb for verb in VERBS if verb not in buttons and verb not in guiding.ANSWERS]
    return View(
        preset.title,
        preset.rules,
        _status(state),
        middle=tuple(_middle(state, preset)),
        places=tuple(_place(state, hand) for hand in state.places()),
        hands=tuple(_hands(state, seat)) if seat else (),
        question=guiding.question(state),
        controls=tuple(_control(verb, label) for verb, label in buttons.items()),
        more=tuple(_control(verb, VERBS[verb].label) for verb in rarer),
        ace_high=preset.ace_high,
    )
