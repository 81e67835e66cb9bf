"""However a game ends, the table makes one result of it."""

import pytest

from bot.storage.records import actions
from bot.storage.records.people import FORGOTTEN
from bot.tables.transactions import Refused
from cards.catalogue import GAMES
from cards.result import Ending
from tests.tables.group import USERS

THREE = ["Ann", "Bob", "Cal"]


def test_a_game_that_reaches_its_target_is_finished(g):
    g.begin("hearts", THREE, target=1)
    g.play_out()
    result = g.table.result
    assert (result.game, result.ending, result.practice) == ("hearts", Ending.FINISHED, True)
    scores = [score for _, _, score in g.placings]
    assert scores == sorted(scores) and sum(scores) in (26, 52) and g.placings[0][0] == 1


def test_a_stopped_game_lists_a_leaver_with_what_the_hand_left_them(g):
    g.begin("holdem", THREE, seed=2)
    g.press("Ann", "raise", amount=1000)
    g.act("Ann", actions.Leave())
    g.press("Bob", "call")
    g.press("Cal", "fold")
    g.act("Bob", actions.Stop())
    assert g.table.result.ending is Ending.STOPPED
    assert g.placings == [(1, "Ann", 2020), (2, "Cal", 980), (3, "Bob", 0)]
    assert [each.left for each in g.table.result.placings] == [True, False, False]


def test_whoever_breaks_up_a_game_with_a_target_places_last(g):
    g.begin("eights", THREE[:2])
    g.act("Ann", actions.Leave())
    assert g.table.result.ending is Ending.ABANDONED
    assert g.placings == [(1, "Bob", 0), (2, "Ann", 0)]


def test_a_seat_that_the_computer_took_over_is_still_its_players(g):
    g.begin("hearts", THREE, target=1)
    g.act("Cal", actions.Leave())
    g.play_out()
    (cal,) = [each for each in g.table.result.placings if each.computer_played]
    assert (cal.person.name, cal.left) == ("Cal", True)


def test_a_forgotten_player_is_not_taken_for_a_computer(g):
    g.begin("hearts", THREE[:2], target=1)
    g.play_out()
    g.transactions.forget(USERS["Bob"], g.now)
    assert {each.person.user for each in g.table.result.placings} == {USERS["Ann"], FORGOTTEN, 0}


def test_partners_share_a_place(g, monkeypatch):
    monkeypatch.setattr(GAMES["hearts"], "sides", lambda state: ((1, 3), (2, 4)), raising=True)
    g.begin("hearts", [*THREE, "Dee"], target=1)
    g.play_out()
    by_seat = {each.seat: (each.place, each.side) for each in g.table.result.placings}
    assert by_seat[1] == by_seat[3] != by_seat[2] == by_seat[4]


def test_a_lobby_keeps_to_the_greatest_number_of_players(g, monkeypatch):
    monkeypatch.setattr(type(GAMES["hearts"]), "most", 4)
    for name in [*THREE, "Dee", "Eve"]:
        g.act(name, actions.Sit())
    g.act("Eve", actions.Start("hearts"))
    assert g.table.onlookers == [4]
    with pytest.raises(Refused) as refusal:
        g.act("Fay", actions.Sit())
    assert "Hearts is full" in refusal.value.line.text
    g.press("Eve", "start")
    assert [place.seat for place in g.table.view.places] == [1, 2, 3, 5]


def test_a_lobby_that_nobody_dealt_leaves_no_result(g):
    g.act("Ann", actions.Start("hearts"))
    g.wait(600)
    assert not g.table.refereed and not g.table.result


def fall_silent(g):
    while g.table.refereed:
        g.wait(61)


@pytest.mark.parametrize("names", [THREE[:2], THREE])
def test_the_order_in_which_all_fall_silent_picks_no_winner(g, names):
    g.begin("eights", names)
    fall_silent(g)
    assert g.table.view.verdict == "It is a tie."
    assert not any(each.left for each in g.table.result.placings)


def test_whoever_is_still_playing_beats_whoever_fell_silent(g):
    g.begin("eights", THREE[:2])
    while g.table.refereed:
        if g.table.asked == [USERS["Bob"]]:
            g.press("Bob", g.table.choices(USERS["Bob"])[-1].verb)
        else:
            g.wait(61)
    assert g.placings == [(1, "Bob", 0), (2, "Ann", 0)]


def test_a_leaver_still_places_last_when_the_rest_fall_silent(g):
    g.begin("eights", THREE)
    g.act("Ann", actions.Leave())
    fall_silent(g)
    assert g.placings == [(1, "Bob", 0), (1, "Cal", 0), (3, "Ann", 0)]


def test_a_hands_line_credits_a_leaver_and_not_the_computer_that_stands_in(g):
    g.begin("hearts", THREE, target=1)
    g.act("Cal", actions.Leave())
    g.play_out()
    (line,) = [line for _, line in g.table.notices if line.text.startswith("Hand 1:")]
    assert [person.name for person in line.people.values()] == THREE and "{3}: " in line.text
