"""What the rules raise. Each message is a sentence fit to show the player."""


class IllegalMove(ValueError):
    """The rules do not allow this now. Nothing has changed."""


class UnreadableCard(IllegalMove):
    """The text does not name a card."""
