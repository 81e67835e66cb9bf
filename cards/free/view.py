"""What each viewer sees of the free table."""

from cards.card import sort_cards
from cards.free import scoring
from cards.free.meanings import reversed_note
from cards.free.presets import HIGHEST_COUNT, Preset, preset_of
from cards.free.state import VISIBILITY, Marks, Pieces, State, faces, kind_of, pips, seat_of
from cards.free.verbs import VERBS, guiding
from cards.names import suit_name
from cards.seats import NO_SEAT, Seat
from cards.text import BLANK, Text, dotted, quoted
from cards.view import Control, Group, Place, View

_MIDDLE = {
    "pile": Text.in_context("zone", "Pile"),
    "starter": Text.in_context("zone", "Starter"),
    "middle": Text.in_context("zone", "Middle"),
    "crib": Text.in_context("zone", "Crib"),
    "burn": Text.in_context("zone", "Burnt"),
    "flipped": Text.in_context("zone", "Flipped"),
}
_AT_A_SEAT = {
    "hand": BLANK,
    "ready": Text.in_context("zone", "Ready"),
    "front": Text.in_context("zone", "Played"),
    "meld": Text.in_context("zone", "Meld"),
    "won": Text.in_context("zone", "Won"),
}


def _group(state: State, zone: str, label: Text, note: Text = BLANK) -> Group:
    """A zone as a spectator sees it."""
    pieces, seen = state.at(zone), state.seen_by(None, zone)
    order = sorted(pieces, key=lambda piece: piece.down) if zone == "middle" else ()
    return Group(
        label,
        faces(seen),
        len(pieces) - len(seen),
        dotted(note, reversed_note(seen)),
        stacked=VISIBILITY[kind_of(zone)] in ("top", "nobody"),
        played_by=tuple(piece.by for piece in order),
        upside_down=_upside_down(seen) if zone == "flipped" else (),
    )


def _upside_down(pieces: Pieces) -> tuple[int, ...]:
    return tuple(at for at, piece in enumerate(pieces) if piece.reversed)


def _middle(state: State, preset: Preset) -> list[Group]:
    groups = []
    for deck in state.in_play():
        label = state.pack_label(deck)
        note = Text("order known") if state.decks[deck].known else BLANK
        if deck == state.shown:
            groups.append(Group(label, faces(state.at(f"pack:{deck}")), note=note))
        else:
            groups.append(_group(state, f"pack:{deck}", label, note))
    for zone, label in _MIDDLE.items():
        note = BLANK
        if zone == "middle" and preset.counts_middle:
            count = pips(faces(state.seen_by(None, zone)))
            if count > HIGHEST_COUNT:
                note = Text("count {total}, over 31", total=count)
            else:
                note = Text("count {total}", total=count)
        if state.at(zone) or (zone == "pile" and state.holders and "throw" in preset.buttons):
            groups.append(_group(state, zone, label, note))
    if back := state.sampled:
        label, note = Text("Flipped and put back"), reversed_note(back)
        groups.append(Group(label, faces(back), note=note, upside_down=_upside_down(back)))
    if hand := state.spread:
        label = Text("Shown by {player}", player=state.named(hand))
        groups.append(Group(label, sort_cards(state.hand(hand), ace_high=preset.ace_high)))
    return groups


def _place(state: State, hand: Seat) -> Place:
    marks, holder = state.marks, state.holders.get(hand, NO_SEAT)
    groups = [
        _group(state, zone, label)
        for kind, label in _AT_A_SEAT.items()
        for zone in sorted(state.zones)
        if kind_of(zone) == kind and seat_of(zone) == hand
    ]
    side, partnerships = state.side_of(hand), state.partnerships()
    score, counts_books = scoring.score_of(state, side), preset_of(state.preset).counts_books
    note = dotted(
        Text.in_context("marker", "dealer") if marks.dealer == hand else BLANK,
        Text("score {score}", score=score) if score is not None else BLANK,
        scoring.book_count(scoring.books(state, hand)) if counts_books and holder else BLANK,
        Text("bid {tricks}", tricks=marks.bids[hand]) if hand in marks.bids else BLANK,
        _tricks(marks.tricks[hand]) if hand in marks.tricks else BLANK,
        Text("in at the next deal") if state.holders and not holder else BLANK,
    )
    return Place(
        hand,
        tuple(groups),
        note,
        held_by=NO_SEAT if holder == hand else holder,
        on_turn=marks.turn == hand,
        side=partnerships.index(side) + 1 if side in partnerships else 0,
    )


def _hands(state: State, seat: Seat) -> list[Group]:
    hands, groups = state.hands_of(seat), []
    for hand in hands:
        label = Text("Seat {seat}", seat=hand) if len(hands) > 1 else BLANK
        groups.append(
            Group(label, state.hand(hand), note=reversed_note(state.at(f"hand:{hand}")), seat=hand)
        )
        if ready := state.at(f"ready:{hand}"):
            label = Text("Seat {seat} ready", seat=hand) if label else _AT_A_SEAT["ready"]
            groups.append(Group(label, faces(ready), seat=hand))
    return groups


def _tricks(count: int) -> Text:
    return Text.plural("{count} trick", "{count} tricks", count)


def _note(marks: Marks) -> Text:
    if suit := marks.trumps:
        return Text("Trumps: {sign} {suit}", sign=quoted(suit), suit=suit_name(suit))
    return quoted(marks.note) if marks.note else BLANK


def _status(state: State) -> Text:
    marks = state.marks
    known = [state.pack_name(deck) for deck in state.in_play() if state.decks[deck].known]
    goal = Text("First to {target}", target=marks.target) if marks.target else BLANK
    return dotted(
        scoring.verdict(state) or goal,
        _note(marks),
        *(
            Text("The order of the {pack} is known until the next shuffle", pack=pack)
            for pack in known[:3]
        ),
    )


def _control(verb: str, label: Text) -> Control:
    return Control(verb, label, repeats=VERBS[verb].repeats)


def _buttons_of_the_moment(state: State) -> dict[str, Text]:
    wanted = {"clear": state.at("flipped"), "sample": state.sampled, "arrange": state.peeked}
    return {verb: VERBS[verb].label for verb in wanted if wanted[verb]}


def view(state: State, seat: Seat | None) -> View:
    preset = preset_of(state.preset)
    buttons = guiding.buttons(state) or preset.buttons | _buttons_of_the_moment(state)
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
