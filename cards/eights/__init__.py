"""Crazy Eights."""

from cards.eights.game import Eights
from cards.eights.state import Rules

__all__ = ["Eights", "Rules"]
