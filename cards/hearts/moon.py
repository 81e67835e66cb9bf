"""Rules of thumb for shooting the moon, and for stopping someone who is trying to."""

from cards.hearts.habits import HEARTS, HEIGHT, POINTS, SUITS, allowed, careful
from cards.hearts.state import PASSED
from cards.tricks.playout import SUIT_AT, Playout, Policy, highest, lowest, singly

ALARM = 5  # cards with points in one player's tricks, at which anyone would notice


def can_shoot(now: Playout, player: int) -> bool:
    return not now.gone & POINTS & ~now.won[player]


def with_shooter(shooter: int, wary: int = -1) -> Policy:
    """One player goes for the moon while that is possible. The `wary` one knows it at once."""

    def policy(now: Playout, cards: int) -> int:
        taken = now.gone & POINTS
        if taken & ~now.won[shooter]:
            return careful(now, cards)
        if now.turn == shooter:
            return _shoot(now, allowed(now, cards))
        if now.turn == wary or taken.bit_count() >= ALARM:
            return _guard(now, allowed(now, cards), shooter)
        return careful(now, cards)

    return policy


def shooting_pass(hand: int) -> int:
    """Low hearts lose tricks with points in them, and long suits run."""

    def use(card: int) -> float:
        suit = SUIT_AT[card.bit_length()]
        length = (hand & suit).bit_count()
        return HEIGHT[card] + 1.5 * length - (4 if suit == HEARTS and HEIGHT[card] < 9 else 0)

    return sum(sorted(singly(hand), key=use)[:PASSED])


def _least(cards: int) -> int:
    return min([lowest(cards & suit) for suit in SUITS if cards & suit], key=HEIGHT.__getitem__)


def _shoot(now: Playout, cards: int) -> int:
    if not now.led:
        out = now.live & ~now.hands[now.turn]

        def promise(mine: int) -> tuple[bool, bool, int]:
            card = highest(mine)
            higher = (out & SUIT_AT[card.bit_length()] & -card).bit_count()
            return not higher, not card & HEARTS, mine.bit_count() - higher

        return highest(max([cards & suit for suit in SUITS if cards & suit], key=promise))
    if not cards & now.led:
        return _least(cards & ~POINTS or cards)
    over = cards & -now.best
    if not over or not now.gone:
        return lowest(cards & ~POINTS or cards)
    return highest(over) if now.to_come else lowest(over)


def _guard(now: Playout, cards: int, shooter: int) -> int:
    """Keep high cards until one can take a point, and give points only to somebody else."""
    if not now.led:
        hearts = cards & HEARTS
        return highest(hearts) if hearts > now.live & HEARTS & ~hearts else careful(now, cards)
    has_played = (shooter - now.turn) % len(now.hands) > now.to_come
    beaten = has_played and now.taker != shooter
    if not cards & now.led:
        if beaten and cards & POINTS:
            return careful(now, cards & POINTS)
        return _least(cards & ~POINTS or cards)
    if beaten and now.trick & POINTS:
        return careful(now, cards)
    if now.trick & POINTS and (over := cards & -now.best):
        return lowest(over) if has_played else highest(over)
    return lowest(cards & ~POINTS or cards)
