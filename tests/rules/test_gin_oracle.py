"""Gin Rummy against open-spiel. `python -m tests.bench.oracles gin` plays more hands."""

import pytest

from cards.gin import showdown, state
from tests.rules.oracles import play

pytestmark = pytest.mark.long


def test_gin_agrees_with_open_spiel():
    seen = play("gin")
    assert min(seen["gins"], seen["undercuts"], seen["dead hands"]) >= 10
    assert seen["hands with lay-offs"] > 50


def one_card_at_each_end(meld, held, ends=showdown._ends):
    return [end[:1] for end in ends(meld, held)]


BROKEN = {
    "no chained lay-offs": (showdown, "_ends", one_card_at_each_end),
    "gin is worth 20": (showdown, "GIN_BONUS", 20),
    "a knock with 11": (state, "KNOCK_LIMIT", 11),
    "the stock is drawn to its end": (state, "LAST_CARDS", 0),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_rule_is_caught(fault, monkeypatch):
    monkeypatch.setattr(*BROKEN[fault])
    with pytest.raises(AssertionError):
        play("gin")
