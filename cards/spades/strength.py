"""What thirteen cards look to be worth, at a glance. Cards are bits, as in a playout."""

from functools import cache

from cards.card import SPADES
from cards.tricks.playout import SUIT_MASKS, lowest, singly

TRUMPS = SUIT_MASKS[SPADES]
SIDE_SUITS = tuple(mask for suit, mask in SUIT_MASKS.items() if suit != SPADES)
_TWOS = tuple((suit, lowest(suit)) for suit in SIDE_SUITS)
_TRUMP_TWO = lowest(TRUMPS)

# The tricks that an ace, a king, a queen and a jack take, by the length of their suit from 1 up.
_SIDE_HONOURS = (
    (1.0, 1.0, 0.95, 0.9, 0.85, 0.7),
    (0.15, 0.7, 0.7, 0.6, 0.45, 0.2),
    (0.0, 0.15, 0.3, 0.2, 0.1, 0.0),
    (0.0, 0.0, 0.1, 0.05, 0.0, 0.0),
)
_TRUMP_HONOURS = ((1.0,), (0.5, 0.85), (0.25, 0.45, 0.65), (0.1, 0.2, 0.35))
_LONG_TRUMP = 0.8  # each after the third
_RUFFS = (1.3, 0.8, 0.3)  # in a suit of no cards, one and two
_LUCK = 0.35  # what small cards pick up in the average hand
CAUTION = 0.35  # how far a plain bid lies under the likely tricks
_ACE = 12  # counting the two as 0


def likely_tricks(hand: int) -> float:
    trumps = (hand & TRUMPS) // _TRUMP_TWO
    length = trumps.bit_count()
    tricks = _LUCK + _honours(trumps, True) + _LONG_TRUMP * max(length - 3, 0)
    ruffs = 0.0
    for suit, two in _TWOS:
        cards = (hand & suit) // two
        tricks += _honours(cards, False)
        if cards.bit_count() < len(_RUFFS):
            ruffs += _RUFFS[cards.bit_count()]
    # A trump that takes a trick by its height cannot take another by ruffing.
    return tricks + min(ruffs, 0.7 * max(min(length, 3) - _honours(trumps, True), 0))


def nil_chance(hand: int) -> float:
    """With a partner who covers well. Against a keen defence it is about 0.1 less."""
    chance = _escapes((hand & TRUMPS) // _TRUMP_TWO, True)
    for suit, two in _TWOS:
        chance *= _escapes((hand & suit) // two, False)
    return chance


def plain_bid(hand: int) -> int:
    """A little under what the hand should take, since falling short costs most."""
    return max(1, round(likely_tricks(hand) - CAUTION))


@cache
def _honours(cards: int, trumps: bool) -> float:
    """Of one suit, with its two as the lowest bit."""
    return sum(
        by_length[min(cards.bit_count(), len(by_length)) - 1]
        for place, by_length in enumerate(_TRUMP_HONOURS if trumps else _SIDE_HONOURS)
        if cards >> _ACE - place & 1
    )


@cache
def _escapes(cards: int, trumps: bool) -> float:
    """The chance of taking no trick in a suit. Each low card shelters those above it."""
    if trumps and cards >> _ACE:
        return 0.0
    chance = 0.25 ** max(cards.bit_count() - 3, 0) if trumps else 1.0
    for below, card in enumerate(singly(cards)[: None if trumps else 3]):
        height = card.bit_length() - 1
        if trumps:
            chance *= 1 - 0.9 * (max(height - below - 2, 0) / 10) ** 2
        else:
            chance *= 1 - 0.8 * (max(height - 2 * below - 2, 0) / 10) ** 3
    return chance
