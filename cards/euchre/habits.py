"""Bidding, discarding and playing by rule of thumb, from one hand and the cards on the table.

Easy computers and silent seats play so, and the search expects it of everyone.
"""

from functools import cache

from cards.card import ACE, KING, SUITS, Card, Cards
from cards.euchre.bidding import EUCHRE_PACK, NO_BID, Bid, Bidding
from cards.tricks.playout import (
    SUIT_AT,
    SUIT_MASKS,
    Playout,
    Policy,
    bits_for,
    highest,
    lowest,
    singly,
)
from cards.tricks.ranking import LEFT_BOWER, RIGHT_BOWER, Ranking

# A hand's strength is roughly the tricks that it takes.
TO_BID, TO_GO_ALONE = 1.95, 2.9
_TRUMPS = {RIGHT_BOWER: 1.0, LEFT_BOWER: 0.74, 14: 0.68, 13: 0.6, 12: 0.54, 10: 0.5, 9: 0.48}
_SIDE_CARDS = {ACE: 0.38, KING: 0.1}
_VOID = 0.2  # with trumps to use on it
_UPCARD_SHARE = 0.55  # of its strength, for or against a bidder who does not get it


@cache
def _strengths(trump: str) -> dict[str, tuple[float, str]]:
    """Each card's strength and suit, by its code."""
    ranking = Ranking(trump, bowers=True)
    return {
        card.code: (_TRUMPS[ranking.height(card)], trump)
        if ranking.suit(card) == trump
        else (_SIDE_CARDS.get(card.rank, 0.0), card.suit)
        for card in EUCHRE_PACK
    }


def strength(hand: Cards, trump: str) -> float:
    table, total, suits = _strengths(trump), 0.0, ""
    for card in hand:
        worth, suit = table[card.code]
        total += worth
        suits += suit
    if suits.count(trump) > 1:
        total += _VOID * (len(SUITS) - len(set(suits)))
    return total


def discard(hand: Cards, trump: str) -> Card:
    """The weakest card, or a weak one that is the last of its suit."""
    table = _strengths(trump)
    suits = [table[card.code][1] for card in hand]

    def loss(card: Card) -> tuple[float, int]:
        worth, suit = table[card.code]
        return worth + 2 * (suit == trump) - _VOID * (suits.count(suit) == 1), card.high_rank

    return min(hand, key=loss)


def with_upcard(hand: Cards, upcard: Card) -> Cards:
    """The dealer's hand after the discard."""
    thrown = discard(hand, upcard.suit)
    return tuple([upcard if card is thrown else card for card in hand])


def prospects(bidding: Bidding, hand: Cards, trump: str) -> float:
    """The strength of the bidder's hand, counting what becomes of the upcard."""
    if not bidding.first_round:
        return strength(hand, trump)
    if bidding.bidder == bidding.dealer:
        return strength(with_upcard(hand, bidding.upcard), trump)
    share = _UPCARD_SHARE * _strengths(trump)[bidding.upcard.code][0]
    return strength(hand, trump) + (share if bidding.dealer in bidding.makers else -share)


def bid(bidding: Bidding, hand: Cards) -> Bid:
    best, trump = max([(prospects(bidding, hand, suit), suit) for suit in bidding.suits])
    if best < TO_BID and not bidding.stuck:
        return NO_BID
    return Bid(trump, alone=best >= TO_GO_ALONE)


@cache
def _dearness(ranking: Ranking) -> dict[int, int]:
    """How dear each card is to part with, by its bit."""
    bits = bits_for(ranking)
    return {
        bits.bit(card): ranking.height(card) + 20 * (ranking.suit(card) == ranking.trump)
        for card in EUCHRE_PACK
    }


def policy(bidding: Bidding) -> Policy:
    """How everyone plays a card once trumps are made. Nobody looks at another's hand."""
    bits, dearness = bits_for(bidding.ranking), _dearness(bidding.ranking).__getitem__
    trumps, maker = bits.trumps, bidding.in_play.index(bidding.bidder)
    side_suits = [suit for suit in SUIT_MASKS.values() if suit != trumps]
    making = [seat in bidding.makers for seat in bidding.in_play]
    pack = bits.mask(EUCHRE_PACK) ^ (0 if bidding.picked_up else bits.bit(bidding.upcard))

    def cheapest(cards: int) -> int:
        return min(singly(cards), key=dearness)

    def lead(now: Playout, hand: int) -> int:
        out, mine = pack & ~now.gone & ~hand, hand & trumps
        top = highest(mine)
        if top > out & trumps and (making[now.turn] or hand.bit_count() == 2):
            return top
        if mine and making[now.turn] and not now.gone & trumps:  # to draw the defenders' trumps
            if now.turn != maker:
                return top
            if mine != top:
                return lowest(mine)
        for suit in side_suits:
            if (best := highest(hand & suit)) > out & suit:
                return best
        return top if mine == hand else cheapest(hand)

    def follow(now: Playout, legal: int) -> int:
        led, best = now.led, now.best
        suit = SUIT_AT[best.bit_length()]
        winners = legal & suit & -best or (0 if best & trumps else legal & trumps)
        if winners:
            out = pack & ~now.gone & ~now.trick & ~now.hands[now.turn]
            ours = making[now.taker] == making[now.turn]
            safe = ours and (not now.to_come or suit != led or best > out & suit)
            if not safe and now.to_come and (top := highest(winners & led)) > out & led:
                return top
            if not safe and not (ours and winners & led):
                return lowest(winners)
        return lowest(legal) if legal & led else cheapest(legal)

    return lambda now, legal: follow(now, legal) if now.led else lead(now, legal)
