"""The computer players, which know their own cards and what has lain face up."""

from cards.computers import chance_from
from cards.gin.judgement import Judge
from cards.gin.melds import Bits, bits, cards_of, least_deadwood, meldable, singly
from cards.gin.reading import Known
from cards.gin.showdown import least_after_discard
from cards.gin.state import DISCARD, DRAW, KNOCK, PASS, TAKE
from cards.moves import Move

EASY_CHOICE = 3  # of its best discards, among which the easy player picks blindly


def plain_move(known: Known) -> Move:
    """Take what melds, throw the most deadwood, and knock at the first chance."""
    if known.phase != "discard":
        return _draw(known, take=upcard_melds(known))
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
    if known.phase != "discard":
        return _draw(known, take=upcard_knocks(known) or Judge(known).wants(bits(known.pile[:1])))
    if known.can_knock:
        return Move(KNOCK)
    return Move(DISCARD, cards_of(Judge(known).discard(known.discards)))


def upcard_melds(known: Known) -> bool:
    """Whether the top discard goes into a meld at no cost in deadwood."""
    held = bits(known.held)
    return least_deadwood(held | bits(known.pile[:1])) <= least_deadwood(held)


def upcard_knocks(known: Known) -> bool:
    held = bits(known.held)
    return least_after_discard(held | bits(known.pile[:1]), held) <= known.limit


def _draw(known: Known, *, take: bool) -> Move:
    if take and known.phase != "refused":
        return Move(TAKE)
    return Move(PASS if known.phase == "offer" else DRAW)


def _by_deadwood(known: Known) -> list[Bits]:
    """The discards, from the one that leaves least."""
    held = bits(known.held)
    return sorted(singly(known.discards), key=lambda card: (least_deadwood(held ^ card), -card))
