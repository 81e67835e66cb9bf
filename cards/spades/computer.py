"""The computer players of Spades: the easy one goes by rule of thumb, the strong one searches."""

import math

from cards.card import ACE, KING, SPADES, Card, Cards
from cards.computers import chance_from
from cards.moves import Choice, Move
from cards.spades.known import Known
from cards.spades.scoring import NIL, TRICKS, Bid, account, decided
from cards.spades.state import BID, BLIND, LOOK, RANKING
from cards.spades.strength import CAUTION, TRUMPS, likely_tricks, nil_chance, plain_bid
from cards.spades.tactics import policy_for
from cards.tricks.playout import Playout
from cards.tricks.search import Value, best_card, best_of
from cards.tricks.sight import Deal, Weigh, deals

CARD_BUDGET, MOST_DEALS = 5500, 50  # cards played out for one move, and deals for it
BID_DEALS = 100
BAG_COST = 8  # the part of a penalty that each bag brings nearer
GAME_POINTS = 150  # what winning the game adds to a hand's worth
HOPEFUL_NIL, LIKELY_NIL = 0.55, 0.7  # chances at which a nil is weighed, and is expected of others
NIL_DOUBT = 15  # points off a nil, as real opponents attack it better than those of a playout
BOLDNESS = 7  # points for each trick bid: playouts alone bid more timidly than people do
BID_SPREAD = 0.9  # how far a bid usually lies from the plain one


def quick_move(known: Known, choice: Choice) -> Move:
    """Sensible, with no search. It never risks a nil."""
    if choice.cards:
        return Move(choice.verb, (_by_thumb(known, choice.cards.among, minds_bags=True),))
    if choice.amount:
        bid = plain_bid(known.sight.bits.mask(known.sight.hand))
        return Move(BID, amount=min(bid, choice.amount.most))
    return Move(LOOK)


def easy_move(known: Known, choice: Choice) -> Move:
    """Bids its aces, kings and long spades, and takes every trick that it can."""
    if choice.cards:
        return Move(choice.verb, (_by_thumb(known, choice.cards.among, minds_bags=False),))
    if choice.amount:
        hand = known.sight.hand
        long_spades = max(len(RANKING.of_suit(hand, SPADES)) - 3, 0)
        bid = sum(card.rank in (ACE, KING) for card in hand) + long_spades
        return Move(BID, amount=min(max(bid, 1), choice.amount.most))
    return Move(LOOK)


def strong_move(known: Known, choice: Choice) -> Move:
    if choice.cards:
        return Move(choice.verb, (_searched_card(known, choice.cards.among),))
    if choice.amount:
        return Move(BID, amount=_searched_bid(known, choice.amount.most))
    return Move(BLIND if _last_chance(known) else LOOK)


def _by_thumb(known: Known, legal: Cards, *, minds_bags: bool) -> Card:
    bits, policy = known.sight.bits, policy_for(known.bids, minds_bags=minds_bags)
    return bits.card(policy(known.sight.position(), bits.mask(legal)))


def _last_chance(known: Known) -> bool:
    """Blind nil mostly fails, so it is for a last hand that nothing less could win."""
    ours, theirs = known.scores[known.side], known.scores[1 - known.side]
    partner_is_nil = any(bid.nil for bid in known.bids[known.side :: 2])
    return theirs + 60 >= known.rules.target and 150 <= theirs - ours <= 250 and not partner_is_nil


def _searched_card(known: Known, legal: Cards) -> Card:
    usual = _by_thumb(known, legal, minds_bags=True)
    return best_card(
        known.sight,
        tuple(sorted(legal, key=lambda card: card != usual)),
        policy_for(known.bids),
        _value(known, known.bids),
        chance_from((known.sight, known.bids)),
        budget=CARD_BUDGET,
        most_deals=MOST_DEALS,
        weigh=_fits_bids(known),
    )


def _searched_bid(known: Known, most: int) -> int:
    sight = known.sight
    hand = sight.bits.mask(sight.hand)
    plain = plain_bid(hand)
    options = sorted({min(max(bid, 1), most) for bid in (plain - 1, plain, plain + 1)})
    if nil_chance(hand) >= HOPEFUL_NIL and NIL not in options:
        options.append(NIL)

    def worth(tricks: int, deal: Deal) -> float:
        bids = [*known.bids, Bid(tricks)]
        for player in range(len(bids), len(deal)):
            bids.append(_expected_bid(deal[player], bids[player % 2 :: 2]))
        end = Playout(deal, 0, TRUMPS).finish(policy_for(bids))
        leaning = -NIL_DOUBT if tricks == NIL else BOLDNESS * (tricks - plain)
        return _value(known, tuple(bids))(end) + leaning

    chance = chance_from((sight, known.bids))
    return best_of(options, deals(sight, BID_DEALS, chance, _fits_bids(known)), worth)


def _expected_bid(hand: int, partner: list[Bid]) -> Bid:
    """`partner` has their bid, if they have made it."""
    if nil_chance(hand) >= LIKELY_NIL and not any(bid.nil for bid in partner):
        return Bid(NIL)
    return Bid(min(plain_bid(hand), TRICKS - sum(bid.tricks for bid in partner)))


def _fits_bids(known: Known) -> Weigh | None:
    """A blind bid says nothing of its hand, and people misjudge, so no deal is ruled out."""
    me = known.sight.me
    told = [
        (player, bid) for player, bid in enumerate(known.bids) if player != me and not bid.blind
    ]

    def weigh(hands: Deal) -> float:
        weight = 1.0
        for player, bid in told:
            if bid.nil:
                weight *= 0.002 + nil_chance(hands[player]) ** 2
            else:
                off = (likely_tricks(hands[player]) - CAUTION - bid.tricks) / BID_SPREAD
                weight *= 0.02 + math.exp(-off * off / 2)
        return weight

    return weigh if told else None


def _value(known: Known, bids: tuple[Bid, ...]) -> Value:
    """How far this side then leads, allowing for bags and for the end of the game."""
    sign, worked_out = -1 if known.side else 1, dict[tuple[int, ...], float]()

    def value(end: Playout) -> float:
        tricks = tuple(end.tricks)
        if tricks not in worked_out:
            worked_out[tricks] = sign * _first_sides_lead(known, bids, tricks)
        return worked_out[tricks]

    return value


def _first_sides_lead(known: Known, bids: tuple[Bid, ...], tricks: tuple[int, ...]) -> float:
    first, second = (account(bids[s::2], tricks[s::2], known.bags[s]) for s in (0, 1))
    scores = known.scores[0] + first.points, known.scores[1] + second.points
    lead = scores[0] - scores[1]
    if decided(scores, known.rules.target):
        return lead + math.copysign(GAME_POINTS, lead)
    return lead - BAG_COST * (first.bags - second.bags)
