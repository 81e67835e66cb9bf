"""The computer player, which knows its own cards and what has lain face up."""

from msgspec import Struct

from cards.card import Cards
from cards.computers import Level, chance_from
from cards.gin.melds import Bits, bits, cards_of, least_deadwood, meldable, singly
from cards.gin.showdown import least_after_discard
from cards.gin.state import DISCARD, DRAW, KNOCK, PASS, TAKE, Phase
from cards.moves import Move

EASY_CHOICE = 3  # of its best discards, among which the easy player picks blindly


class Known(Struct, frozen=True):
    held: Cards
    phase: Phase
    just_taken: Cards
    pile: Cards  # top first
    theirs: Cards  # what the other player took from the pile and still holds
    stock: int
    limit: int
    level: Level

    @property
    def discards(self) -> Bits:
        return bits(self.held) - bits(self.just_taken)

    @property
    def can_knock(self) -> bool:
        return least_after_discard(bits(self.held), self.discards) <= self.limit


def plain_move(known: Known) -> Move:
    """Take what melds, throw the most deadwood, and knock at the first chance."""
    if known.phase != "discard":
        return _draw(known, take=known.phase != "refused" and upcard_melds(known))
    return Move(KNOCK) if known.can_knock else Move(DISCARD, cards_of(_by_deadwood(known)[0]))


def easy_move(known: Known) -> Move:
    """The plain move, but careless of which loose card it throws."""
    move = plain_move(known)
    if move.verb != DISCARD:
        return move
    melded = meldable(bits(known.held))
    loose = [card for card in _by_deadwood(known)[:EASY_CHOICE] if not card & melded]
    return Move(DISCARD, cards_of(chance_from(known).choice(loose))) if loose else move


def strong_move(known: Known) -> Move:
    return plain_move(known)


def upcard_melds(known: Known) -> bool:
    """Whether the top discard goes into a meld at no cost in deadwood."""
    held, upcard = bits(known.held), bits(known.pile[:1])
    return least_deadwood(held | upcard) <= least_deadwood(held)


def _draw(known: Known, *, take: bool) -> Move:
    return Move(TAKE if take else PASS if known.phase == "offer" else DRAW)


def _by_deadwood(known: Known) -> list[Bits]:
    """The discards, from the one that leaves least."""
    held = bits(known.held)
    return sorted(singly(known.discards), key=lambda card: (least_deadwood(held ^ card), -card))
