"""Cribbage against open-spiel: whose turn it is, the legal moves, and the scores after each."""

import random
import re
from collections import Counter
from itertools import combinations

import pyspiel
from msgspec.structs import replace

from cards.card import JACK
from cards.cribbage import Cribbage, Rules
from cards.fair import Shuffler
from cards.moves import Move

GAME = Cribbage()
THEIRS = {players: pyspiel.load_game("cribbage", {"players": players}) for players in (2, 3, 4)}
PASS = 2756


def number(card):
    return "♣♦♥♠".index(card.suit) * 13 + card.rank - 1


def action(cards):
    if not cards:
        return PASS
    # open-spiel puts the lower rank of two first.
    first, *second = map(number, sorted(cards, key=lambda card: (card.rank, number(card))))
    return 52 + 52 * first + second[0] if second else first


def their_scores(theirs):
    return [int(score) for score in re.search(r"Scores: (.*)", str(theirs))[1].split()]


def compare(seed):
    """Play one hand in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    seats = (1, 2, 3, 4)[: 2 + seed % 3]
    state = GAME.start(Rules(), seats, shuffler).state
    state = GAME.next_hand(replace(state, number=2), shuffler).state  # their first seat deals
    theirs = THEIRS[len(seats)].new_initial_state()
    for card in (*(card for seat in seats for card in state.hands[seat]), *state.spare):
        theirs.apply_action(number(card))

    while state.playing:
        seat = GAME.waiting_on(state)[0]
        (choice,) = GAME.choices(state, seat)
        legal = list(combinations(choice.cards.among, choice.cards.most)) if choice.cards else [()]
        assert seat == seats[theirs.current_player()]
        assert sorted(map(action, legal)) == sorted(theirs.legal_actions())
        cards = rng.choice(legal)
        state = GAME.apply(state, seat, Move(choice.verb, cards), shuffler).state
        theirs.apply_action(action(cards))
        if choice.verb == "discard" and state.starter:
            theirs.apply_action(number(state.starter))
        pass_for_those_who_are_out(state, theirs, seats)
        extra = four_card_flush_in_the_crib(state)
        assert [state.front[seat] + extra[seat] for seat in seats] == their_scores(theirs)
        seen["decisions"] += 1
        seen["goes"] += choice.verb == "go"
    assert theirs.is_chance_node() and state.scores == state.front
    seen["thirty-ones"] += sum(pile.total == 31 for pile in state.piles)
    seen["heels"] += state.starter.rank == JACK
    seen["cribs with a four-card flush"] += bool(extra)
    return seen


def four_card_flush_in_the_crib(state):
    """What open-spiel gives for it, by seat. The rule book gives nothing."""
    suits = {card.suit for card in state.crib}
    if state.playing or len(suits) > 1 or state.starter.suit in suits:
        return Counter()
    return Counter(dict.fromkeys(state.side_of(state.dealer), 4))


def pass_for_those_who_are_out(state, theirs, seats):
    """open-spiel also asks those who have no cards or have said go, and everyone after a 31."""
    while not theirs.is_chance_node() and theirs.legal_actions() == [PASS]:
        seat = seats[theirs.current_player()]
        if state.pile.cards and state.hands[seat] and seat not in state.said_go:
            return
        theirs.apply_action(PASS)
