import pytest

from cards.cribbage import Cribbage, Rules
from tests.rules.contract import RefereedContract

pytestmark = pytest.mark.long


class TestContract(RefereedContract):
    game = Cribbage()
    games = 9
    moves = 90
    has_target = True

    def rules(self, rng):
        return Rules(rng.choice([15, 31, 121]), rng.choice(["easy", "easy", "strong"]))

    def short_rules(self):
        return Rules(61, "easy")

    def face_up(self, state):
        played = [card for pile in (*state.piles, state.pile) for card in pile.cards]
        return [*played, state.starter] if state.starter else played

    def cards(self, state):
        held = [card for hand in state.hands.values() for card in hand]
        return [*state.pack, *state.crib, *held, *self.face_up(state)]

    def visible(self, state, seat):
        crib = state.crib if len(state.shown) > len(state.order) else ()
        own = (*state.hands.get(seat, ()), *state.discards.get(seat, ()))
        return [*self.face_up(state), *crib, *own]
