"""Spades against open-spiel. `python -m tests.bench.oracles spades` plays more hands."""

import pytest

from cards.spades import scoring
from cards.spades.state import State
from tests.rules.oracles import play

pytestmark = pytest.mark.long

BROKEN = {
    "spades are always broken": (State, "spades_broken", True),
    "spades are never broken": (State, "spades_broken", False),
    "partners bid without limit": (State, "highest_bid", lambda state, seat: 13),
    "bags cost nothing": (scoring, "BAG_PENALTY", 0),
    "nil is worth 50": (scoring, "NIL_POINTS", 50),
}


def test_spades_agrees_with_open_spiel():
    seen = play("spades")
    assert min(seen["contracts made"], seen["contracts set"], seen["bag penalties"]) > 30
    assert seen["nils made"] and seen["nils failed"] and seen["leads where only we allow a spade"]


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_rule_is_caught(fault, monkeypatch):
    monkeypatch.setattr(*BROKEN[fault])
    with pytest.raises(AssertionError):
        play("spades")
