"""The instant strategy, which computers play and statistics judge by, is the coach's own."""

import pytest

from cards.blackjack.coach import Decision
from cards.blackjack.strategy import best_play
from tests.bench.blackjack import disagreements
from tests.rules.test_coach import faced, values


# `python -m tests.bench.blackjack strategy` does this for every upcard and shoe.
@pytest.mark.parametrize(
    ("decks", "hit_soft_17", "upcard"), [(6, False, 10), (1, True, 10), (2, False, 9), (1, True, 6)]
)
def test_every_hand_against_an_upcard_is_played_as_the_coach_would(decks, hit_soft_17, upcard):
    assert disagreements(decks, hit_soft_17, upcard) == []


@pytest.mark.parametrize("hit_soft_17", [False, True])
@pytest.mark.parametrize(
    ("hand", "upcard", "decks"),
    [
        ("T2", "4", 6),
        ("T2", "4", 8),
        ("84", "3", 1),
        ("T3", "2", 1),
        ("97", "A", 1),
        ("87", "A", 4),
    ],
)
def test_close_calls_that_turn_on_the_very_cards(hand, upcard, decks, hit_soft_17):
    decision = faced(hand, upcard, decks, hit_soft_17)
    assert best_play(decision) == decision.solve().verb


# Where Wizard of Odds' charts for four to eight decks differ on soft 17, as recorded in
# https://github.com/hhoppe/blackjack.
@pytest.mark.parametrize(
    ("hand", "upcard", "standing", "hitting"),
    [
        ("65", "A", "hit", "double"),
        ("T5", "A", "hit", "surrender"),
        ("T7", "A", "stand", "surrender"),
        ("A7", "2", "stand", "double"),
        ("A8", "6", "stand", "double"),
        ("88", "A", "split", "surrender"),
    ],
)
def test_the_published_changes_when_the_dealer_hits_soft_17(hand, upcard, standing, hitting):
    assert best_play(faced(hand, upcard)) == standing
    assert best_play(faced(hand, upcard, hit_soft_17=True)) == hitting


def test_insurance_is_declined():
    assert best_play(Decision(values("A9"), 1, ("insure", "decline"), 1, False, True)) == "decline"
