"""What each viewer sees of a game of Spades."""

from cards.seats import Seat
from cards.series import hand_number
from cards.spades.scoring import TRICKS
from cards.spades.state import BLIND, LOOK, State
from cards.spades.words import bag_count
from cards.text import BLANK, Text, digits, dotted
from cards.tricks.words import PLAY
from cards.view import Control, Group, Place

_BLIND_OR_LOOK = (Control(BLIND, Text("Blind nil")), Control(LOOK, Text("See my cards")))


def controls(state: State) -> tuple[Control, ...]:
    if state.turn in state.face_down:
        return _BLIND_OR_LOOK
    return () if state.bidding else (PLAY,)


def status(state: State) -> Text:
    return dotted(hand_number(state.number), _stage(state))


def _stage(state: State) -> Text:
    if not state.playing:
        return BLANK
    if state.bidding:
        total = sum(map(state.contract, state.partnerships))
        return Text("{tricks} of 13 bid", tricks=total) if state.bids else Text("bidding")
    return Text("spades broken") if state.spades_broken else Text("spades not broken")


def place(state: State, seat: Seat) -> Place:
    side = state.order.index(seat) % 2
    score = Text("score {score}", score=digits(state.scores[seat]))
    bags = bag_count(state.bags[seat]) if state.bags[seat] else BLANK
    # Hands are all of a length, so after the first lead the trick has the room of their backs.
    backs = () if state.tricks or state.trick.cards else (Group(hidden=TRICKS),)
    return Place(
        seat,
        backs,
        dotted(_bid_note(state, seat), score, bags),
        on_turn=state.playing and seat == state.turn,
        side=side + 1,
    )


def _bid_note(state: State, seat: Seat) -> Text:
    bid, taken = state.bids.get(seat), state.taken[seat]
    if bid is None:
        return BLANK
    if not bid.nil and state.bidding:
        return Text("bid {bid}", bid=bid.tricks)
    if not bid.nil:
        return Text("took {taken} of {bid}", taken=taken, bid=bid.tricks)
    nil = Text("blind nil") if bid.blind else Text("nil")
    return dotted(nil, Text("took {tricks}", tricks=taken) if taken else BLANK)


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    hand = state.hands[seat]
    if seat in state.face_down:
        return (Group(hidden=len(hand), note=Text("face down, as you may bid blind nil")),)
    return (Group(cards=hand, note=_still_needed(state, seat)),) if hand else ()


def _still_needed(state: State, seat: Seat) -> Text:
    side = seat, state.opposite(seat)
    if state.bidding or not state.playing or not state.contract(side):
        return BLANK
    needed = state.contract(side) - state.taken_by(side)
    if needed <= 0:
        return Text("your side has made its bid")
    if needed > TRICKS - len(state.tricks):
        return Text("your side can't make its bid")
    return Text.plural(
        "your side needs {count} more trick", "your side needs {count} more tricks", needed
    )
