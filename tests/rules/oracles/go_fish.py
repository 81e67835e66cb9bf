"""Go Fish against open-spiel: whose turn it is, the legal asks, every hand, and the books."""

import random
import re
from collections import Counter
from functools import cache

import pyspiel

from cards.fair import Shuffler
from cards.go_fish import GoFish, Rules
from cards.moves import Move

GAME = GoFish()
CARDS_EACH = {2: 7, 3: 7, 4: 5, 5: 5, 6: 5}  # left to itself, it deals five to three players


@cache
def their_game(players):
    return pyspiel.load_game("go_fish", {"players": players, "initial_cards": CARDS_EACH[players]})


def their_table(theirs):
    """Each player's ranks and number of books, from lines such as "a2c1:3"."""
    lines = re.findall(r"^((?:[a-m]\d)*):(\d+)$", str(theirs), re.MULTILINE)
    return [
        ({ord(rank) - ord("a") + 1: int(n) for rank, n in re.findall(r"(.)(.)", hand)}, int(books))
        for hand, books in lines
    ]


def our_table(state):
    return [(Counter(c.rank for c in state.hands[s]), state.scores[s]) for s in state.order]


def action(other, card):
    return (int(other) - 1) * 13 + card.rank - 1


def compare(seed):
    """Play one game in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    players = rng.choice(list(CARDS_EACH))
    state = GAME.start(Rules(), range(1, players + 1), shuffler).state
    if any(state.books.values()):  # its deal refills a hand that lays down a book
        return Counter({"deals with a book, not compared": 1})
    theirs = their_game(players).new_initial_state()
    for hand in state.hands.values():
        for card in hand:
            theirs.apply_action(card.rank - 1)
    assert not theirs.is_chance_node()

    pack = iter(state.pack)
    while state.playing:
        (seat,) = GAME.waiting_on(state)
        asks = {
            action(choice.target, card): Move(choice.verb, (card,), target=choice.target)
            for choice in GAME.choices(state, seat)
            for card in choice.cards.among
        }
        assert seat - 1 == theirs.current_player()
        assert sorted(asks) == theirs.legal_actions()
        chosen = rng.choice(list(asks))
        state = GAME.apply(state, seat, asks[chosen], shuffler).state
        theirs.apply_action(chosen)
        draws = 0
        while theirs.is_chance_node():
            theirs.apply_action(next(pack).rank - 1)
            draws += 1
        assert our_table(state) == their_table(theirs)
        seen["decisions"] += 1
        seen["moves with several draws"] += draws > 1
    assert theirs.is_terminal()
    most = max(state.scores.values())
    won = [score == most for score in state.scores.values()]
    assert won == [each > 0 for each in theirs.returns()]
    seen["ties"] += sum(won) > 1
    return seen
