"""A move in words, with a reason wherever a plain one is true."""

from collections.abc import Sequence

from cards.card import Card, Cards
from cards.euchre.bidding import Bid
from cards.euchre.state import Known
from cards.moves import Choice, Move
from cards.names import suit_name
from cards.text import BLANK, Text, listed, sentences
from cards.tricks.playout import SUIT_MASKS
from cards.tricks.ranking import Ranking


def advice(known: Known, choices: Sequence[Choice], move: Move) -> Text:
    pick = choices[0].cards
    if not pick:
        bid = known.bidding.bid_in(move)
        return sentences(_bid(known, bid), _why_bid(known, bid))
    (card,) = move.cards
    if move.verb == "discard":
        return sentences(Text("Discard {card}.", card=listed([card])), _why_discard(known, card))
    why = _why_follow(known, card, pick.among) if known.trick.cards else _why_lead(known, card)
    return sentences(Text("Play {card}.", card=listed([card])), why)


def _bid(known: Known, bid: Bid) -> Text:
    if not bid.trump:
        return Text.in_context("bid", "Pass.")
    if bid.alone:
        return Text("Go alone in {suit}.", suit=suit_name(bid.trump))
    if not known.bidding.first_round:
        return Text("Make {suit} trumps.", suit=suit_name(bid.trump))
    return Text("Pick it up.") if known.seat == known.bidding.dealer else Text("Order it up.")


def _trumps(known: Known, suit: str) -> Cards:
    """Those that the player would hold."""
    bidding, ranking = known.bidding, Ranking(suit, bowers=True)
    upcard = (bidding.upcard,) if bidding.first_round and known.seat == bidding.dealer else ()
    return ranking.sort(ranking.of_suit(known.hand + upcard, suit))[-len(known.hand) :]


def _why_bid(known: Known, bid: Bid) -> Text:
    if bid.trump:
        trumps = _trumps(known, bid.trump)
        return Text("In trumps you would hold {cards}.", cards=listed(trumps)) if trumps else BLANK
    bidding = known.bidding
    most = max(len(_trumps(known, suit)) for suit in bidding.suits)
    if not most:
        return Text("You would hold no trumps.")
    if most < 3:
        return Text.plural(
            "You would hold only {count} trump.", "You would hold only {count} trumps.", most
        )
    if bidding.first_round and bidding.dealer not in bidding.makers:
        return Text("The other side would get {card}.", card=listed([bidding.upcard]))
    return BLANK


def _why_discard(known: Known, card: Card) -> Text:
    ranking = known.bidding.ranking
    suit = ranking.suit(card)
    if suit != ranking.trump and len(ranking.of_suit(known.hand, suit)) == 1:
        return Text("With no {suit} left, you can trump them.", suit=suit_name(suit))
    return BLANK


def _is_highest(known: Known, card: Card) -> bool:
    """Whether no unseen card of its suit beats it."""
    sight = known.sight
    return sight.bits.bit(card) > sight.unseen & SUIT_MASKS[sight.ranking.suit(card)]


def _why_lead(known: Known, card: Card) -> Text:
    ranking = known.bidding.ranking
    suit = ranking.suit(card)
    if suit != ranking.trump:
        return Text("Only a trump can beat it.") if _is_highest(known, card) else BLANK
    if _is_highest(known, card):
        return Text("Nobody can beat it.")
    if known.seat in known.bidding.makers and not known.tricks:
        return Text("Leading a trump draws the other side's trumps.")
    return BLANK


def _why_follow(known: Known, card: Card, legal: Cards) -> Text:
    bidding, trick, ranking = known.bidding, known.trick, known.bidding.ranking
    if len(legal) == 1:
        return Text("It is the only card that you may play.")
    top, is_trump = trick.top(ranking), ranking.suit(card) == ranking.trump
    if ranking.beats(card, top):
        if len(trick.cards) + 1 == len(bidding.in_play) or (is_trump and _is_highest(known, card)):
            return Text("It takes the trick.")
        if is_trump:
            return Text("Only a higher trump can beat it.")
        return Text("Only a trump can beat it.") if _is_highest(known, card) else BLANK
    if trick.taker(ranking) == bidding.partner(known.seat):
        return Text("Your partner is winning the trick.")
    if not any(ranking.beats(each, top) for each in legal):
        return Text("You cannot win this trick.")
    return BLANK
