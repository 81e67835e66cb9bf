"""What hands do to a pile of cards. The top card comes first."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from cards.card import Card, Cards
from cards.errors import IllegalMove
from cards.seats import Seat
from cards.wording import counted, listed

T = TypeVar("T")


def cut(pile: Sequence[T], position: int) -> tuple[T, ...]:
    """The top `position` cards go underneath."""
    if not 1 <= position <= len(pile):
        raise IllegalMove(f"Cut at a position from 1 to {len(pile)}.")
    return (*pile[position:], *pile[:position])


def deal(pile: Sequence[T], hands: int, each: int) -> tuple[list[tuple[T, ...]], tuple[T, ...]]:
    """Deal one at a time round the table. Gives the hands and what is left."""
    if hands < 1 or each < 1:
        raise IllegalMove("Deal at least one card to at least one hand.")
    dealt = hands * each
    if dealt > len(pile):
        raise IllegalMove(f"{counted(hands, 'hand')} can get {len(pile) // hands} each at most.")
    return [tuple(pile[hand:dealt:hands]) for hand in range(hands)], tuple(pile[dealt:])


def without(pile: Iterable[Card], cards: Iterable[Card]) -> Cards:
    """What is left of `pile` once one copy of each of `cards` is taken out."""
    left, taken = list(pile), []
    for card in cards:
        if card not in left:
            another = "another " if card in taken else ""
            raise IllegalMove(f"You don't hold {another}{listed([card])}.")
        left.remove(card)
        taken.append(card)
    return tuple(left)


def after(seat: Seat, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """`seats` in playing order from the left of `seat`, which comes last if it is among them."""
    return tuple(sorted(seats, key=lambda other: (other <= seat, other)))
