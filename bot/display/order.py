"""The order in which a player's cards are shown and offered."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.card import Card, Cards, sort_cards
from cards.view import View


class Order(NamedTuple):
    by_rank: bool = False
    ace_high: bool = True
    arranged: bool = False  # by the game, which overrides a player's liking

    @classmethod
    def of(cls, view: View, *, by_rank: bool = False) -> "Order":
        return cls(by_rank, view.ace_high, view.arranged)

    def sorted(self, cards: Sequence[Card]) -> Cards:
        if self.arranged:
            return tuple(cards)
        return sort_cards(cards, by_rank=self.by_rank, ace_high=self.ace_high)
