"""Cribbage against open-spiel. `python -m tests.bench.oracles cribbage` plays more hands."""

import pytest

from cards.cribbage import counting, game
from tests.rules.oracles import play

pytestmark = pytest.mark.long


def test_cribbage_agrees_with_open_spiel():
    seen = play("cribbage")
    assert seen["goes"] > 300 and seen["thirty-ones"] > 100 and seen["heels"] > 10
    assert seen["cribs with a four-card flush"]


def no_runs_in_play(pile, in_play=counting.in_play):
    return tuple(score for score in in_play(pile) if score.kind != "run")


BROKEN = {
    "no heels": (game, "HEELS", 0),
    "no nobs": (counting, "NOBS", counting.Score("nobs", 0)),
    "no runs in the play": (counting, "in_play", no_runs_in_play),
    "the last card pegs two": (game, "LAST_CARD", counting.Score("last card", 2)),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_rule_is_caught(fault, monkeypatch):
    monkeypatch.setattr(*BROKEN[fault])
    with pytest.raises(AssertionError):
        play("cribbage")
