"""Our rules against other people's engines. `python -m tests.bench.oracles` plays more hands."""

import pytest

from cards.card import ACE, KING
from cards.eights import game as eights_game
from cards.eights import state as eights_state
from cards.hearts import state as hearts_state
from cards.holdem import ranking, showdown
from cards.holdem import state as holdem_state
from tests.rules.oracles import play

pytestmark = pytest.mark.long


def test_holdem_agrees_with_pokerkit():
    seen = play("holdem")
    assert seen["showdowns"] > 100 and seen["hands with side pots"] > 50


def test_eights_agrees_with_open_spiel():
    assert play("eights")["hands played out"] > 150


def test_hearts_agrees_with_open_spiel():
    assert play("hearts")["moons shot"]


def one_pot(hand):
    return [showdown.Pot(hand.pot, tuple(hand.live))]


def raise_by_a_blind(hand, seat):
    all_in = hand.players[seat].bet + hand.players[seat].stack
    return min(hand.to_match + hand.big_blind, all_in), all_in


def always_reopens(hand, seat, bar=holdem_state.Hand.bar_to_raising):
    return "" if "reopen" in bar(hand, seat) else bar(hand, seat)


BROKEN = {
    "no side pots": ("holdem", showdown, "pots", one_pot),
    "small re-raises": ("holdem", holdem_state.Hand, "raise_range", raise_by_a_blind),
    "short all-ins reopen": ("holdem", holdem_state.Hand, "bar_to_raising", always_reopens),
    "the river does not count": (
        "holdem",
        ranking,
        "rank",
        lambda cards, rank=ranking.rank: rank(cards[:6]),
    ),
    "kings are wild": ("eights", eights_state, "WILD", KING),
    "kings skip": ("eights", eights_game, "SKIP", KING),
    "nothing reverses": ("eights", eights_game, "REVERSE", None),
    "aces draw two": ("eights", eights_game, "DRAW_TWO", ACE),
    "hearts are always broken": ("hearts", hearts_state.State, "hearts_broken", True),
    "no moon": ("hearts", hearts_state.State, "shooter", None),
    "the first card wins": ("hearts", hearts_state.Trick, "top", lambda t, _: t.cards[0]),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_rule_is_caught(fault, monkeypatch):
    game, *patch = BROKEN[fault]
    monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError):
        play(game)
