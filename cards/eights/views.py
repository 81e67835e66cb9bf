"""What each viewer sees of a game of Crazy Eights."""

from cards.card import RANK_NAMES, SUIT_NAMES
from cards.eights.computer import Known
from cards.eights.state import SUIT_VERBS, WILD, Hand, State, value
from cards.seats import Seat
from cards.view import Control, Group, Place
from cards.wording import joined

_CALL = tuple(
    Control(verb, f"{suit} {SUIT_NAMES[suit].capitalize()}") for suit, verb in SUIT_VERBS.items()
)


def controls(hand: Hand) -> tuple[Control, ...]:
    play = Control("play", "Play a card", secret=not hand.calling)
    return *_CALL, play, Control("draw", "Draw"), Control("pass", "Pass")


def wanted(hand: Hand) -> str:
    """What may be played, in words that do not depend on what anyone holds."""
    if hand.owed:
        return "a two"
    kinds = [SUIT_NAMES[hand.suit][:-1], RANK_NAMES[hand.pile[0].rank], RANK_NAMES[WILD]]
    return joined([f"{'an' if k[0] in 'ae' else 'a'} {k}" for k in dict.fromkeys(kinds)], "or")


def status(state: State) -> str:
    if state.rules.reverse and state.playing:
        return f"Hand {state.number} · {'clockwise' if state.hand.clockwise else 'anticlockwise'}"
    return f"Hand {state.number}"


def middle(state: State) -> tuple[Group, ...]:
    hand, note = state.hand, ""
    if state.playing and hand.owed:
        note = f"draw {hand.owed}"
    elif state.playing and hand.pile[0].rank == WILD and not hand.calling:
        note = f"{SUIT_NAMES[hand.suit]} called"
    return (
        Group("Pack", hidden=len(hand.pack), stacked=True),
        Group("Pile", hand.pile[:1], len(hand.pile) - 1, note, stacked=True),
    )


def place(state: State, seat: Seat) -> Place:
    hand = state.hand
    if seat not in hand.held:
        return Place(seat, note="in next hand")
    cards, score = hand.held[seat], f"score {state.scores[seat]}"
    if not hand.gains:
        backs = Group(hidden=len(cards), note="last card" if len(cards) == 1 else "")
        return Place(seat, (backs,), score, on_turn=state.playing and seat == hand.turn)
    if seat in hand.gains:
        shown = Group(cards=cards, note=f"wins {hand.gains[seat]}", outcome="win")
    else:
        shown = Group(cards=cards, note=f"{value(cards)} left", outcome="loss")
    return Place(seat, (shown,), score)


def known(state: State, seat: Seat) -> Known:
    hand = state.hand
    others = [len(cards) for other, cards in hand.held.items() if other != seat]
    return Known(hand.held[seat], state.rules, len(hand.held[hand.next_after(seat)]), min(others))
