"""Spades."""

from cards.spades.game import Spades
from cards.spades.state import Rules

__all__ = ["Rules", "Spades"]
