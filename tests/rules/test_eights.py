from cards.eights import Eights, Rules
from tests.rules.contract import RefereedContract

GAME = Eights()


class TestContract(RefereedContract):
    game = GAME
    takes_people_back = True
    games = 8
    moves = 250
    has_target = True

    def rules(self, rng):
        return Rules(rng.choice([30, 500]), *(rng.random() < 0.5 for _ in range(3)))

    def short_rules(self):
        return Rules(150)

    def cards(self, state):
        hand = state.hand
        return [*hand.pack, *hand.pile, *(card for held in hand.held.values() for card in held)]

    def visible(self, state, seat):
        hand = state.hand
        shown = [held for owner, held in hand.held.items() if owner == seat or hand.gains]
        return [hand.pile[0], *(card for held in shown for card in held)]

    def test_the_suits_are_buttons_only_while_one_is_called(self):
        shown = {
            (state.hand.calling, *(control.verb for control in GAME.view(state).controls))
            for state, _, _ in self.positions()
            if state.playing
        }
        suits = "spades", "hearts", "diamonds", "clubs"
        assert shown == {(False, "play", "draw", "pass"), (True, *suits)}
