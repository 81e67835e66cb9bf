"""What follows a knock. Each player has one best way to go about it, so the rules do it."""

from collections.abc import Iterator

from msgspec import Struct

from cards.card import Card, Cards
from cards.gin.melds import (
    Bits,
    Layout,
    best_melds,
    bits,
    cards_of,
    layout,
    least_deadwood,
    same_rank,
    singly,
)

GIN_BONUS = UNDERCUT_BONUS = 25


class Showdown(Struct, frozen=True):
    discard: Card
    knocker: Layout
    defender: Layout
    laid_off: Cards

    @property
    def gin(self) -> bool:
        return not self.knocker.loose

    @property
    def undercut(self) -> bool:
        return not self.gin and self.defender.deadwood <= self.knocker.deadwood

    @property
    def points(self) -> int:
        """For the defender after an undercut, and otherwise for the knocker."""
        bonus = GIN_BONUS if self.gin else UNDERCUT_BONUS if self.undercut else 0
        return abs(self.defender.deadwood - self.knocker.deadwood) + bonus


def least_after_discard(held: Bits, discards: Bits) -> int:
    return min([least_deadwood(held ^ card) for card in singly(discards)])


def knock(held: Cards, discards: Cards, defence: Cards) -> Showdown:
    """The knocker keeps the least deadwood, in the way that leaves the defender the most."""
    hand = bits(held)
    least = least_after_discard(hand, bits(discards))
    ways = [
        _defended(discard, hand ^ discard, melds, bits(defence))
        for discard in singly(bits(discards))
        if least_deadwood(hand ^ discard) == least
        for melds in best_melds(hand ^ discard)
    ]
    return max(ways, key=lambda way: (way.defender.deadwood, -len(way.knocker.melds)))


def _defended(discard: Bits, hand: Bits, melds: tuple[Bits, ...], defence: Bits) -> Showdown:
    ways = [0] if sum(melds) == hand else lay_offs(melds, defence)  # nothing goes on gin
    laid = min(ways, key=lambda way: (least_deadwood(defence ^ way), way.bit_count()))
    (card,) = cards_of(discard)
    return Showdown(card, layout(hand, melds), layout(defence ^ laid), cards_of(laid))


def lay_offs(melds: tuple[Bits, ...], held: Bits) -> list[Bits]:
    """Every choice of cards from `held` that can go on these melds together."""
    ways = [0]
    for meld in melds:
        for end in _ends(meld, held):
            ways += [way | added for way in ways for added in end]
    return ways


def _ends(meld: Bits, held: Bits) -> Iterator[list[Bits]]:
    """For each place where a meld can grow, what could go there: one card, two in a row..."""
    rank = same_rank(meld)
    if not meld & ~rank:
        yield list(singly(rank & held))
        return
    for upwards in (False, True):
        run, chains = meld, []
        while card := (run << 4 if upwards else run >> 4) & held & ~run:
            run |= card
            chains.append(run ^ meld)
        yield chains
