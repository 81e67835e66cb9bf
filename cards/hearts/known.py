"""What one player of Hearts knows."""

from msgspec import Struct

from cards.card import PACK, Cards
from cards.computers import Level
from cards.hearts.state import State, left_out
from cards.seats import Seat
from cards.tricks.sight import Sight

_PACKS = {n: tuple(card for card in PACK if card not in left_out(n)) for n in range(3, 7)}


class Known(Struct, frozen=True):
    sight: Sight
    passing: int  # in places clockwise
    received: Cards
    scores: tuple[int, ...]  # by player
    target: int
    level: Level


def known_to(state: State, seat: Seat) -> Known:
    order, places = tuple(sorted(state.hands)), state.passing[1]
    held: tuple[tuple[Seat, Cards], ...] = ()
    received: Cards = ()
    if state.passed and not state.to_pass:
        held = ((state.receiver(seat), state.passed[seat]),)
        received = state.passed[order[order.index(seat) - places]]
    sight = Sight(
        seat,
        order,
        state.hands[seat],
        tricks=state.tricks,
        trick=state.trick,
        pack=_PACKS[len(order)],
        held=held,
    )
    scores = tuple([state.scores[each] for each in order])
    return Known(sight, places, received, scores, state.rules.target, state.rules.level)
