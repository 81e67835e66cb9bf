"""Our Euchre against open-spiel's. `python -m tests.bench.oracles euchre` plays more hands."""

import pytest

from cards.euchre import bidding
from cards.tricks.ranking import Ranking
from tests.rules.oracles import play

pytestmark = pytest.mark.long


def test_euchre_agrees_with_open_spiel():
    seen = play("euchre")
    assert seen["lone hands"] > 50 and seen["stuck dealers"] > 5 and seen["hands passed out"] > 5


BROKEN = {
    "the left bower keeps its suit": (Ranking, "suit", lambda ranking, card: card.suit),
    "the dealer is never stuck": (bidding.Bidding, "stuck", False),
    "two tricks are enough": (bidding, "TO_MAKE", 2),
    "nobody sits out": (bidding.Bidding, "in_play", property(lambda each: each.order)),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_rule_is_caught(fault, monkeypatch):
    monkeypatch.setattr(*BROKEN[fault])
    with pytest.raises(AssertionError):
        play("euchre")
