"""A computer player for Hearts. It ducks, sheds danger and fishes for the queen."""

from msgspec import Struct

from cards.card import HEARTS, PACK, QUEEN, SPADES, Card, Cards
from cards.hearts.state import BLACK_QUEEN, PASSED, Trick, height, left_out, of_suit, points

ENOUGH_GUARDS = 4  # low spades that will outlast the others' spade leads


class Known(Struct, frozen=True):
    hand: Cards
    players: int
    trick: Trick
    played: Cards

    @property
    def queen_lurks(self) -> bool:
        return BLACK_QUEEN not in self.played and BLACK_QUEEN not in self.hand

    def unseen(self) -> Cards:
        seen = {card.code for card in (*self.hand, *self.played, *left_out(self.players))}
        return tuple([card for card in PACK if card.code not in seen])


def choose_pass(known: Known) -> Cards:
    return tuple(sorted(known.hand, key=lambda card: _danger(card, known))[-PASSED:])


def choose_card(known: Known, legal: Cards) -> Card:
    if not known.trick.cards:
        unseen = known.unseen()
        return min(legal, key=lambda card: _risk_of_leading(card, known, unseen))
    if legal[0].suit == known.trick.cards[0].suit:
        return _follow(known, legal)
    if BLACK_QUEEN in legal:
        return BLACK_QUEEN
    return max(legal, key=lambda card: _danger(card, known))


def _catches_queen(card: Card) -> bool:
    return card.suit == SPADES and card.high_rank >= QUEEN


def _danger(card: Card, known: Known) -> float:
    """How glad we would be to be rid of a card."""
    suit = of_suit(known.hand, card.suit)
    if card.suit == SPADES and BLACK_QUEEN not in known.played:
        guards = sum(not _catches_queen(each) for each in suit)
        if not _catches_queen(card):
            return 0
        if guards < ENOUGH_GUARDS:
            return 30 + points([card])
    # A short suit is worth emptying, to throw points on later.
    return card.high_rank + (2 if card.suit == HEARTS else 0) - 0.7 * len(suit)


def _risk_of_leading(card: Card, known: Known, unseen: Cards) -> float:
    out = of_suit(unseen, card.suit)
    lower = sum(other.high_rank < card.high_rank for other in out)
    # A card that is sure to win the trick is the worse, the fewer can follow it.
    risk = lower / len(out) if lower < len(out) else 1 + 1 / (1 + len(out))
    if _catches_queen(card) and BLACK_QUEEN not in known.played:
        return risk + 3
    if card.suit == SPADES and BLACK_QUEEN in known.hand:
        return risk + 0.6
    if card.suit == SPADES and known.queen_lurks and not any(map(_catches_queen, known.hand)):
        return risk - 0.8
    return risk + 0.04 * len(of_suit(known.hand, card.suit))


def _follow(known: Known, legal: Cards) -> Card:
    trick = known.trick
    under = [card for card in legal if card.high_rank < trick.best.high_rank]
    if BLACK_QUEEN in under:
        return BLACK_QUEEN
    others = [card for card in legal if card != BLACK_QUEEN] or [BLACK_QUEEN]
    last = len(trick.cards) == known.players - 1
    first_trick = len(known.played) < known.players
    # A trick that costs nothing is the time to spend a high card.
    if first_trick or (last and not points(trick.cards)):
        return max(others, key=height)
    if under:
        return max(under, key=height)
    return max(others, key=height) if last else min(others, key=height)
