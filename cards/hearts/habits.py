"""Rules of thumb for keeping out of trouble: duck, shed danger and fish for the queen.

They look at no hand but the player's own. The easy computer has nothing else, and the search plays
hands out by them. The weights were tuned by playing them against each other.
"""

from cards import card as suits
from cards.hearts.state import BLACK_QUEEN, PASSED
from cards.tricks.playout import SUIT_AT, SUIT_MASKS, Playout, bits_for, highest, singly
from cards.tricks.ranking import NO_TRUMPS

BITS = bits_for(NO_TRUMPS)
SUITS = tuple(SUIT_MASKS.values())
SPADES, HEARTS = SUIT_MASKS[suits.SPADES], SUIT_MASKS[suits.HEARTS]
QUEEN = BITS.bit(BLACK_QUEEN)
POINTS = HEARTS | QUEEN
LOW_SPADES = SPADES & QUEEN - 1
TOP_SPADES = SPADES & ~LOW_SPADES  # the queen, and the two that catch her
# From 0 for a two to 12 for an ace.
HEIGHT = {BITS.bit(card): card.high_rank - 2 for card in suits.PACK}
_GUARDS = 4  # low spades that will outlast the others' spade leads
_PLENTY = 3  # cards of a suit still out for each player to come, so that all should follow


def cost(cards: int) -> int:
    return (cards & HEARTS).bit_count() + (13 if cards & QUEEN else 0)


def allowed(now: Playout, cards: int) -> int:
    """Without points on the first trick, and without a heart led before they are broken."""
    if now.gone:
        return cards if now.led or now.gone & HEARTS else cards & ~HEARTS or cards
    return cards & ~POINTS or cards


def careful(now: Playout, cards: int) -> int:
    if cards & now.led:
        return _follow(now, cards)
    return _discard(now, allowed(now, cards)) if now.led else _lead(now, allowed(now, cards))


def _lead(now: Playout, cards: int) -> int:
    out = now.live & ~now.hands[now.turn]
    choice, least = 0, 99.0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        card, theirs = mine & -mine, out & suit
        others, lower = theirs.bit_count(), (theirs & card - 1).bit_count()
        # A card that is sure to win the trick is the worse, the fewer can follow it.
        risk = lower / others if lower < others else 1 + 1 / (1 + others)
        risk += 0.12 * mine.bit_count()
        if suit == SPADES and now.live & QUEEN:
            if card >= QUEEN:
                risk += 3
            elif mine & QUEEN:
                risk += 1.2
            elif mine < QUEEN:
                card, risk = highest(mine), risk - 0.8
            else:
                risk += 0.4
        elif suit != HEARTS and others >= _PLENTY * now.to_come:
            card = highest(mine)
        if risk < least:
            choice, least = card, risk
    return choice


def _follow(now: Playout, cards: int) -> int:
    under = cards & now.best - 1
    if under & QUEEN:
        return QUEEN
    cards &= ~QUEEN
    led, clean = now.led, not now.trick & POINTS
    if not now.to_come:
        # A trick that costs nothing is the time to spend a high card.
        return highest(cards if clean else under or cards)
    if led == SPADES and now.live & QUEEN:
        if clean and now.hands[now.turn] & QUEEN:
            return highest(cards)
        return highest(under or cards & LOW_SPADES or cards)
    if clean and led != HEARTS:
        out = (now.live & led & ~now.trick & ~cards).bit_count()
        if not now.gone or out >= _PLENTY * now.to_come:
            return highest(cards)
    if under:
        return highest(under)
    card = cards & -cards
    may_be_beaten = now.live & led & ~cards & -card
    return card if may_be_beaten else highest(cards)


def _discard(now: Playout, cards: int) -> int:
    if cards & QUEEN:
        return QUEEN
    if now.live & QUEEN and cards & TOP_SPADES:
        return highest(cards & TOP_SPADES)
    out = now.live & ~now.hands[now.turn]
    choice, most = 0, -99.0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        card, theirs = 1 << mine.bit_length() - 1, out & suit
        undercuts = (theirs & (mine & -mine) - 1).bit_count()
        danger = HEIGHT[card] - 0.7 * mine.bit_count() + 2.5 * undercuts
        if not theirs & card - 1:
            danger -= 10
        if suit == HEARTS:
            danger += 2
        elif suit == SPADES and now.live & QUEEN:
            danger -= 8
        if danger > most:
            choice, most = card, danger
    return choice


def worst_first(hand: int) -> list[int]:
    """A hand in the order in which we would be glad to pass it."""

    def danger(card: int) -> float:
        suit = SUIT_AT[card.bit_length()]
        mine = hand & suit
        if suit == SPADES:
            if card < QUEEN:
                return -10
            if (mine & LOW_SPADES).bit_count() < _GUARDS:
                return 30 + cost(card)
            return 0
        # A short suit is worth emptying, to throw points on later.
        return HEIGHT[card] + (suit == HEARTS) - 1.5 * mine.bit_count()

    return sorted(singly(hand), key=danger, reverse=True)


def careful_pass(hand: int) -> int:
    return sum(worst_first(hand)[:PASSED])
