"""The strong computer's move, in words."""

from cards.game import Advice
from cards.gin.computer import strong_move, upcard_knocks, upcard_melds
from cards.gin.melds import Bits, bits, cards_of, highest, loose, meldable, points, singly
from cards.gin.reading import Known, Reading
from cards.gin.showdown import least_after_discard
from cards.gin.state import DISCARD, KNOCK, PASS, TAKE
from cards.text import BLANK, Text, listed, sentences


def advice(known: Known) -> Advice:
    move, upcard = strong_move(known), listed(known.pile[:1])
    if move.verb == KNOCK:
        return Advice(KNOCK, _knock(least_after_discard(bits(known.held), known.discards)))
    if move.verb == DISCARD:
        what = Text("Discard {card}.", card=listed(move.cards))
        why = _why_discard(known, bits(move.cards))
    elif move.verb == TAKE:
        what, why = Text("Take {card}.", card=upcard), _why_take(known)
    else:
        what = Text("Pass it.") if move.verb == PASS else Text("Draw from the stock.")
        why = Text("{card} does too little for your hand.", card=upcard)
    return Advice(move.verb, what if known.phase == "refused" else sentences(what, why))


def _knock(deadwood: int) -> Text:
    if not deadwood:
        return Text("Go gin. All ten of your cards are in melds.")
    return Text("Knock with {deadwood}, before the other player can.", deadwood=deadwood)


def _why_take(known: Known) -> Text:
    if upcard_knocks(known):
        return Text("Then you can knock.")
    return Text("It goes into a meld.") if upcard_melds(known) else BLANK


def _why_discard(known: Known, card: Bits) -> Text:
    """The obvious discard is the highest loose card, so any other needs explaining."""
    left = loose(bits(known.held))
    obvious = highest(left & known.discards)
    if not card & left:
        return BLANK
    if points(card) >= points(highest(left)):
        return Text("No card outside your melds counts more.")
    if card == obvious:
        return BLANK
    kept = listed(cards_of(obvious))
    if any(meldable(left ^ card | other) & obvious for other in singly(known.unseen)):
        return Text("Keep {card}, which is one card short of a meld.", card=kept)
    reading = Reading(known)
    if reading.risk(card) < reading.risk(obvious):
        return Text("It looks less likely to help the other player than {card}.", card=kept)
    return BLANK
