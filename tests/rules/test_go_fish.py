import pytest

from cards.card import PACK
from cards.fair import Shuffler
from cards.go_fish import GoFish, Rules
from cards.result import Ending
from cards.seats import SEATS
from tests.rules.contract import RefereedContract

pytestmark = pytest.mark.long


class TestContract(RefereedContract):
    game = GoFish()
    games = 8
    has_target = True

    def rules(self, rng):
        return Rules(rng.random() < 0.3, rng.random() < 0.7, rng.choice(["easy", "strong"]))

    def laid(self, state):
        return [card for books in state.books.values() for book in books for card in book]

    def cards(self, state):
        return [*state.pack, *self.laid(state), *(c for hand in state.hands.values() for c in hand)]

    def visible(self, state, seat):
        return [*self.laid(state), *state.hands.get(seat, ())]

    @pytest.mark.parametrize("size", ["fewest", "most"])
    def test_a_game_of_several_hands_is_played_to_its_end(self, size):
        """Here a game is exactly one deal."""
        game, shuffler, seats = self.game, Shuffler(1), SEATS[: getattr(self.game, size)]
        step = game.start(Rules(), seats, shuffler)
        assert step.dealt
        for _ in range(500):
            if game.players(step.state):
                step = self.computer(step.state, game.waiting_on(step.state)[0], shuffler)
                assert not step.dealt
        assert game.ending(step.state) is Ending.FINISHED
        assert len(self.laid(step.state)) == len(PACK)
        assert set(game.standings(step.state)) == set(seats)
        assert not game.question(step.state) and not game.stakes(step.state)

    def test_merit_moves_only_when_a_hand_ends_or_the_seat_is_joined(self):
        """Here it moves with each book, so that a game that is stopped has a leader."""
        for state, _, _ in self.positions():
            standings = self.game.standings(state)
            merits = {seat: self.game.merit(state, each) for seat, each in standings.items()}
            assert merits == {seat: len(state.books[seat]) for seat in state.order}

    def test_what_stands_on_the_table_as_a_menu_is_only_whom_to_ask(self):
        # A menu of a single choice would lay out that choice's cards for everyone.
        sizes = set()
        for state, _, _ in self.positions():
            if question := self.game.question(state):
                several = len(self.game.choices(state, state.turn)) > 1
                assert bool(question.menu) == several
                sizes.add(several)
        assert sizes == {True, False}
