"""No-limit Texas Hold'em."""

from cards.holdem.game import Holdem
from cards.holdem.state import Rules

__all__ = ["Holdem", "Rules"]
