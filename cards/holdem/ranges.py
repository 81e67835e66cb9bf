"""What an opponent may hold, read from their betting as if they played soundly and bluffed."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from cards.holdem import strength
from cards.holdem.state import Action
from cards.holdem.strength import FLOP, HOLDINGS, RIVER, TURN, Numbers
from cards.seats import Seat

Range = Sequence[float]  # a weight for each of HOLDINGS
Reading = Callable[[float], float]  # how likely a move is, by a holding's place from 0, the best

# The share of starting hands worth a first raise, by how many players are yet to act.
_OPENING = (0.4, 0.78, 0.42, 0.28, 0.21, 0.17)
_RAISING_AGAIN = 0.3  # of the hands that made the last raise
_LOOSE_RAISES = 0.3  # raises before the flop with any two cards, for each sound one
_LOOSE_BETS = {FLOP: 0.56, TURN: 0.47, RIVER: 0.36}  # the same, as a share of the largest bets
# Of the bets by someone who has bet or raised before, who may be one to bet at every turn.
_BETS_FROM_HABIT = {FLOP: 0.08, TURN: 0.16, RIVER: 0.26}


def raising_share(actions: Sequence[Action], big_blind: int) -> float:
    """The share of starting hands that would make the last raise before the flop. 0 if none."""
    share, limpers = 0.0, 0
    for action in actions:
        if action.street:
            break
        if not action.raised:
            limpers += 1
        elif share:
            size = action.raised / (action.pot + action.called)
            share = max(share * _RAISING_AGAIN * min(1.4, (1.5 / size) ** 0.25), 0.03)
        else:
            share = opening_share(action.behind, limpers, action.total / big_blind, action.all_in)
    return share


def opening_share(behind: int, limpers: int, big_blinds: float, all_in: bool) -> float:
    """A bigger raise needs a better hand, and a very short stack cannot wait for one."""
    for_size: float = (6 / big_blinds) ** 0.55
    share = _OPENING[behind] * (for_size if all_in else min(for_size, 1))
    return min(share / (1 + 0.4 * limpers), 1)


def read(seat: Seat, actions: tuple[Action, ...], board: Numbers, big_blind: int) -> Range:
    own = [place for place, action in enumerate(actions) if action.seat == seat]
    if not own:
        return [1.0] * len(HOLDINGS)
    last = own[-1]
    return _after(actions[: last + 1], board[: actions[last].street], big_blind)


@lru_cache(maxsize=64)  # each decision in a hand reads the same earlier moves
def _after(actions: tuple[Action, ...], board: Numbers, big_blind: int) -> Range:
    """The range of whoever made the last of `actions`."""
    action, earlier = actions[-1], actions[:-1]
    before = read(action.seat, earlier, board, big_blind)
    if not board:
        reading = _before_flop(action, raising_share(actions, big_blind))
        places = strength.starting_places()
        likely = {place: reading(place) for place in set(places)}
        return [weight * likely[place] for weight, place in zip(before, places, strict=True)]
    this_round = [each for each in earlier if each.street == action.street]
    if action.raised:
        others = action.behind + len({each.seat for each in this_round} - {action.seat})
        crowd = 1 + 0.3 * min(max(others - 1, 0), 2)
        after = _narrowed(before, board, _betting(action, crowd))
        if action.called or not any(each.raised for each in earlier if each.seat == action.seat):
            return after
        size = max(action.raised / action.pot, 0.7)
        return _with_any_holding(after, _BETS_FROM_HABIT[action.street] * 0.7 / size / crowd)
    if action.called:
        return calling(before, board, action.called / (action.pot + action.called))
    return _narrowed(before, board, partial(_top, 0.3, 0.45, 1))


def calling(before: Range, board: Numbers, price: float) -> Range:
    """Those that would not fold at this price: a little fewer than would stop a bluff gaining."""
    share = 0.8 * (1 - price / (1 - price))
    return _narrowed(before, board, partial(_top, max(share, 0.1), 1, 0.06))


def _top(share: float, inside: float, outside: float, place: float) -> float:
    """`inside` for the best `share` of holdings and `outside` for the rest, with a soft edge."""
    beyond = min(max((place / share - 0.75) * 2, 0), 1)
    return inside + (outside - inside) * beyond


def _before_flop(action: Action, raising: float) -> Reading:
    if action.raised:
        return partial(_top, raising, 1, raising * _LOOSE_RAISES)
    if not action.called:
        return partial(_top, 0.3, 0.35, 1)
    price = action.called / (action.pot + action.called)
    playing = min(raising * 0.3 / price, 1) if raising else 0.7
    would_raise = playing * 0.25
    return lambda place: _top(playing, 1, 0.15 * playing, place) * _top(would_raise, 0.5, 1, place)


def _betting(action: Action, crowd: float) -> Reading:
    """The best of a range, and enough of the rest that folding every middling hand would lose."""
    size = action.raised / (action.pot + action.called)
    value = 0.42 / (1 + 0.8 * size)
    loose = _LOOSE_BETS[action.street] + 0.22 / (1 + size)
    if action.called:
        value, loose = value * 0.6, loose * 0.65
    value, loose = value / crowd, loose / crowd
    return partial(_top, value, 1, loose * value / (1 - loose + loose * value))


def _with_any_holding(weights: Range, share: float) -> Range:
    extra = sum(weights) / len(weights) * share / (1 - share)
    return [weight + extra for weight in weights]


def _narrowed(before: Range, board: Numbers, reading: Reading) -> Range:
    """A holding's place is counted within the range, so each bet narrows it further."""
    groups = strength.best_first(board)
    weights = [sum([before[holding] for holding in group]) for group in groups]
    total, ahead, after = sum(weights), 0.0, [0.0] * len(HOLDINGS)
    for group, weight in zip(groups, weights, strict=True):
        likely = reading((ahead + weight / 2) / total)
        ahead += weight
        for holding in group:
            after[holding] = before[holding] * likely
    # Scaled, so that no run of raises can round every weight down to nothing.
    scale = 1 / max(after)
    return [weight * scale for weight in after]
