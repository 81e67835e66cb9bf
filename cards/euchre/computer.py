"""The computer player. A strong one tries each move on many deals that fit what it has seen."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from cards import piles
from cards.card import Card, Cards
from cards.computers import chance_from
from cards.euchre import habits
from cards.euchre.bidding import NO_BID, TRICKS, Bid, Bidding
from cards.euchre.state import Known
from cards.moves import Choice, Move
from cards.tricks.playout import Playout, bits_for
from cards.tricks.search import Value, best_card, best_of
from cards.tricks.sight import Deal, Sight, Weigh, deals

_CARDS_PLAYED = 6000  # in the playouts for one card
_DEALS_FOR_A_BID, _DEALS_FOR_A_DISCARD = 160, 80
_DOUBT = 0.6  # a hand within this much strength of a bid is worth a search
_SURPRISE = 0.08  # the chance that someone bids, or passes, whatever they hold
_SLIPS = 0.3  # the share of an easy computer's cards that it plays at random
_MARCH = 2  # points, with a partner; a side that needs no more gains nothing by going alone
_GAME_BONUS = 1.0  # what winning the game is worth, over the points that win it

_policy = lru_cache(maxsize=64)(habits.policy)


def choose(known: Known, choices: Sequence[Choice]) -> Move:
    verb, pick = choices[0].verb, choices[0].cards
    if known.level == "easy":
        chance = chance_from(known)
        if pick and verb == "play" and chance.random() < _SLIPS:
            return Move(verb, (chance.choice(pick.among),))
        return quick_move(known, choices, may_go_alone=known.we_need > _MARCH)
    if not pick:
        return known.bidding.move_for(_best_bid(known))
    best = _best_discard if verb == "discard" else _best_card
    return Move(verb, (best(known, pick.among),))


def quick_move(known: Known, choices: Sequence[Choice], *, may_go_alone: bool = False) -> Move:
    """With no search."""
    verb, pick, bidding = choices[0].verb, choices[0].cards, known.bidding
    if not pick:
        bid = habits.bid(bidding, known.hand)
        return bidding.move_for(bid if may_go_alone else Bid(bid.trump))
    if verb == "discard":
        return Move(verb, (habits.discard(pick.among, bidding.bid.trump),))
    return Move(verb, (quick_card(known, pick.among),))


def quick_card(known: Known, legal: Cards) -> Card:
    sight = known.sight
    return sight.bits.card(_policy(known.bidding)(sight.position(), sight.bits.mask(legal)))


def _best_bid(known: Known) -> Bid:
    sight = known.sight_of_deal
    bids = _bids_worth_trying(known)
    if len(bids) == 1:
        return bids[0]

    def worth(bid: Bid, deal: Deal) -> float:
        hands = list(map(sight.bits.cards, deal))
        bidding = known.bidding.after(bid)
        while bidding.is_open:
            bidding = bidding.after(habits.bid(bidding, hands[bidding.passes % len(hands)]))
        if bidding.thrown_in:
            return 0.0
        if bidding.picked_up:
            hands[-1] = habits.with_upcard(hands[-1], bidding.upcard)
        return _played_out(known, bidding, hands)

    samples = deals(sight, _DEALS_FOR_A_BID, chance_from(known), _weigh(known, sight), tries=2)
    return best_of(bids, samples, worth)


def _bids_worth_trying(known: Known) -> list[Bid]:
    """The safest first, since it wins a tie."""
    bidding = known.bidding
    prospects = {suit: habits.prospects(bidding, known.hand, suit) for suit in bidding.suits}
    best = max(prospects.values())
    least = best - _DOUBT if bidding.stuck else max(best, habits.TO_BID) - _DOUBT
    bids = [Bid(suit) for suit in bidding.suits if prospects[suit] >= least]
    if not bidding.stuck and best < habits.TO_BID + _DOUBT:
        bids.insert(0, NO_BID)
    if known.we_need > _MARCH:
        alone = max(least, habits.TO_GO_ALONE - _DOUBT)
        bids += [Bid(suit, alone=True) for suit in bidding.suits if prospects[suit] >= alone]
    return bids


def _best_discard(known: Known, among: Cards) -> Card:
    sight, ranking = known.sight_of_deal, known.bidding.ranking
    plain = [card for card in among if ranking.suit(card) != ranking.trump]
    usual = habits.discard(among, ranking.trump)
    suits = dict.fromkeys(card.suit for card in plain)
    lowest = [min(ranking.of_suit(plain, suit), key=ranking.height) for suit in suits]
    if len(lowest) < 2:
        return usual

    def worth(card: Card, deal: Deal) -> float:
        hands = [*map(sight.bits.cards, deal[:-1]), piles.without(known.hand, [card])]
        return _played_out(known, known.bidding, hands)

    samples = deals(sight, _DEALS_FOR_A_DISCARD, chance_from(known), _weigh(known, sight), tries=2)
    return best_of(sorted(lowest, key=lambda card: card != usual), samples, worth)


def _best_card(known: Known, legal: Cards) -> Card:
    sight, bidding, usual = known.sight, known.bidding, quick_card(known, legal)
    return best_card(
        sight,
        tuple(sorted(legal, key=lambda card: (card != usual, bidding.ranking.height(card)))),
        _policy(bidding),
        _value(known, bidding),
        chance_from(known),
        budget=_CARDS_PLAYED,
        most_deals=120,
        weigh=_weigh(known, sight),
    )


def _played_out(known: Known, bidding: Bidding, hands: Sequence[Cards]) -> float:
    """`hands` are those of all four, from the dealer's left."""
    bits = bits_for(bidding.ranking)
    masks = [bits.mask(hands[bidding.order.index(seat)]) for seat in bidding.in_play]
    return _value(known, bidding)(Playout(masks, 0, bits.trumps).finish(_policy(bidding)))


@lru_cache(maxsize=64)
def _value(known: Known, bidding: Bidding) -> Value:
    """Our points less theirs. Those beyond the target count for nothing."""

    def worth(points: int) -> float:
        need = known.we_need if points > 0 else known.they_need
        return math.copysign(need + _GAME_BONUS if abs(points) >= need else points, points)

    sign = 1 if known.seat in bidding.makers else -1
    by_tricks = [worth(sign * bidding.points(tricks)) for tricks in range(TRICKS + 1)]
    makers = [player for player, seat in enumerate(bidding.in_play) if seat in bidding.makers]
    return lambda played: by_tricks[sum([played.tricks[player] for player in makers])]


def _weigh(known: Known, sight: Sight) -> Weigh | None:
    """Deals are likelier the better they explain who passed and who made trumps."""
    bidding, cards = known.bidding, sight.bits.cards
    heard: dict[int, list[Bidding]] = {}  # how the bidding stood at each of a player's turns
    for passes in range(bidding.passes + bool(bidding.bid.trump)):
        turn = replace(bidding, passes=passes, bid=NO_BID)
        if turn.bidder != known.seat and turn.bidder in sight.order and not turn.stuck:
            heard.setdefault(sight.order.index(turn.bidder), []).append(turn)

    @cache
    def fit(player: int, hand: int) -> float:
        held = cards(hand)
        return math.prod([_likelihood(_margin(bidding, turn, held)) for turn in heard[player]])

    def weigh(deal: Deal) -> float:
        return math.prod([fit(player, deal[player]) for player in heard])

    return weigh if heard else None


def _margin(bidding: Bidding, turn: Bidding, hand: Cards) -> float:
    """By how much strength `hand` is on the right side of what was said at that turn."""
    if turn.passes < bidding.passes:
        return habits.TO_BID - max([habits.prospects(turn, hand, suit) for suit in turn.suits])
    trump, needed = bidding.bid.trump, habits.TO_GO_ALONE if bidding.bid.alone else habits.TO_BID
    if bidding.picked_up and bidding.bidder == bidding.dealer:  # and has since discarded
        return habits.strength(hand, trump) - needed
    return habits.prospects(turn, hand, trump) - needed


def _likelihood(margin: float) -> float:
    return _SURPRISE + 1 / (1 + math.exp(-6 * margin))
