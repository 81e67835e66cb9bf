"""What the others' play suggests: who is after the moon, and which cards they do not hold."""

import math

from cards.hearts.habits import BITS, HEIGHT, POINTS, QUEEN, TOP_SPADES
from cards.hearts.known import Known
from cards.hearts.moon import can_shoot
from cards.tricks.playout import SUIT_AT, singly
from cards.tricks.sight import Deal, Sight, Weigh

_HIGH, _LOW = 9, 5  # a jack or better; a seven or worse


def suspect(known: Known) -> tuple[int, float]:
    """The other player who is likeliest to be after the moon, and how likely that is."""
    sight, now = known.sight, known.sight.position()
    players = len(sight.order)
    signs = [-3.0] * players  # as the logarithm of the odds
    gift = singly(BITS.mask(known.received))
    if gift and sum(HEIGHT[card] for card in gift) <= _LOW * len(gift):
        signs[(sight.me - known.passing) % players] += 2.5
    for trick in (*sight.tricks, sight.trick):
        cards = [BITS.bit(card) for card in trick.cards]
        for seat, card in zip(trick.seats, cards, strict=True):
            signs[sight.order.index(seat)] += _boldness(card, cards[0])
        if len(cards) == players and sum(cards) & POINTS:
            signs[sight.order.index(trick.winner)] += 1
    able = [player for player in range(players) if player != sight.me and can_shoot(now, player)]
    if not able:
        return sight.me, 0
    likeliest = max(able, key=signs.__getitem__)
    return likeliest, 0.9 / (1 + math.exp(-signs[likeliest]))


def _boldness(card: int, lead: int) -> float:
    if card != lead:
        discarded = not card & SUIT_AT[lead.bit_length()]
        return 1 if discarded and HEIGHT[card] <= _LOW and not card & POINTS else 0
    if HEIGHT[card] >= _HIGH:
        return 2 if card & (POINTS | TOP_SPADES) else 1.2
    return -0.5 if HEIGHT[card] <= _LOW else 0


def likelihood(sight: Sight) -> Weigh | None:
    """Players drop the queen when they safely can, and duck with their highest card."""
    unseen, doubts = sight.unseen, list[tuple[int, int, float]]()
    for number, trick in enumerate((*sight.tricks, sight.trick)):
        best = 0
        for seat, card in zip(trick.seats, map(BITS.bit, trick.cards), strict=True):
            player, led = sight.order.index(seat), SUIT_AT[(best or card).bit_length()]
            if best and number and (not card & led or (best & TOP_SPADES and best > QUEEN)):
                doubts.append((player, QUEEN, 0.1))
            if card & led and card < best:
                doubts.append((player, best - 2 * card, 0.35))
            elif card & led:
                best = card
    doubts = [(p, cards & unseen, odds) for p, cards, odds in doubts if p != sight.me]
    doubts = [doubt for doubt in doubts if doubt[1]]

    def weigh(hands: Deal) -> float:
        return math.prod([odds for player, cards, odds in doubts if hands[player] & cards])

    return weigh if doubts else None
