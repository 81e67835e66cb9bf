"""Four-player Hearts against open-spiel: whose turn it is, the legal cards, and the points."""

import random
from collections import Counter

import pyspiel
from msgspec.structs import replace

from cards.fair import Shuffler
from cards.hearts import Hearts, Rules
from cards.moves import Move
from tests.rules.oracles.spiel import action, actions

GAME = Hearts()
THEIRS = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
SEATS = (1, 2, 3, 4)
DIRECTIONS = {1: "Left", 2: "Right", 3: "Across", 4: "No Pass"}  # by the number of the hand


def dealt(number, shuffler, seats=SEATS, rules=None):
    """That hand of a game, with no score yet."""
    state = GAME.start(rules or Rules(), seats, shuffler).state
    return GAME.next_hand(replace(state, number=number, to_pass=()), shuffler).state


def same_deal(state):
    theirs = THEIRS.new_initial_state()
    theirs.apply_action(theirs.string_to_action(DIRECTIONS[state.number]))
    for cards in zip(*state.hands.values(), strict=True):
        for card in cards:
            theirs.apply_action(action(card))
    return theirs


def compare(seed):
    """Play one hand in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    number = rng.choice(list(DIRECTIONS))
    state = dealt(number, shuffler)
    theirs = same_deal(state)

    while state.playing:
        seat = GAME.waiting_on(state)[0]
        (choice,) = GAME.choices(state, seat)
        assert seat == SEATS[theirs.current_player()]
        assert actions(choice.cards.among) == theirs.legal_actions()
        cards = tuple(rng.sample(choice.cards.among, choice.cards.most))
        state = GAME.apply(state, seat, Move(choice.verb, cards), shuffler).state
        for card in cards:
            theirs.apply_action(action(card))
        seen["decisions"] += 1
    assert theirs.is_terminal()
    assert [26 - state.scores[seat] for seat in SEATS] == theirs.returns()
    seen["moons shot"] += bool(state.shooter)
    return seen
