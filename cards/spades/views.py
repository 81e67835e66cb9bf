"""What each viewer sees of a game of Spades."""

from cards.fixed_seats import Side, side_name
from cards.seats import Seat
from cards.series import hand_number
from cards.spades.state import BLIND, LOOK, State
from cards.spades.words import bag_count
from cards.text import BLANK, Text, digits, dotted, lines
from cards.tricks.words import PLAY
from cards.view import Control, Group, Place

_BLIND_OR_LOOK = (Control(BLIND, Text("Blind nil")), Control(LOOK, Text("See my cards")))


def controls(state: State) -> tuple[Control, ...]:
    if state.turn in state.face_down:
        return _BLIND_OR_LOOK
    return () if state.bidding else (PLAY,)


def status(state: State) -> Text:
    sides = [_side_line(state, side) for side in state.partnerships]
    return lines(dotted(hand_number(state.number), _stage(state)), *sides)


def _stage(state: State) -> Text:
    if not state.playing:
        return BLANK
    if state.bidding:
        return Text("bidding")
    return Text("spades broken") if state.spades_broken else Text("spades not broken")


def _side_line(state: State, side: Side) -> Text:
    seat = side[0]
    score = Text("{player}: {score}", player=side_name(side), score=digits(state.scores[seat]))
    bags = bag_count(state.bags[seat]) if state.bags[seat] else BLANK
    if state.bidding or not state.playing:
        return dotted(score, bags)
    return dotted(score, bags, _progress(state.taken_by(side), state.contract(side)))


def _progress(taken: int, bid: int) -> Text:
    return Text("took {taken} of {bid}", taken=taken, bid=bid)


def place(state: State, seat: Seat) -> Place:
    side = state.order.index(seat) % 2
    score = Text("score {score}", score=digits(state.scores[seat]))
    return Place(
        seat,
        (Group(hidden=len(state.hands[seat])),) if state.hands[seat] else (),
        dotted(_bid_note(state, seat), score),
        on_turn=state.playing and seat == state.turn,
        side=side + 1,
    )


def _bid_note(state: State, seat: Seat) -> Text:
    bid, taken = state.bids.get(seat), state.taken[seat]
    if bid is None:
        return BLANK
    if not bid.nil:
        return Text("bid {bid}", bid=bid.tricks) if state.bidding else _progress(taken, bid.tricks)
    nil = Text("blind nil") if bid.blind else Text("nil")
    return dotted(nil, Text("took {tricks}", tricks=taken) if taken else BLANK)


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    hand = state.hands[seat]
    if seat in state.face_down:
        return (Group(hidden=len(hand), note=Text("face down, as you may bid blind nil")),)
    return (Group(cards=hand),) if hand else ()
