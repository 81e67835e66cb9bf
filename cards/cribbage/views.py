"""What each viewer sees of a game of Cribbage."""

from cards.cribbage.counting import HIGHEST_VALUE, LIMIT, count
from cards.cribbage.state import DISCARD, PARTNERS_AT, PLAY, SAY_GO, Shown, State
from cards.seats import Seat
from cards.series import hand_number
from cards.text import BLANK, Text, digits, dotted
from cards.view import Control, Group, Peg, Pegboard, Place

_STARTER, _CRIB = Text("Starter"), Text("Crib")


def status(state: State) -> Text:
    hand = hand_number(state.number)
    if not state.playing or state.to_discard:
        return hand
    return dotted(hand, Text.in_context("running total", "count {total}", total=state.pile.total))


def controls(state: State) -> tuple[Control, ...]:
    if state.to_discard:
        return (Control(DISCARD, Text("Give to the crib")),)
    if state.pile.total + HIGHEST_VALUE <= LIMIT:
        return (Control(PLAY, Text("Play a card")),)
    return (
        Control(PLAY, Text("Play a card"), secret=True),
        Control(SAY_GO, Text.in_context("cribbage", "Go"), secret=True),
    )


def pegboard(state: State) -> Pegboard:
    pegs = []
    for side in state.sides:
        score = _score(state, side[0])
        pegs.append(Peg(side, score, min(score, state.rear[side[0]])))
    return Pegboard(state.rules.target, tuple(pegs))


def middle(state: State) -> tuple[Group, ...]:
    groups = [Group(_STARTER, (state.starter,))] if state.starter else []
    if state.shown and state.shown[-1].crib:
        groups.append(_counted(state, state.shown[-1]))
    elif state.crib:
        groups.append(Group(_CRIB, hidden=len(state.crib), stacked=True))
    if not state.shown and (state.pile.cards or state.piles):
        # A finished count stays on show until the next card.
        pile = state.pile if state.pile.cards else state.piles[-1]
        if state.pile.cards:
            label = Text.in_context("running total", "Count {total}", total=pile.total)
        else:
            label = Text("Ended at {total}", total=pile.total)
        groups.append(Group(label, pile.cards, played_by=pile.seats))
    return tuple(groups)


def place(state: State, seat: Seat) -> Place:
    groups: tuple[Group, ...] = ()
    if state.shown:
        hand = next(each for each in state.show if each.seat == seat)
        groups = (_counted(state, hand) if hand in state.shown else Group(cards=hand.cards),)
    elif state.hands[seat]:
        groups = (Group(hidden=len(state.hands[seat])),)
    note = dotted(
        Text("score {score}", score=digits(_score(state, seat))),
        Text("dealer") if seat == state.dealer else BLANK,
        Text("said go") if seat in state.said_go else BLANK,
    )
    partnered = len(state.order) == PARTNERS_AT
    return Place(
        seat,
        groups,
        note,
        on_turn=state.playing and seat in (state.to_discard or (state.turn,)),
        side=state.sides.index(state.side_of(seat)) + 1 if partnered else 0,
    )


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    if not state.hands[seat]:
        return ()
    note = BLANK
    if state.playing and seat in state.to_discard:
        if seat == state.dealer:
            note = Text("the crib is yours")
        elif seat in state.side_of(state.dealer):
            note = Text("your partner has the crib")
        else:
            note = Text("an opponent has the crib")
    return (Group(cards=state.hands[seat], note=note),)


def _score(state: State, seat: Seat) -> int:
    """What was pegged in a hand that was broken off does not count."""
    return state.front[seat] if state.playing else state.scores[seat]


def _counted(state: State, shown: Shown) -> Group:
    assert state.starter
    note = Text("counts {points}", points=count(shown.cards, state.starter, shown.crib))
    return Group(_CRIB if shown.crib else BLANK, shown.cards, note=note)
