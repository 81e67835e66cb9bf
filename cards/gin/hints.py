"""The strong computer's move, in words."""

from cards.game import Advice
from cards.gin.computer import Known, strong_move, upcard_melds
from cards.gin.melds import bits, least_deadwood
from cards.gin.showdown import least_after_discard
from cards.gin.state import DISCARD, KNOCK, PASS, TAKE
from cards.text import Text, listed


def advice(known: Known) -> Advice:
    move = strong_move(known)
    held, upcard = bits(known.held), listed(known.pile[:1])
    if move.verb == KNOCK:
        count = least_after_discard(held, known.discards)
        text = Text("Knock with {deadwood}.", deadwood=count) if count else Text("Go gin.")
    elif move.verb == DISCARD:
        left = least_deadwood(held ^ bits(move.cards))
        text = Text(
            "Discard {card}. That leaves {deadwood} deadwood.",
            card=listed(move.cards),
            deadwood=left,
        )
    elif move.verb == TAKE and upcard_melds(known):
        text = Text("Take {card}. It goes into a meld.", card=upcard)
    elif move.verb == TAKE:
        text = Text("Take {card}.", card=upcard)
    elif move.verb == PASS:
        text = Text("Pass. {card} does too little for your hand.", card=upcard)
    else:
        text = Text("Draw from the stock.")
    return Advice(move.verb, text)
