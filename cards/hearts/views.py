"""What each viewer sees of a game of Hearts."""

from cards.hearts.computer import Known
from cards.hearts.state import State
from cards.seats import Seat
from cards.view import Group, Place
from cards.wording import listed


def known(state: State, seat: Seat) -> Known:
    return Known(state.hands[seat], len(state.hands), state.trick, state.played)


def status(state: State) -> str:
    if not state.playing:
        return f"Hand {state.number}"
    if state.to_pass:
        return f"Hand {state.number} · pass {state.passing[0]}"
    return f"Hand {state.number} · hearts {'broken' if state.hearts_broken else 'not broken'}"


def middle(state: State) -> tuple[Group, ...]:
    groups = []
    if state.trick.cards:
        groups.append(Group("Trick", state.trick.cards, played_by=state.trick.seats))
    for last in state.tricks[-1:]:
        groups.append(Group("Last trick", last.cards, played_by=last.seats))
    return tuple(groups)


def place(state: State, seat: Seat) -> Place:
    score = f"score {state.scores[seat]}"
    if not any(state.hands.values()):
        moon = " · shot the moon" if seat == state.shooter else ""
        return Place(seat, note=f"{score} (+{state.penalties[seat]}){moon}")
    taken = f" · took {state.taken[seat]}" if state.taken[seat] else ""
    backs = (Group(hidden=len(state.hands[seat])),) if state.hands[seat] else ()
    on_turn = state.playing and seat in (state.to_pass or (state.turn,))
    return Place(seat, backs, score + taken, on_turn=on_turn)


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    hand, note = state.hands[seat], ""
    if state.to_pass and seat in state.passed:
        note = f"passed {listed(state.passed[seat])}"
    elif state.passed and not state.to_pass and not state.tricks:
        # The event that said so may have scrolled away before this player's first turn.
        giver = next(giver for giver in state.passed if state.receiver(giver) == seat)
        note = f"received {listed(state.passed[giver])}"
    return (Group(cards=hand, note=note),) if hand else ()
