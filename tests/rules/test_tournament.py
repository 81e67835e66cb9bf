import pytest

from cards import IllegalMove
from cards.holdem import blinds
from cards.holdem.tournament import Rules, Tournament, brought_in, next_big_blind, taken_out
from tests.rules import test_holdem
from tests.rules.helpers import Playing

GAME = Tournament()


@pytest.mark.long
class TestContract(test_holdem.TestContract):
    game = GAME
    has_target = True
    takes_newcomers = takes_people_back = False

    def rules(self, rng):
        return Rules(rng.choice([45, 200, 1000]), 20, "easy")

    def short_rules(self):
        return Rules(200, 20, "easy")

    def check_chips(self, steps):
        state = steps[-1].state
        assert sum(state.scores.values()) == state.rules.stack * len(state.scores)


def places(table):
    merits = {s: GAME.merit(table.state, each) for s, each in GAME.standings(table.state).items()}
    return {seat: 1 + sum(other > own for other in merits.values()) for seat, own in merits.items()}


def next_hand(table):
    while table.state.undecided:
        table.move(table.state.undecided[0], "next")


def all_in(table):
    while table.state.playing:
        seat = table.state.hand.to_act[0]
        if raising := GAME.choices_of(table.state, seat, "raise"):
            table.move(seat, "raise", amount=raising[0].amount.most)
        else:
            table.move(seat, "call")


def test_the_blinds_rise_every_eight_hands():
    assert [blinds.big_blind(20, hands) for hands in (0, 7, 8, 16, 24, 32, 40, 48, 56)] == [
        20, 20, 30, 40, 60, 100, 150, 200, 300,
    ]  # fmt: skip
    table = Playing(GAME, Rules(), (1, 2))
    assert "Level 1: 10/20 · up in 8 hands" in table.view().status
    for _ in range(8):
        next_hand(table.time_out())
    assert "The blinds rise to 15/30." in table.said
    assert "Level 2: 15/30 · up in 8 hands" in table.view().status


def test_equal_stacks_that_go_out_together_tie():
    table = Playing(GAME, Rules(), (1, 2, 3), "2C 3D AS 7H 8D AH KC QD 9S 4H JC")
    all_in(table)
    assert places(table) == {1: 1, 2: 2, 3: 2} and GAME.ending(table.state) == "finished"
    assert table.said.count("is out, at #2.") == 2


def test_of_two_who_go_out_together_the_bigger_stack_places_higher():
    table = Playing(GAME, Rules(), (1, 2, 3), "2C", "AS 2C 3D AH 7H 8D KC QD 9S 4H JC")
    next_hand(table.move(1, "fold").move(2, "fold"))  # seat 2 loses its small blind to seat 3
    all_in(table)
    assert places(table) == {1: 2, 2: 3, 3: 1}


def test_whoever_is_away_posts_blinds_and_folds_and_can_come_back():
    table = Playing(GAME, Rules(), (1, 2, 3)).move(3, "leave")
    table.move(1, "call").move(2, "call")
    assert "{3} folds." in table.said and "away" in table.view().places[2].note
    while table.state.playing:
        table.time_out()
    assert table.state.scores[3] == 980 and table.state.undecided == (1, 2)
    next_hand(table.move(3, "join"))
    assert 3 in GAME.players(table.state) and table.state.hand.players[3].cards


def test_there_are_no_latecomers_and_no_rebuys():
    table = Playing(GAME, Rules(), (1, 2, 3), "2C 3D AS 7H 8D AH KC QD 9S 4H JC")
    with pytest.raises(IllegalMove, match="no latecomers"):
        table.move(4, "join")
    table.move(1, "raise", amount=1000).move(2, "call").move(3, "fold")
    assert table.state.undecided == (1, 3) and not GAME.may_return(table.state, 2)
    with pytest.raises(IllegalMove, match="You are out"):
        table.move(2, "join")


def test_one_table_of_many_waits_to_be_dealt_and_trades_players():
    table = Playing(GAME, Rules(one_of_many=True), (1, 2), "2C AS 7H AH KC QD 9S 4H JC")
    all_in(table)
    next_hand(table)
    assert table.state.ready and not GAME.question(table.state) and not GAME.ending(table.state)
    state = brought_in(taken_out(table.state, 2), 2, 500)
    assert state.scores == {1: 2000, 2: 500} and next_big_blind(state) == 1
    assert GAME.view(state, 2).hands == ()
    assert GAME.deal_on(state, 16, table.shuffler).state.hand.big_blind == 40
