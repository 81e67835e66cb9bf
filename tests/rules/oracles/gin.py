"""Gin Rummy against open-spiel: the turn, the legal moves, the deadwood and the score.

Its players lay out their own melds. Ours are played into it one by one, so it checks that each is
legal, and every lay-off that it allows is tried, to check that none is better than ours.
"""

import random
from collections import Counter

import pyspiel

from cards.fair import Shuffler
from cards.gin import Gin, Rules, deadwood
from cards.moves import Move

GAME, SEATS = Gin(), (1, 2)
THEIRS = {each: pyspiel.load_game("gin_rummy", {"oklahoma": each}) for each in (False, True)}
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
VERBS = {"take": 52, "draw": 53, "pass": 54, "knock": 55}
PASS, KNOCK, FIRST_MELD = 54, 55, 56


def action(card):
    return "♠♣♦♥".index(card.suit) * 13 + card.rank - 1


def dealt_like(state):
    """Open-spiel's state after the same deal."""
    theirs = THEIRS[state.rules.oklahoma].new_initial_state()
    for cards in (*state.hand.held.values(), state.hand.pile):
        for card in cards:
            theirs.apply_action(action(card))
    return theirs


def moves_on_offer(state):
    """By open-spiel's numbers."""
    moves = {}
    for choice in GAME.choices(state, state.hand.turn):
        if choice.cards:
            moves |= {action(card): Move(choice.verb, (card,)) for card in choice.cards.among}
        else:
            moves[VERBS[choice.verb]] = Move(choice.verb)
    return moves


def number_of(move):
    return action(move.cards[0]) if move.cards else VERBS[move.verb]


def play(theirs, *numbers):
    for number in numbers:
        assert number in theirs.legal_actions()
        theirs.apply_action(number)


def lay_out(theirs, layout):
    for meld in layout.melds:
        while meld:  # it has no run of more than five
            size = len(meld) if len(meld) <= 5 else 3
            play(theirs, FIRST_MELD + UTILS.meld_to_int([action(card) for card in meld[:size]]))
            meld = meld[size:]
    play(theirs, PASS)


def lay_off(theirs, shown):
    left = set(map(action, shown.laid_off))
    while left:
        fitting = left.intersection(theirs.legal_actions())
        assert fitting
        play(theirs, min(fitting))
        left.remove(min(fitting))
    if not shown.gin:
        play(theirs, PASS)


def best_defence(theirs):
    """The least deadwood that open-spiel lets the defender reach."""
    least = UTILS.min_deadwood(theirs.hands()[theirs.current_player()])
    cards = [number for number in theirs.legal_actions() if number < 52]
    return min([least, *(best_defence(theirs.child(card)) for card in cards)])


def compare(seed):
    """Play one hand in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    state = GAME.start(Rules(oklahoma=rng.random() < 0.25), SEATS, shuffler).state
    theirs = dealt_like(state)
    # Random play alone would hardly ever reach a knock, and keen play hardly ever gin.
    whim, patience = rng.choice([0.05, 0.05, 0.2, 0.5]), rng.choice([0, 0, 0.5, 0.9])
    while state.playing:
        hand, moves = state.hand, moves_on_offer(state)
        assert hand.turn == SEATS[theirs.current_player()]
        if _misses_a_knock(hand, moves, theirs):
            return seen + Counter({"hands ended at a knock that it misses": 1})
        _compare_moves(hand, moves, theirs, seen)
        move = GAME.timeout_move(state, hand.turn)
        if move.verb == "knock" and hand.knock_count and rng.random() < patience:
            held = set(hand.held[hand.turn])
            move = Move("discard", (min(hand.discards, key=lambda card: deadwood(held - {card})),))
        elif rng.random() < whim:
            move = moves[rng.choice(sorted(moves))]
        state = GAME.apply(state, hand.turn, move, shuffler).state
        play(theirs, number_of(move))
        if move.verb == "draw":
            theirs.apply_action(action(hand.stock[0]))
        seen["decisions"] += 1
    if shown := state.hand.showdown:
        _compare_showdown(shown, hand.discards, theirs, seen)
    else:
        assert theirs.current_phase().name == "WALL"
        seen["dead hands"] += 1
        seen["last knocks that only it allows"] += KNOCK in theirs.legal_actions()
        play(theirs, PASS)
    lead = state.scores[1] - state.scores[2]
    if shown and not shown.gin and shown.knocker.deadwood == shown.defender.deadwood:
        assert state.scores[state.left_of(state.hand.turn)] == 25  # it scores a tie as nothing
        seen["ties"], lead = 1, 0
    assert theirs.is_terminal() and theirs.returns() == [lead, -lead]
    return seen


def _misses_a_knock(hand, moves, theirs):
    """It melds all eleven cards and then discards, which is not always best. It can count ten."""
    if KNOCK not in moves or KNOCK in theirs.legal_actions():
        return False
    held = set(map(action, hand.held[hand.turn]))
    assert min(UTILS.min_deadwood(list(held - {card})) for card in held) <= theirs.knock_card()
    return True


def _compare_moves(hand, moves, theirs, seen):
    legal = set(theirs.legal_actions())
    if hand.phase != "discard":
        assert deadwood(hand.held[hand.turn]) == theirs.deadwood()[theirs.current_player()]
    elif hand.just_taken:  # it lets that card go straight back, even to knock
        back = action(hand.drawn)
        legal.remove(back)
        if KNOCK in legal and theirs.child(KNOCK).legal_actions() == [back]:
            legal.remove(KNOCK)
            seen["knocks with the card just taken"] += 1
    assert set(moves) == legal


def _compare_showdown(shown, discards, theirs, seen):
    held = theirs.hands()[theirs.current_player()]
    kept = [[card for card in held if card != action(discard)] for discard in discards]
    assert shown.knocker.deadwood == min(map(UTILS.min_deadwood, kept))
    play(theirs, action(shown.discard))
    lay_out(theirs, shown.knocker)
    assert shown.defender.deadwood == best_defence(theirs)
    lay_off(theirs, shown)
    lay_out(theirs, shown.defender)
    seen["gins" if shown.gin else "undercuts" if shown.undercut else "knocks that won"] += 1
    seen["hands with lay-offs"] += bool(shown.laid_off)
