"""How Hold'em explains its pots."""

import pytest

from tests.rules.test_holdem_rules import ROYAL, act, check_down, raises, refused, table


def three_all_in():
    holes = ("JS 8H", "KS KH", "JH 8S", "QS QH")
    play = table(1000, 1700, 400, 900, holes=holes)
    return act(play, "4 call, 1 call, 2 call, 3 raise 400, 4 raise 900, 1 raise 1000")


def all_in(board, *holes):
    play = act(table(100, 100, holes=holes, board=board), "1 raise 100, 2 call")
    return play.steps[-1].events[-1].text, notes(play)


def notes(play):
    return [place.groups[0].note for place in play.view().places]


def test_the_table_shows_each_pot_and_what_an_all_in_plays_for():
    view = three_all_in().view()
    assert view.status == "Hand 1 · Pre-flop · Main pot 1,220 · Side pots 1,000 + 100"
    seats = ["0 · button", "1,680", "0 · can win 1,220", "0 · can win 2,220"]
    assert [place.note for place in view.places] == seats


def test_the_result_says_who_wins_each_pot():
    play = act(three_all_in(), "2 call")
    assert play.steps[-1].events[-1].text == (
        "Hand 1: {1} and {3} split 1,600 (straight, jack high). {1} wins 1,700 on the side."
    )
    assert play.view().status == "Hand 1 · Main pot 1,600 · Side pots 1,500 + 200"
    assert notes(play)[::2] == ["straight, split, wins 2,500", "straight, split, wins 800"]


def test_unequal_bets_and_chips_that_nobody_can_call_make_no_side_pot():
    assert act(table(1000, 1000, 1000), "1 raise 60").view().status.endswith("· Pot 90")
    assert act(table(1000, 100, 100), "1 raise 1000, 2 call").view().status.endswith("· Pot 1,120")


def test_a_single_pot_is_split():
    play = check_down(act(table(100, 100, board=ROYAL), "1 call"))
    assert "{1} and {2} split 40 (royal flush)" in play.said


@pytest.mark.parametrize(
    ("board", "winner", "loser", "wins", "loses"),
    [
        ("AC 9D 7C 3D 2S", "AS KH", "AH QS", "aces, king kicker", "pair, queen kicker"),
        ("AC KD 9C 3D 2S", "AS 6H", "AH 4S", "aces, six kicker", "pair, four kicker"),
        ("KC KD 9C 9D 2S", "AS 3H", "QH JS", "nines, ace kicker", "two pair, queen kicker"),
        ("AC 9C 7C 3C 2S", "KC 4H", "QC 4S", "ace high, king kicker", "flush, queen kicker"),
        ("AC 9D 7C 3D 2S", "AS KH", "QH QS", "pair of aces", "pair"),
    ],
)
def test_a_kicker_is_named_when_it_decides(board, winner, loser, wins, loses):
    line, (_, beaten) = all_in(board, winner, loser)
    assert line.endswith(f"{wins}).") and beaten.endswith(f"{loses}, loses")


def test_a_kicker_that_does_not_play_is_not_named():
    line, _ = all_in("AC KD 9C 8D 7S", "AS 3H", "AH 2S")
    assert "split 200" in line and "kicker" not in line


def test_the_winners_kicker_tells_nothing_of_a_mucked_hand():
    plays = [
        check_down(act(table(100, 100, holes=("AS KH", loser), board="AC 9D 7C 3D 2S"), "1 call"))
        for loser in ("AH QS", "JH 4S")
    ]
    assert plays[0].said == plays[1].said and "(pair of aces, king kicker)" in plays[0].said
    assert notes(plays[0]) == notes(plays[1]) == ["pair, king kicker, wins 40", "mucked"]


def test_with_no_bet_to_face_the_word_is_bet():
    def words(play):
        return play.view().controls[-1].label, play.view().question.text, raises(play).rule

    play = act(table(30, 100), "1 call")
    assert words(play) == ("Raise", "Check or raise?", "Raise to a total from 40 to 100.")
    assert words(act(play, "2 check")) == ("Bet", "Check or bet?", "Bet from 20 to 80.")
    refused(act(play, "2 check"), "1 raise 5", "Your only bet is all in, for 10.")
    assert act(play, "1 raise 10").view().controls[-1].label == "Raise"


def plans(play, seat):
    return {plan.label: plan.move.verb for plan in play.game.plans(play.state, seat)}


def test_a_seat_that_is_still_to_act_can_move_in_advance():
    play = table(1000, 1000, 1000)
    assert plans(play, 1) == {"Check/Fold": "fold", "Call 20": "call"}
    assert plans(play, 2) == {"Check/Fold": "fold", "Call 10": "call"}
    assert plans(play, 3) == {"Check/Fold": "check"}
    act(play, "1 call, 2 fold")
    assert plans(play, 1) == plans(play, 2) == plans(play, 4) == {}


def test_the_terms_of_check_fold_change_with_the_street_and_the_hand_but_not_the_price():
    play, terms = table(1000, 1000, 1000), []
    for moves in ("1 call", "2 call", "3 check", "2 raise 40", "3 fold, 1 fold"):
        terms.append(play.game.plans(play.state, 3)[0].terms)
        act(play, moves)
    assert not plans(play, 2)
    act(play, "1 next, 2 next, 3 next")
    terms.append(play.game.plans(play.state, 3)[0].terms)
    assert terms[0] == terms[2] != terms[3] == terms[4] != terms[5]


def test_call_has_the_viewers_own_price_or_else_that_of_whoever_is_to_act():
    play = act(table(1000, 1000, 50), "1 raise 100")
    labels = [play.view(seat).controls[2].label for seat in (None, 1, 2, 3)]
    assert labels == ["Call 90", "Call 90", "Call 90", "Call 30"]


def test_a_six_way_showdown_is_one_short_line():
    holes = ("AS AH", "KS KH", "QS QH", "JS JH", "5S 4H", "4S 5H")
    play = table(*[100] * 6, holes=holes)
    act(play, "4 raise 100, 5 call, 6 call, 1 call, 2 call, 3 call")
    assert play.steps[-1].events[-1].text == "Hand 1: {1} wins 600 with `A♠` `A♥` (pair of aces)."


def test_only_a_player_with_no_chips_is_asked_to_rebuy():
    play = act(table(100, 100), "1 raise 100, 2 call")
    asked = [(play.view(s).question.text, play.view(s).controls[0].label) for s in (1, 2)]
    assert asked[0] == ("Next hand?", "Next hand")
    assert asked[1] == ("You are out of chips. Rebuy for 1,000?", "Rebuy")
