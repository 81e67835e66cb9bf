"""What a player of Spades knows."""

from msgspec import Struct

from cards.seats import Seat
from cards.spades.scoring import Bid
from cards.spades.state import RANKING, Rules, State
from cards.tricks.sight import Sight


class Known(Struct, frozen=True):
    """Players are numbered from the first to bid, so 0 and 2 are side 0, and 1 and 3 side 1."""

    sight: Sight
    bids: tuple[Bid, ...]  # so far
    scores: tuple[int, ...]  # by side
    bags: tuple[int, ...]
    rules: Rules

    @property
    def side(self) -> int:
        return self.sight.me % 2


def partner_of(player: int) -> int:
    return player ^ 2


def known_to(state: State, seat: Seat) -> Known:
    order = state.after(state.dealer)
    hand = () if seat in state.face_down else state.hands[seat]
    return Known(
        Sight(seat, order, hand, RANKING, state.tricks, state.trick),
        tuple([state.bids[each] for each in order if each in state.bids]),
        tuple([state.scores[each] for each in order[:2]]),
        tuple([state.bags[each] for each in order[:2]]),
        state.rules,
    )
