import pytest

from cards.gin import Gin, Rules
from tests.rules.contract import RefereedContract

pytestmark = pytest.mark.long


class TestContract(RefereedContract):
    game = Gin()
    games = 6
    moves = 160
    has_target = True
    favoured = frozenset({"knock", "draw"})

    def rules(self, rng):
        level = rng.choice(["easy", "easy", "strong"])
        return Rules(rng.choice([10, 100]), oklahoma=rng.random() < 0.3, level=level)

    def short_rules(self):
        return Rules(100, level="easy")

    def cards(self, state):
        hand = state.hand
        return [*hand.stock, *hand.pile, *(card for held in hand.held.values() for card in held)]

    def visible(self, state, seat):
        hand = state.hand
        shown = hand.held if hand.phase == "over" else [seat]
        return [*hand.pile, *hand.taken, *(c for each in shown for c in hand.held.get(each, ()))]
