"""The strong computer's move in words, with a reason where a plain one is true."""

from cards.card import Card, Cards
from cards.game import Advice
from cards.hearts import computer, reading
from cards.hearts.habits import BITS, LOW_SPADES, POINTS, QUEEN, TOP_SPADES
from cards.hearts.known import Known
from cards.hearts.state import BLACK_QUEEN
from cards.moves import Choice
from cards.text import BLANK, Text, listed, sentences, who
from cards.tricks.playout import SUIT_AT


def advice(known: Known, choice: Choice) -> Advice:
    assert choice.cards
    decision = computer.by_search(known, choice)
    if choice.verb == "pass":
        move = Text("Pass {cards}.", cards=listed(decision.cards))
        why = _why_pass(known, decision.cards)
    else:
        move = Text("Play {card}.", card=listed(decision.cards))
        why = _why_play(known, decision.cards[0], choice.cards.among)
    if decision.for_the_moon:
        why = Text("You have a chance of shooting the moon.")
    return Advice(choice.verb, sentences(move, why))


def _why_pass(known: Known, cards: Cards) -> Text:
    gift = BITS.mask(cards)
    kept = BITS.mask(known.sight.hand) ^ gift
    if gift & TOP_SPADES:
        return Text("High spades risk taking the queen's 13 points.")
    if any(not kept & SUIT_AT[BITS.bit(card).bit_length()] for card in cards):
        return Text("With a suit gone, you can throw points on it.")
    return BLANK


def _why_play(known: Known, played: Card, legal: Cards) -> Text:
    sight = known.sight
    now, card = sight.position(), BITS.bit(played)
    if len(legal) == 1:
        return Text("It is the only card that you may play.")
    if not now.led:
        theirs = sight.unseen & SUIT_AT[card.bit_length()]
        if card & LOW_SPADES and theirs & QUEEN:
            return Text("It may force out {queen}.", queen=listed([BLACK_QUEEN]))
        if theirs and not theirs & card - 1:
            return Text("Nobody else has a lower card of that suit.")
        return BLANK
    if not card & now.led or card < now.best:
        if card & POINTS:
            return Text("Its points go to someone else.")
        return Text("It cannot take the trick.")
    suspect, odds = reading.suspect(known)
    if now.trick & POINTS and odds > 0.5:
        return Text(
            "It may stop {player} from shooting the moon.", player=who(sight.order[suspect])
        )
    if not now.to_come and not (now.trick | card) & POINTS:
        return Text("It takes a trick that has no points.")
    return BLANK
