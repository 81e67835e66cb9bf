"""What each viewer sees of a game of Crazy Eights."""

from functools import cache

from cards.card import CLUBS, DIAMONDS, HEARTS, SPADES
from cards.eights.computer import Known
from cards.eights.state import DRAW_TWO, SUIT_VERBS, WILD, Hand, State, value
from cards.names import one_of_rank, one_of_suit, suit_name
from cards.seats import Seat
from cards.series import hand_number
from cards.text import BLANK, Text, digits, dotted, either
from cards.view import Control, Group, Place

_CALL = (
    Control(SUIT_VERBS[SPADES], Text("♠ Spades")),
    Control(SUIT_VERBS[HEARTS], Text("♥ Hearts")),
    Control(SUIT_VERBS[DIAMONDS], Text("♦ Diamonds")),
    Control(SUIT_VERBS[CLUBS], Text("♣ Clubs")),
)
_TURN = (
    Control("play", Text("Play a card"), secret=True),
    Control("draw", Text.in_context("move", "Draw")),
    Control("pass", Text.in_context("give up the turn", "Pass")),
)
_PACK, _PILE = Text.in_context("zone", "Pack"), Text.in_context("zone", "Pile")


def controls(hand: Hand) -> tuple[Control, ...]:
    return _CALL if hand.calling else _TURN


def wanted(hand: Hand) -> Text:
    """What may be played, in words that do not depend on what anyone holds."""
    return one_of_rank(DRAW_TWO) if hand.owed else _following(hand.suit, hand.pile[0].rank)


@cache
def _following(suit: str, rank: int) -> Text:
    ranks = [WILD] if rank == WILD else [rank, WILD]
    return either([one_of_suit(suit), *map(one_of_rank, ranks)])


def status(state: State) -> Text:
    if not (state.rules.reverse and state.playing):
        return hand_number(state.number)
    way = Text("clockwise") if state.hand.clockwise else Text("anticlockwise")
    return dotted(hand_number(state.number), way)


def middle(state: State) -> tuple[Group, ...]:
    hand, note = state.hand, BLANK
    if state.playing and hand.owed:
        note = Text("draw {number}", number=hand.owed)
    elif state.playing and hand.pile[0].rank == WILD and not hand.calling:
        note = Text("{suit} called", suit=suit_name(hand.suit))
    return (
        Group(_PACK, hidden=len(hand.pack), stacked=True),
        Group(_PILE, hand.pile[:1], len(hand.pile) - 1, note, stacked=True),
    )


def place(state: State, seat: Seat) -> Place:
    hand = state.hand
    if seat not in hand.held:
        return Place(seat, note=Text("in next hand"))
    cards, score = hand.held[seat], Text("score {score}", score=digits(state.score_at(seat)))
    if not hand.gains:
        backs = Group(hidden=len(cards), note=Text("last card") if len(cards) == 1 else BLANK)
        return Place(seat, (backs,), score, on_turn=state.playing and seat == hand.turn)
    if seat in hand.gains:
        shown = Group(
            cards=cards, note=Text("wins {points}", points=hand.gains[seat]), outcome="win"
        )
    else:
        shown = Group(cards=cards, note=Text("{points} left", points=value(cards)), outcome="loss")
    return Place(seat, (shown,), score)


def known(state: State, seat: Seat) -> Known:
    hand = state.hand
    others = [len(cards) for other, cards in hand.held.items() if other != seat]
    return Known(hand.held[seat], state.rules, len(hand.held[hand.next_after(seat)]), min(others))
