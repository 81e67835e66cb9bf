import pytest

from cards import parse_cards
from cards.euchre import Euchre, Rules
from tests.rules.contract import RefereedContract

pytestmark = pytest.mark.long
NINES_TO_ACES = parse_cards(" ".join(rank + suit for rank in "9TJQKA" for suit in "SHDC"))


class TestContract(RefereedContract):
    game = Euchre()
    games = 8
    has_target = True
    favoured = frozenset({"pass"})  # or the second round would seldom come

    def rules(self, rng):
        level = rng.choice(["easy", "easy", "strong"])
        return Rules(rng.choice([3, 10]), stick_the_dealer=rng.random() < 0.5, level=level)

    def short_rules(self):
        return Rules(5, level="easy")

    def full_deck(self, state):
        return NINES_TO_ACES

    def played(self, state):
        return [card for trick in (*state.tricks, state.trick) for card in trick.cards]

    def cards(self, state):
        held = [card for hand in state.hands.values() for card in hand]
        upcard = [] if state.bidding.picked_up else [state.bidding.upcard]
        return [*held, *self.played(state), *state.kitty, *state.discard, *upcard]

    def visible(self, state, seat):
        discard = state.discard if seat == state.dealer else ()
        return [*self.played(state), *state.hands.get(seat, ()), state.bidding.upcard, *discard]
