"""Choosing a card to peg with: guess the other hands many times, and play each guess out."""

from functools import lru_cache
from random import Random

from cards.card import Card
from cards.cribbage.counting import (
    FIFTEEN,
    HIGHEST_VALUE,
    LIMIT,
    Ranks,
    in_play,
    points,
    ranks_of,
    total,
    value,
)
from cards.cribbage.known import Known

PLAYOUTS = 360  # for one decision, shared among the cards that fit
WIN = 30  # what reaching the target is worth, in points


def best(known: Known, chance: Random) -> Card:
    cards = {card.rank: card for card in known.playable}
    results = dict.fromkeys(cards, 0.0)
    unseen = list(ranks_of(known.unseen))
    for _ in range(PLAYOUTS // len(cards) if len(cards) > 1 else 0):
        hands = guess_hands(known, unseen, chance)
        for rank in cards:
            results[rank] += _play_out(known, [list(hand) for hand in hands], rank)
    return cards[max(cards, key=lambda rank: (results[rank], appeal((*known.pile, rank))))]


@lru_cache(maxsize=8192)
def pegs(pile: Ranks) -> int:
    return points(in_play(pile))


@lru_cache(maxsize=8192)
def appeal(pile: Ranks) -> float:
    """A rule of thumb for the last card: take points, offer none, and save low cards."""
    reached = total(pile)
    risk = 0.0
    if reached + HIGHEST_VALUE in (FIFTEEN, LIMIT):  # four ranks count ten
        risk += 0.8
    elif 0 < FIFTEEN - reached < HIGHEST_VALUE:
        risk += 0.3
    if len(pile) > 1 and 0 < abs(pile[-1] - pile[-2]) <= 2 and reached + pile[-1] <= LIMIT:
        risk += 0.5  # of a run
    return pegs(pile) - risk + pile[-1] / 100


def guess_hands(known: Known, unseen: list[int], chance: Random) -> list[list[int]]:
    """Everyone's ranks, this seat's first. Whoever said go gets no card that would have fitted."""
    hands = [list(ranks_of(known.hand))] + [[] for _ in known.players[1:]]
    left = unseen.copy()
    # The most restricted hand is drawn first, so that enough high cards remain for it.
    for place in sorted(range(1, len(hands)), key=lambda place: -known.players[place].above):
        player = known.players[place]
        possible = [rank for rank in left if value(rank) > player.above] if player.above else left
        hands[place] = chance.sample(possible, player.holds)
        for rank in hands[place]:
            left.remove(rank)
    return hands


def _play_out(known: Known, hands: list[list[int]], rank: int) -> float:
    """How far this seat's side gains on the others by playing `rank`. Nobody sees another hand."""
    players, pile, reached, turn = known.players, known.pile, total(known.pile), 0
    needs = {player.side: player.needs for player in players}
    weights = dict.fromkeys(needs, -1 / (len(needs) - 1)) | {players[0].side: 1.0}
    gain = 0.0
    while True:
        hands[turn].remove(rank)
        pile, reached = (*pile, rank), reached + value(rank)
        side, pegged = players[turn].side, pegs(pile)
        following = _next_to_play(hands, turn, LIMIT - reached)
        if not following:
            pegged += reached < LIMIT
            pile, reached = (), 0
            following = _next_to_play(hands, turn, LIMIT)
        needs[side] -= pegged
        if needs[side] <= 0:
            return WIN if side == players[0].side else -WIN
        gain += weights[side] * pegged
        if not following:
            return gain
        turn, fitting = following
        rank = max([(appeal((*pile, each)), each) for each in fitting])[1]


def _next_to_play(hands: list[list[int]], last: int, room: int) -> tuple[int, list[int]] | None:
    for step in range(1, len(hands) + 1):
        turn = (last + step) % len(hands)
        hand = hands[turn]
        if fitting := hand if room >= HIGHEST_VALUE else [rank for rank in hand if rank <= room]:
            return turn, fitting
    return None
