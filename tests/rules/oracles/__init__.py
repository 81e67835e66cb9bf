"""Seeded random hands, played move for move in our rules and in an engine written by others."""

import importlib
from collections import Counter

import pytest

HANDS = 300


def play(game, hands=HANDS):
    """Compare that many hands, and count what they covered."""
    if game != "holdem":
        pytest.importorskip("pyspiel", reason="open-spiel is not installed")
    compare = importlib.import_module(f"tests.rules.oracles.{game}").compare
    seen = Counter()
    for seed in range(hands):
        try:
            seen += compare(seed)
        except AssertionError as error:
            error.add_note(f"{game} differs at seed {seed}")
            raise
    return seen
