"""What each viewer sees of a game of Euchre."""

from cards.euchre.bidding import ALONE, ORDER, PASS, PLAYERS, TRICKS
from cards.euchre.state import State
from cards.names import suit_name
from cards.seats import Seat
from cards.series import hand_number
from cards.text import BLANK, Text, digits, dotted, listed
from cards.tricks.ranking import Ranking
from cards.tricks.words import PLAY
from cards.view import Control, Group, Place

_ORDER_UP, _PICK_UP = Control(ORDER, Text("Order it up")), Control(ORDER, Text("Pick it up"))
_ALONE, _PASS = Control(ALONE, Text("Go alone")), Control(PASS, Text.in_context("bid", "Pass"))
_DISCARD = Control("discard", Text("Discard a card"))


def controls(state: State) -> tuple[Control, ...]:
    bidding = state.bidding
    if not bidding.is_open:
        return (_DISCARD if state.discarding else PLAY,)
    if bidding.first_round:
        return (_PICK_UP if bidding.bidder == bidding.dealer else _ORDER_UP, _PASS, _ALONE)
    return () if bidding.stuck else (_PASS,)


def status(state: State) -> Text:
    bidding, hand = state.bidding, hand_number(state.number)
    if not bidding.bid.trump:
        return hand
    trumps = Text("{suit} are trumps", suit=suit_name(bidding.bid.trump))
    tricks = Text(
        "makers {makers}, defenders {defenders}",
        makers=state.taken(*bidding.makers),
        defenders=state.taken(*bidding.defenders),
    )
    return dotted(hand, trumps, tricks if state.tricks else BLANK)


def upcard(state: State) -> tuple[Group, ...]:
    """It stays on show until the first lead, for a player who has only now looked."""
    bidding = state.bidding
    if not bidding.first_round:
        note = Text("turned down")
    else:
        note = Text("picked up") if bidding.picked_up else BLANK
    return (Group(Text("Upcard"), (bidding.upcard,), note=note),)


def place(state: State, seat: Seat) -> Place:
    score, gain = digits(state.scores[seat]), state.gains[seat]
    if gain:
        scored = Text("score {score} (+{points})", score=score, points=gain)
    else:
        scored = Text("score {score}", score=score)
    dealer = Text.in_context("marker", "dealer") if seat == state.dealer else BLANK
    held = len(state.hands[seat]) if seat in state.bidding.in_play else 0
    return Place(
        seat,
        (Group(hidden=held),) if held else (),
        dotted(scored, _part_in_bidding(state, seat) or dealer),
        on_turn=state.playing and seat == state.turn,
        side=state.order.index(seat) % 2 + 1,
    )


def _part_in_bidding(state: State, seat: Seat) -> Text:
    bidding = state.bidding
    if not bidding.bid.trump:
        passed = bidding.thrown_in or bidding.order.index(seat) < bidding.passes % PLAYERS
        return Text.in_context("bid", "passed") if passed else BLANK
    if seat == bidding.bidder:
        return Text("alone") if bidding.bid.alone else Text("maker")
    return BLANK if seat in bidding.in_play else Text("sits out")


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    """While the upcard is on offer, the hand is sorted as if its suit were trumps."""
    bidding, hand = state.bidding, state.hands[seat]
    if not hand or len(state.tricks) == TRICKS:
        return ()
    ranking = Ranking(bidding.upcard.suit, bowers=True) if bidding.first_round else bidding.ranking
    left_bower = listed(card for card in hand if ranking.suit(card) != card.suit)
    note = BLANK
    if seat not in bidding.in_play:
        note = Text("your partner plays alone")
    elif left_bower and bidding.is_open:
        note = Text("{card} would be a trump", card=left_bower)
    elif left_bower:
        note = Text("{card} is a trump", card=left_bower)
    return (Group(cards=ranking.sort(hand), note=note),)
