import pytest
from msgspec.structs import replace

from cards.spades import Rules, Spades
from cards.tricks.trick import cards_in
from tests.rules.contract import RefereedContract

pytestmark = pytest.mark.long


class Uneven(Spades):
    """One side starts far behind, so that short walks meet blind nil."""

    def next_hand(self, state, shuffler):
        if state.number == 1 and state.rules.blind_nil:
            state = replace(state, scores=dict(zip(state.order, (0, 100) * 2, strict=True)))
        return super().next_hand(state, shuffler)


class TestContract(RefereedContract):
    game = Uneven()
    games = 6
    moves = 150
    has_target = True

    def rules(self, rng):
        return Rules(rng.choice([150, 500]), blind_nil=rng.random() < 0.7, level="easy")

    def short_rules(self):
        return Rules(200, level="easy")

    def cards(self, state):
        return [*self.visible(state, None), *(c for hand in state.hands.values() for c in hand)]

    def visible(self, state, seat):
        hand = () if seat in state.face_down else state.hands.get(seat, ())
        return [*cards_in((*state.tricks, state.trick)), *hand]
