import pytest

from cards.spades import Rules, Spades
from cards.tricks.trick import cards_in
from tests.rules.contract import RefereedContract

pytestmark = pytest.mark.long


class TestContract(RefereedContract):
    game = Spades()
    games = 6
    moves = 150
    has_target = True

    def rules(self, rng):
        return Rules(rng.choice([50, 500]), blind_nil=True, level="easy")

    def short_rules(self):
        return Rules(200, level="easy")

    def cards(self, state):
        return [*self.visible(state, None), *(c for hand in state.hands.values() for c in hand)]

    def visible(self, state, seat):
        hand = () if seat in state.face_down else state.hands.get(seat, ())
        return [*cards_in((*state.tricks, state.trick)), *hand]
