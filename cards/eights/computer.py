"""A computer player for Crazy Eights. It keeps to its long suits and saves its eights."""

from msgspec import Struct

from cards.card import SUITS, Card, Cards
from cards.eights.state import WILD, Rules, value

NEARLY_OUT = 2


class Known(Struct, frozen=True):
    cards: Cards
    rules: Rules
    next_holds: int  # how many cards the next player has
    fewest_held: int  # by any opponent


def choose_suit(known: Known) -> str:
    def worth(suit: str) -> tuple[int, int]:
        cards = [card for card in known.cards if card.suit == suit and card.rank != WILD]
        return len(cards), value(cards)

    return max(SUITS, key=worth)


def choose_card(known: Known, legal: Cards) -> Card:
    def merit(card: Card) -> float:
        if card.rank == WILD:
            # An eight is the surest way out, but costs 50 if someone else gets there first.
            return 100 if known.fewest_held == 1 and len(known.cards) > NEARLY_OUT else -100
        rest = [other for other in known.cards if other != card and other.rank != WILD]
        follow_ups = sum(
            (other.suit == card.suit) - (other.rank == card.rank) / 2 for other in rest
        )
        attack = known.rules.attacks(card) and known.next_holds <= NEARLY_OUT
        return follow_ups + (5 if attack else 0) + value([card]) / 10

    return max(legal, key=merit)
