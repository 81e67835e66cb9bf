"""What hands do to a pile of cards. The top card comes first."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from cards.card import Card, Cards
from cards.errors import IllegalMove
from cards.seats import Seat
from cards.text import Text, listed

T = TypeVar("T")


def cut(pile: Sequence[T], position: int) -> tuple[T, ...]:
    """The top `position` cards go underneath."""
    if not 1 <= position <= len(pile):
        raise IllegalMove(Text("Cut at a position from 1 to {most}.", most=len(pile)))
    return (*pile[position:], *pile[:position])


def deal(pile: Sequence[T], hands: int, each: int) -> tuple[list[tuple[T, ...]], tuple[T, ...]]:
    """Deal one at a time round the table. Gives the hands and what is left."""
    if hands < 1 or each < 1:
        raise IllegalMove(Text("Deal at least one card to at least one hand."))
    dealt = hands * each
    if dealt > len(pile):
        raise IllegalMove(
            Text.plural(
                "{count} hand can get {most} each at most.",
                "{count} hands can get {most} each at most.",
                hands,
                most=len(pile) // hands,
            )
        )
    return [tuple(pile[hand:dealt:hands]) for hand in range(hands)], tuple(pile[dealt:])


def without(pile: Iterable[Card], cards: Iterable[Card]) -> Cards:
    """What is left of `pile` once one copy of each of `cards` is taken out."""
    left, taken = list(pile), []
    for card in cards:
        if card not in left:
            if card in taken:
                raise IllegalMove(Text("You don't hold another {card}.", card=listed([card])))
            raise IllegalMove(Text("You don't hold {card}.", card=listed([card])))
        left.remove(card)
        taken.append(card)
    return tuple(left)


def after(seat: Seat, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """`seats` in playing order from the left of `seat`, which comes last if it is among them."""
    return tuple(sorted(seats, key=lambda other: (other <= seat, other)))
