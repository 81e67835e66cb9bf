"""What the rules raise. Each message is a sentence fit to show the player."""

from cards.remedies import Remedy
from cards.text import BLANK, Text, as_text


class IllegalMove(ValueError):
    """The rules do not allow this now. Nothing has changed."""

    def __init__(self, text: Text = BLANK) -> None:
        super().__init__(text)

    @property
    def text(self) -> Text:
        """The message with its arguments, which `str(error)` drops."""
        return as_text(self.args[0])

    @property
    def remedy(self) -> Remedy | None:
        return self.text.remedy


class UnreadableCard(IllegalMove):
    """The text does not name a card."""
