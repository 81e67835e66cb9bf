"""Go Fish against open-spiel. `python -m tests.bench.oracles go_fish` plays more games."""

import pytest

from cards.go_fish import state, turns
from tests.rules.oracles import play

pytestmark = pytest.mark.long


def test_go_fish_agrees_with_open_spiel():
    seen = play("go_fish")
    assert seen["decisions"] > 10_000 and seen["moves with several draws"] and seen["ties"]


def never_lucky(turn, seat, rank, go_fish=turns.Turn._go_fish):
    go_fish(turn, seat, rank)
    return False


def anyone_else(game, asker):
    return game.after(asker)[:-1]


BROKEN = {
    "a lucky draw ends the turn": (turns.Turn, "_go_fish", never_lucky),
    "empty hands are asked": (state.State, "may_be_asked", anyone_else),
    "the turn passes right": (state.State, "left_of", lambda game, seat: game.after(seat)[-2]),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_rule_is_caught(fault, monkeypatch):
    monkeypatch.setattr(*BROKEN[fault])
    with pytest.raises(AssertionError):
        play("go_fish")


def test_open_spiel_deals_three_players_five_and_replaces_a_book_that_it_deals():
    pyspiel = pytest.importorskip("pyspiel")
    theirs = pyspiel.load_game("go_fish", {"players": 3}).new_initial_state()
    for rank in (0, 0, 0, 0, 1, 2, 3, 4, 5, 6):
        theirs.apply_action(rank)
    assert str(theirs).splitlines()[2:4] == ["b1c1d1e1f1:1", "g1:0"]
