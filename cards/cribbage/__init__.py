"""Cribbage."""

from cards.cribbage.counting import count
from cards.cribbage.game import Cribbage
from cards.cribbage.state import Rules

__all__ = ["Cribbage", "Rules", "count"]
