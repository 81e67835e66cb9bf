"""The strong computer's move in words, with its reason where that is plain."""

from cards.card import Card
from cards.cribbage import computer, discards, words
from cards.cribbage.counting import FIFTEEN, HIGHEST_VALUE, LIMIT, in_play, total
from cards.cribbage.known import Known
from cards.cribbage.state import DISCARD, PLAY, SAY_GO
from cards.game import Advice
from cards.text import BLANK, Text, figure, listed, sentences


def advice(known: Known) -> Advice:
    if known.discarding:
        return Advice(DISCARD, _discard(known))
    if not known.playable:
        return Advice(SAY_GO, Text("Each of your cards would take the count past 31, so say go."))
    (card,) = computer.strong_move(known).cards
    return Advice(PLAY, sentences(Text("Play {card}.", card=listed([card])), _reason(known, card)))


def _discard(known: Known) -> Text:
    best = discards.best(known)
    hand, crib = figure(best.hand, places=1), figure(best.crib, places=1)
    if known.own_crib:
        why = Text(
            "On average your hand then counts {hand}, and the crib {crib} more for you.",
            hand=hand,
            crib=crib,
        )
    else:
        why = Text(
            "On average your hand then counts {hand}, and the crib {crib} against you.",
            hand=hand,
            crib=crib,
        )
    return sentences(Text("Give {cards} to the crib.", cards=listed(best.cards)), why)


def _reason(known: Known, card: Card) -> Text:
    pile = (*known.pile, card.rank)
    if scores := in_play(pile):
        return Text("It pegs {items}.", items=words.spelt_out(scores))
    if len(known.playable) == 1:
        return Text("It is your only card that fits.")
    if not any(player.holds for player in known.players[1:]):
        return BLANK
    if total(pile) + HIGHEST_VALUE < FIFTEEN:
        return Text("The next card can't make fifteen.")
    if total(known.pile) < FIFTEEN < total(pile):
        return Text("It takes the count past fifteen, so nobody can peg that.")
    holds_another = sum(each.rank == card.rank for each in known.hand) > 1
    if holds_another and len(known.players) == 2 and total((*pile, card.rank, card.rank)) <= LIMIT:
        return Text("If it is paired, you can play a third and peg 6.")
    return BLANK
