from cards import parse_cards, piles
from cards.card import PACK
from cards.hearts import Hearts, Rules
from tests.rules.contract import RefereedContract

GAME = Hearts()
LEFT_OUT = {3: "2D", 4: "", 5: "2D 2C", 6: "2D 3D 2C 3C"}


def pack_for(players):
    return piles.without(PACK, parse_cards(LEFT_OUT[players]) if LEFT_OUT[players] else ())


class TestContract(RefereedContract):
    game = GAME
    games = 8
    has_target = True

    def rules(self, rng):
        return Rules(rng.choice([10, 100]), rng.choice(["easy"] * 7 + ["strong"]))

    def short_rules(self):
        return Rules(30, "easy")

    def full_deck(self, state):
        return pack_for(len(state.hands))

    def cards(self, state):
        in_transit = state.passed.values() if state.to_pass else ()
        return [
            *state.played,
            *(c for cards in (*state.hands.values(), *in_transit) for c in cards),
        ]

    def visible(self, state, seat):
        seen = [*state.played, *state.hands.get(seat, ()), *state.passed.get(seat, ())]
        return seen if state.to_pass else [*seen, state.opening_card]

    def named_by_the_rules(self, state):
        return parse_cards(f"QS {LEFT_OUT[len(state.hands)]}")
