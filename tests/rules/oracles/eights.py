"""Crazy Eights against open-spiel: whose turn it is and what they may do, until the pack runs out.

From there the two recycle and block differently. Its scoring is not compared.
"""

import random
from collections import Counter
from functools import cache

import pyspiel

from cards.eights import Eights, Rules
from cards.fair import Shuffler
from cards.moves import Move
from tests.rules.oracles.spiel import action, actions

GAME = Eights()
VERBS = {"draw": 52, "pass": 53, "clubs": 54, "diamonds": 55, "hearts": 56, "spades": 57}
FIRST_DEALER = 52


@cache
def their_game(players, specials):
    options = {"max_draw_cards": 1, "max_turns": 1000, "use_special_cards": specials}
    return pyspiel.load_game("crazy_eights", {"players": players, **options})


def compare(seed):
    """Play one hand in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    seats, specials = range(1, rng.randint(2, 6) + 1), rng.random() < 0.5
    rules = Rules(skip=specials, reverse=specials, draw_two=specials)
    state = GAME.start(rules, seats, shuffler).state
    while rules.attacks(state.hand.pile[0]):  # only open-spiel lets the first card take effect
        state = GAME.start(rules, seats, shuffler).state
    theirs = their_game(len(seats), specials).new_initial_state()
    theirs.apply_action(FIRST_DEALER + len(seats) - 1)
    for cards in (*zip(*state.hand.held.values(), strict=True), state.hand.pile):
        for card in cards:
            theirs.apply_action(action(card))

    while state.playing and len(state.hand.pack) >= max(1, state.hand.owed):
        (seat,) = GAME.waiting_on(state)
        moves = {}
        for choice in GAME.choices(state, seat):
            if choice.cards:
                moves |= {action(card): Move("play", (card,)) for card in choice.cards.among}
            else:
                moves[VERBS[choice.verb]] = Move(choice.verb)
        assert seat == seats[theirs.current_player()]
        assert sorted(moves) == theirs.legal_actions()
        # Players who drew as readily as they played would seldom go out.
        chosen = rng.choice(sorted(moves)[: -1 if len(moves) > 1 and rng.random() < 0.7 else None])
        before, state = state.hand, GAME.apply(state, seat, moves[chosen], shuffler).state
        theirs.apply_action(chosen)
        for drawn in actions(set(before.pack) - set(state.hand.pack)):
            theirs.apply_action(drawn)
        seen["decisions"] += 1
    assert theirs.is_terminal() == (not state.playing)
    seen["hands played out"] += not state.playing
    return seen
