from cards.holdem import Holdem, Rules
from cards.result import Standing
from tests.rules.contract import RefereedContract

GAME = Holdem()


class TestContract(RefereedContract):
    game = GAME
    takes_people_back = True

    def rules(self, rng):
        stack, big_blind = rng.choice([45, 200, 1000]), rng.choice([5, 20])
        return Rules(stack, big_blind, "strong" if big_blind == 20 else "easy")

    def cards(self, state):
        hand = state.hand
        held = [card for player in hand.players.values() for card in player.cards]
        return [*hand.pack, *hand.board, *hand.muck, *held]

    def visible(self, state, seat):
        seen = list(state.hand.board)
        for owner, player in state.hand.players.items():
            newcomer = player.left and owner in state.seats
            if player.shown or (owner == seat and not newcomer):
                seen += player.cards
        return seen

    def returning_with(self, state, standing):
        return standing if standing.score else Standing(state.rules.stack, 0, standing.rebuys + 1)

    def check_chips(self, steps):
        step = steps[-1]
        assert not step.transfers and not GAME.stakes(step.state)
        players = step.state.hand.players.values()
        assert all(player.stack >= 0 for player in players)
        if not step.state.hand.to_act:
            assert sum(player.won for player in players) == step.state.hand.pot
        if not step.dealt:
            before = steps[-2].state.hand.players.values()
            for old, new in zip(before, players, strict=True):
                assert old.stack + old.spent - old.won == new.stack + new.spent - new.won
