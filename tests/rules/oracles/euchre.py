"""Euchre against open-spiel: whose turn it is, the legal bids and cards, and the points."""

import random
from collections import Counter

import pyspiel
from msgspec.structs import replace

from cards.euchre import Euchre, Rules
from cards.fair import Shuffler
from cards.moves import Move

GAME = Euchre()
THEIRS = {
    stick: pyspiel.load_game("euchre", {"stick_the_dealer": stick}) for stick in (False, True)
}
SEATS = (1, 3, 2, 4)  # clockwise
SUITS = "♣♦♥♠"
PASS, ALONE, WITH_PARTNER = 24, 29, 30
TRUMPS = {"clubs": 25, "diamonds": 26, "hearts": 27, "spades": 28}


def action(card):
    return (card.high_rank - 9) * 4 + SUITS.index(card.suit)


def dealt_alike(state):
    """Their game, with the dealer and the cards of our new hand."""
    theirs = THEIRS[state.rules.stick_the_dealer].new_initial_state()
    dealer = state.order.index(state.dealer)
    theirs.apply_action(dealer)
    from_dealer = state.order[dealer:] + state.order[:dealer]
    for cards in zip(*(state.hands[seat] for seat in from_dealer), strict=True):
        for card in cards:
            theirs.apply_action(action(card))
    theirs.apply_action(action(state.bidding.upcard))
    return theirs


def on_offer(state, choices):
    """Each of our moves, by their action and whether it goes alone, which they ask later."""
    if pick := choices[0].cards:
        return {(action(card), False): Move(choices[0].verb, (card,)) for card in pick.among}
    upcards_suit = TRUMPS["clubs"] + SUITS.index(state.bidding.upcard.suit)
    moves = {}
    for choice in choices:
        suit, _, alone = choice.target.partition("-")
        named = PASS if choice.verb == "pass" else TRUMPS.get(suit, upcards_suit)
        moves[named, "alone" in (alone, choice.verb)] = Move(choice.verb, target=choice.target)
    return moves


def catch_up(theirs, state):
    """Answer what only they ask: whether alone, and the discard of a dealer who sits out."""
    if theirs.current_phase() == pyspiel.euchre.Phase.DISCARD and not state.discarding:
        assert state.bidding.bid.alone and state.bidding.bidder == state.opposite(state.dealer)
        theirs.apply_action(theirs.legal_actions()[0])
    if theirs.legal_actions() == [ALONE, WITH_PARTNER]:
        assert state.order[theirs.current_player()] == state.bidding.bidder
        theirs.apply_action(ALONE if state.bidding.bid.alone else WITH_PARTNER)


def compare(seed):
    """Play one hand in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    state = GAME.start(Rules(stick_the_dealer=rng.random() < 0.5), SEATS, shuffler).state
    state = GAME.next_hand(replace(state, number=rng.randint(1, 4)), shuffler).state
    theirs, went_alone = dealt_alike(state), False

    while state.playing:
        (seat,) = GAME.waiting_on(state)
        moves = on_offer(state, GAME.choices(state, seat))
        assert seat == SEATS[theirs.current_player()]
        assert sorted({named for named, _ in moves}) == theirs.legal_actions()
        passes = (PASS, False) in moves and rng.random() < 0.72
        named, alone = (PASS, False) if passes else rng.choice(list(moves))
        state = GAME.apply(state, seat, moves[named, alone], shuffler).state
        went_alone |= alone
        assert state.bidding.bid.alone == went_alone
        theirs.apply_action(named)
        catch_up(theirs, state)
        seen["decisions"] += 1
    assert theirs.is_terminal()
    assert [state.scores[seat] for seat in SEATS] == [max(0, net) for net in theirs.returns()]
    seen["lone hands"] += went_alone
    seen["lone marches"] += 4 in state.scores.values()
    seen["stuck dealers"] += state.bidding.stuck
    seen["hands passed out"] += not any(state.scores.values())
    return seen
