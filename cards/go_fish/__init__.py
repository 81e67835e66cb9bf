"""Go Fish."""

from cards.go_fish.game import GoFish
from cards.go_fish.state import Rules

__all__ = ["GoFish", "Rules"]
