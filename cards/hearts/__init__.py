"""Hearts."""

from cards.hearts.game import Hearts
from cards.hearts.state import Rules

__all__ = ["Hearts", "Rules"]
