"""What each viewer sees of a game of Hearts."""

from cards.hearts.state import State
from cards.seats import Seat
from cards.series import hand_number
from cards.text import BLANK, Text, digits, dotted, listed
from cards.view import Group, Place

_PASSING = {"left": Text("pass left"), "right": Text("pass right"), "across": Text("pass across")}


def status(state: State) -> Text:
    hand = hand_number(state.number)
    if not state.playing:
        return hand
    if state.to_pass:
        return dotted(hand, _PASSING[state.passing[0]])
    return dotted(hand, Text("hearts broken") if state.hearts_broken else Text("hearts not broken"))


def place(state: State, seat: Seat) -> Place:
    score = digits(state.scores[seat])
    if not any(state.hands.values()):
        scored = Text("score {score} (+{points})", score=score, points=state.penalties[seat])
        moon = Text("shot the moon") if seat == state.shooter else BLANK
        return Place(seat, note=dotted(scored, moon))
    taken = Text("took {points}", points=state.taken[seat]) if state.taken[seat] else BLANK
    backs = (Group(hidden=len(state.hands[seat])),) if state.hands[seat] else ()
    on_turn = state.playing and seat in (state.to_pass or (state.turn,))
    return Place(seat, backs, dotted(Text("score {score}", score=score), taken), on_turn=on_turn)


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    hand, note = state.hands[seat], BLANK
    if state.to_pass and seat in state.passed:
        note = Text("passed {cards}", cards=listed(state.passed[seat]))
    elif state.passed and not state.to_pass and not state.tricks:
        # The event that said so may have scrolled away before this player's first turn.
        giver = next(giver for giver in state.passed if state.receiver(giver) == seat)
        note = Text("received {cards}", cards=listed(state.passed[giver]))
    return (Group(cards=hand, note=note),) if hand else ()
