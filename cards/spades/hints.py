"""The strong computer's move in words, with a reason that the player can check."""

from cards.card import Card
from cards.moves import Choice, Move
from cards.spades.known import Known, partner_of
from cards.spades.state import BLIND, LOOK, RANKING
from cards.spades.strength import likely_tricks
from cards.text import BLANK, Text, listed, sentences


def advice(known: Known, choice: Choice, move: Move) -> Text:
    if move.verb == BLIND:
        return Text("Bid blind nil. It is a long shot, but the other side is about to win.")
    if move.verb == LOOK:
        return Text("Look at your cards. Blind nil fails more often than not.")
    if not choice.cards:
        return _bid(known, move.amount or 0)
    play = Text("Play {card}.", card=listed(move.cards))
    if len(choice.cards.among) == 1:
        return sentences(play, Text("It is the only card that you may play."))
    return sentences(play, _reason(known, move.cards[0]))


def _bid(known: Known, tricks: int) -> Text:
    if not tricks:
        return Text("Bid nil. This hand has a fair chance of taking no trick.")
    likely = round(likely_tricks(known.sight.bits.mask(known.sight.hand)))
    bid = Text("Bid {tricks}.", tricks=tricks)
    if likely < tricks:
        return bid
    worth = Text.plural(
        "Your hand is worth about {count} trick.",
        "Your hand is worth about {count} tricks.",
        likely,
    )
    caution = Text("Falling short costs more than a bag.") if tricks < likely else BLANK
    return sentences(bid, worth, caution)


def _reason(known: Known, card: Card) -> Text:
    sight, now = known.sight, known.sight.position()
    me, partner, trick = sight.me, partner_of(sight.me), sight.trick
    nils = [player for player, bid in enumerate(known.bids) if bid.nil and not now.tricks[player]]
    taker = now.taker if trick.cards else None
    needed = sum(known.bids[player].tricks - now.tricks[player] for player in (me, partner))

    if trick.cards and not RANKING.beats(card, trick.top(RANKING)):
        if me in nils:
            return Text("It loses the trick, which keeps your nil safe.")
        if taker in nils:
            return (
                BLANK if taker == partner else Text("It leaves the nil bidder winning the trick.")
            )
        if taker == partner:
            return Text("Your partner is winning the trick.")
        return (
            Text("Your side has made its bid, so more tricks are bags.") if needed <= 0 else BLANK
        )
    if me in nils:
        return BLANK
    partner_to_come = now.to_come > 1
    if partner in nils and (taker == partner or (partner_to_come and card.high_rank > 10)):
        return Text("It covers your partner's nil.")
    if needed <= 0:
        return BLANK
    if not now.to_come:
        return Text("It takes the trick.")
    if trick.cards and card.suit != trick.led(RANKING):
        return Text("You can't follow suit, so you may trump.")
    if all(RANKING.beats(card, other) for other in _rivals(known, card)):
        return Text("Nobody else has a higher card of that suit.")
    return BLANK


def _rivals(known: Known, card: Card) -> tuple[Card, ...]:
    return RANKING.of_suit(known.sight.bits.cards(known.sight.unseen), card.suit)
