"""Euchre."""

from cards.euchre.game import Euchre
from cards.euchre.state import Rules

__all__ = ["Euchre", "Rules"]
