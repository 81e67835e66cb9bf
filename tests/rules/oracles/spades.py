"""Spades against open-spiel: whose turn it is, the legal bids and cards, and the points.

Theirs is one hand, from given scores, with no blind nil. It differs in two more ways:
- It never counts spades as broken, though it accepts and scores a spade that is led.
- It reads a side's bags from the last digit of its score, which goes wrong below zero. So each
  hand here starts from zero or more.

Its returns can hold a bonus for ending the game, so the scores are compared instead.
"""

import random
from collections import Counter

import pyspiel
from msgspec.structs import replace

from cards.fair import Shuffler
from cards.moves import Move
from cards.spades import Rules, Spades

GAME = Spades()
THEIRS = pyspiel.load_game("spades")
SEATS = (1, 3, 2, 4)
FIRST_SPADE, FIRST_BID = 39, 52
DEALT, BIDS = 52, 4  # the actions before the first lead


def action(card):
    return "♣♦♥♠".index(card.suit) * 13 + card.high_rank - 2


def dealt_alike(state):
    theirs = THEIRS.new_initial_state()
    theirs.set_current_scores([state.scores[seat] for seat in SEATS[:2]])
    for cards in zip(*(state.hands[seat] for seat in SEATS), strict=True):
        for card in cards:
            theirs.apply_action(action(card))
    return theirs


def their_legal_cards(theirs):
    """With the leader's spades added once one has been played, from their own record."""
    history = theirs.history()
    played = history[DEALT + BIDS :]
    if len(played) % 4 or max(played, default=0) < FIRST_SPADE:
        return theirs.legal_actions()
    held = set(history[theirs.current_player() : DEALT : 4]) - set(played)
    return sorted({*theirs.legal_actions(), *(card for card in held if card >= FIRST_SPADE)})


def compare(seed):
    """Play one hand in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    before = dict(zip(SEATS, [rng.randrange(300), rng.randrange(300)] * 2, strict=True))
    state = GAME.start(Rules(), SEATS, shuffler).state
    state = replace(state, scores=before, bags={seat: before[seat] % 10 for seat in SEATS})
    theirs = dealt_alike(state)

    while state.playing:
        (seat,) = GAME.waiting_on(state)
        (choice,) = GAME.choices(state, seat)
        assert seat == SEATS[theirs.current_player()]
        if choice.amount:
            bids = range(choice.amount.least, choice.amount.most + 1)
            assert [FIRST_BID + bid for bid in bids] == theirs.legal_actions()
            # Even chances would leave nearly every contract set.
            bid = rng.choice(bids if rng.random() < 0.2 else bids[:5])
            move, their_move = Move(choice.verb, amount=bid), FIRST_BID + bid
        else:
            assert sorted(map(action, choice.cards.among)) == their_legal_cards(theirs)
            seen["leads where only we allow a spade"] += len(choice.cards.among) > len(
                theirs.legal_actions()
            )
            card = rng.choice(choice.cards.among)
            move, their_move = Move(choice.verb, (card,)), action(card)
        state = GAME.apply(state, seat, move, shuffler).state
        theirs.apply_action(their_move)
        seen["decisions"] += 1
    assert theirs.is_terminal()
    assert [state.scores[seat] for seat in SEATS] == [*theirs.get_current_scores()] * 2
    assert all(state.bags[seat] == state.scores[seat] % 10 for seat in SEATS)
    for account in state.accounts:
        seen["contracts made" if account.made else "contracts set"] += 1
        seen["bag penalties"] += bool(account.penalty)
    for seat, bid in state.bids.items():
        seen["nils failed" if state.taken[seat] else "nils made"] += bid.nil
    return seen
