"""What each game says of how it stands, how it ended and what it waits for."""

import pytest

from cards import eights, hearts, holdem, snapshot
from cards.blackjack import simple
from cards.pace import Wait
from cards.result import Ending, Standing
from cards.view import Question
from tests.rules import test_casino, test_simple
from tests.rules.helpers import Playing
from tests.rules.test_holdem_rules import act, check_down, table


def standings(play):
    return play.game.standings(play.state)


def merits(play):
    return {seat: play.game.merit(play.state, each) for seat, each in standings(play).items()}


class TestHoldem:
    def test_an_all_in_leaver_has_what_the_showdown_gave_them(self):
        play = act(table(100, 1000, 1000), "1 raise 100, 1 leave")
        assert standings(play)[1] == Standing(100)
        assert standings(check_down(act(play, "2 call, 3 call")))[1] == Standing(300)

    def test_a_leavers_uncalled_bet_comes_back(self):
        play = act(table(1000, 1000, 1000), "1 call, 2 call, 3 check, 2 raise 500, 2 leave")
        assert standings(play)[2] == Standing(1000)
        assert merits(act(play, "3 fold")) == {1: 40, 2: -20, 3: -20}

    def test_a_leaver_outlasts_later_hands_until_the_seat_is_joined(self):
        play = act(table(1000, 1000, 1000), "1 fold, 2 fold, 1 next, 3 next, 2 quit")
        assert play.state.number == 2 and 2 not in play.state.scores
        assert standings(play)[2] == Standing(990)
        assert standings(act(play, "2 join"))[2] == Standing(1000)

    def test_someone_who_comes_and_goes_gets_nothing_of_the_seats_last_hand(self):
        play = act(table(1000, 1000, 400), "1 call, 3 leave, 3 join, 3 leave, 2 fold")
        assert standings(play)[3] == Standing(1000)

    def test_a_rebuy_is_no_gain_and_is_remembered_of_a_leaver(self):
        play = act(table(1000, 1000, 1000), "1 raise 1000, 2 fold, 3 call, 3 next, 3 leave")
        assert standings(play)[3] == Standing(1000, rebuys=1)
        assert merits(play) == {1: 1010, 2: -10, 3: -1000}


def test_casino_standings_begin_with_the_first_cards_and_take_in_insurance():
    play = test_casino.dealt("T 9, T 9", "A K").move(1, "insure").move(3, "join")
    assert standings(play) == {1: Standing(0), 2: Standing(0)}
    assert standings(play.move(2, "leave")) == {1: Standing(0), 2: Standing(-100)}
    assert standings(play.move(2, "join")) == {1: Standing(0)}


def test_simple_standings_are_rounds_won_and_lost():
    play = test_simple.alone("KH 8H", "KS 8S")
    assert standings(play) == {1: Standing(0)}
    assert standings(play.move(1, "stay").move(1, "quit")) == {1: Standing(0, lost=1)}


def test_in_hearts_less_is_more():
    play = Playing(hearts.Hearts(), hearts.Rules(), [1, 2, 3])
    assert play.game.merit(play.state, Standing(3)) > play.game.merit(play.state, Standing(20))


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        (eights.Eights(), Ending.ABANDONED),
        (hearts.Hearts(), Ending.ABANDONED),
        (holdem.Holdem(), Ending.FINISHED),
        (simple.SimpleBlackjack(), Ending.FINISHED),
    ],
)
def test_only_a_game_with_a_target_can_be_abandoned(game, ending):
    play = Playing(game, game.rules_type(), range(1, game.fewest + 1)).move(1, "leave")
    assert game.ending(play.state) is ending
    assert game.leavers_forfeit == (game.name == "eights")


def test_games_name_their_waits():
    assert table(1000, 1000).view().question.wait is Wait.TURN
    pause = act(table(1000, 1000), "1 fold").view().question
    assert (pause.wait, pause.seconds) == (Wait.PAUSE, 20)
    betting = Playing(test_casino.GAME, test_casino.Rules(), [1, 2])
    assert betting.view().question.wait is Wait.TURN
    assert betting.move(1, "repeat").view().question.wait is Wait.BET
    assert Question("own", (1,), "Well?", "", "", 45).seconds == 45


def test_a_state_saved_before_leavers_were_kept_still_loads():
    play = table(1000, 1000)
    saved = snapshot.dump(play.state)
    old = saved.replace(b',"leavers":{}', b"").replace(b',"replaced":false', b"")
    assert old != saved and snapshot.load(play.game.state_type, old) == play.state
