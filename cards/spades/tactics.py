"""Rules of thumb for playing a card. They look at no hand but the player's own."""

from collections.abc import Sequence

from cards.spades.scoring import TRICKS, Bid
from cards.spades.strength import SIDE_SUITS, TRUMPS
from cards.tricks.playout import SUIT_MASKS, Playout, Policy, highest, lowest

_TWOS = sum(map(lowest, SUIT_MASKS.values()))
_UPWARDS = tuple(_TWOS << height for height in range(13))
_DOWNWARDS = _UPWARDS[::-1]


def policy_for(bids: Sequence[Bid], *, minds_bags: bool = True) -> Policy:
    contracts = [bids[player].tricks + bids[player ^ 2].tricks for player in range(4)]
    nils = [player for player, bid in enumerate(bids) if bid.nil]

    def policy(now: Playout, cards: int) -> int:
        me, tricks = now.turn, now.tricks
        if not now.led and not now.gone & TRUMPS:
            cards = cards & ~TRUMPS or cards
        ours = tricks[me] + tricks[me ^ 2]
        if nils and (alive := [player for player in nils if not tricks[player]]):
            if me in alive:
                return _duck(now, cards)
            if me ^ 2 in alive:
                return _cover(now, cards)
            yet_to_play = (alive[0] - me) % 4 <= now.to_come
            can_spare = not now.led or ours >= contracts[me]
            if (yet_to_play and can_spare) or (now.led and now.taker in alive):
                return _duck(now, cards)
        if minds_bags and ours >= contracts[me]:
            theirs = contracts[me ^ 1]
            to_set = TRICKS + 1 - theirs - ours
            if not 0 < to_set <= 2 or tricks[me ^ 1] + tricks[me ^ 3] >= theirs:
                return _duck(now, cards)
        return _take(now, cards) if now.led else _lead(now, cards)

    return policy


def _by_rank(cards: int, ranks: Sequence[int]) -> int:
    """The first in that order, and a spade only if there is nothing else."""
    cards = cards & ~TRUMPS or cards
    for rank in ranks:
        if found := cards & rank:
            return found & -found
    raise ValueError("There is no card to choose.")


def _beating(now: Playout, cards: int) -> int:
    """Those that would take over the trick. They are all of one suit."""
    best = now.best
    if best & TRUMPS:
        return cards & TRUMPS & -best
    return cards & now.led & -best or cards & TRUMPS


def _lead(now: Playout, cards: int) -> int:
    hand, live = now.hands[now.turn], now.live
    shortest, fewest = 0, TRICKS + 1
    for suit in SIDE_SUITS:
        if mine := cards & suit:
            others = live & suit ^ mine
            # With few of the suit still out, somebody would ruff.
            if mine > others and (others.bit_count() > 3 or not live & TRUMPS & ~hand):
                return highest(mine)
            if mine.bit_count() < fewest:
                shortest, fewest = mine, mine.bit_count()
    trumps = cards & TRUMPS
    if trumps > live & TRUMPS ^ trumps:
        return highest(trumps)
    return lowest(shortest or trumps)


def _take(now: Playout, cards: int) -> int:
    """Win the trick cheaply, unless partner has it."""
    beating, best = _beating(now, cards), now.best
    if beating:
        others = now.live & ~now.hands[now.turn] & now.led
        partner_has_it = now.taker == now.turn ^ 2 and (
            not now.to_come or best >= highest(others) or not best & now.led
        )
        if not partner_has_it:
            if not now.to_come or not beating & now.led:
                return beating & -beating
            if beating > others or now.to_come == 1:
                return highest(beating)
    return cards & -cards if cards & now.led else _by_rank(cards, _UPWARDS)


def _duck(now: Playout, cards: int) -> int:
    """Lose the trick with the highest card that will."""
    if not now.led:
        return _by_rank(cards, _UPWARDS)
    if losing := cards ^ _beating(now, cards):
        if one_suit := losing & now.led or losing & TRUMPS:
            return highest(one_suit)
        return _by_rank(losing, _DOWNWARDS)
    return lowest(cards) if now.to_come else highest(cards)


def _cover(now: Playout, cards: int) -> int:
    """Keep the trick away from a partner who bid nil."""
    if not now.led:
        return _by_rank(cards, _DOWNWARDS)
    beating = _beating(now, cards)
    if beating and now.to_come > 1:  # partner has yet to play
        return highest(beating) if beating & now.led else lowest(beating)
    if beating and now.taker == now.turn ^ 2:
        return lowest(beating)
    return _take(now, cards)
