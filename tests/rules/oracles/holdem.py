"""Hold'em against pokerkit: whose turn it is, what they may do, and the final stacks."""

import random
import warnings
from collections import Counter

from pokerkit import Automation, NoLimitTexasHoldem

from cards.card import PACK
from cards.fair import Shuffler
from cards.game import SEATS
from cards.holdem import Holdem, Rules, betting, showdown
from cards.holdem.state import State
from cards.moves import Move

GAME = Holdem()
# Chips move in sixties, which any number of winners can share: pokerkit places odd chips otherwise.
UNIT = 60
BIG_BLIND = 4 * UNIT
BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}


def written(cards):
    return "".join(card.code[0] + card.code[1].lower() for card in cards)


def compare(seed):
    """Play one hand in both, and count what it covered."""
    rng, shuffler, seen = random.Random(seed), Shuffler(seed), Counter()
    seats = tuple(sorted(rng.sample(SEATS, rng.randint(2, 6))))
    stacks = {seat: UNIT * rng.randint(1, rng.choice([12, 40, 200])) for seat in seats}
    big_blind_seat = rng.choice(seats)
    # pokerkit lets the others in cheaply when the big blind is short.
    stacks[big_blind_seat] = max(stacks[big_blind_seat], BIG_BLIND)
    dealt = betting.deal(stacks, BIG_BLIND, big_blind_seat, shuffler.new_deck(PACK))
    order, board = dealt.order, list(dealt.pack[:5])
    theirs = NoLimitTexasHoldem.create_state(
        tuple(set(Automation) - BY_HAND),
        True,
        0,
        (BIG_BLIND // 2, BIG_BLIND),
        BIG_BLIND,
        [stacks[seat] for seat in order],
        len(order),
    )
    for index, seat in enumerate(order):
        theirs.deal_hole(written(dealt.players[seat].cards), index)

    hand, _ = betting.move_on(dealt)
    hand = hand if hand.to_act else showdown.settle(hand)
    state = State(Rules(big_blind=BIG_BLIND), hand, {}, seats=seats, scores=stacks)
    while state.hand.to_act:
        catch_up(theirs, board)
        (seat,) = GAME.waiting_on(state)
        assert seat == order[theirs.actor_index]
        move = agreed_move(state, seat, theirs, rng, seen)
        state = GAME.apply(state, seat, move, shuffler).state
        if move.verb == "raise":
            theirs.complete_bet_or_raise_to(move.amount)
        elif move.verb == "fold":
            theirs.fold()
        else:
            theirs.check_or_call()
    catch_up(theirs, board)
    assert not theirs.status
    assert [state.hand.players[seat].stack for seat in order] == theirs.stacks
    seen["hands with side pots"] += len(showdown.pots(state.hand)) > 1
    seen["showdowns"] += any(player.shown for player in state.hand.players.values())
    return seen


def catch_up(theirs, board):
    """Take pokerkit through the steps at which nobody has anything to decide."""
    while theirs.status:
        with_chips = [i for i in theirs.player_indices if theirs.statuses[i] and theirs.stacks[i]]
        if theirs.can_burn_card("??"):
            theirs.burn_card("??")
        elif theirs.actor_index is None:
            count = 1 if theirs.board_cards else 3
            with warnings.catch_warnings(action="ignore"):  # that we choose the cards
                theirs.deal_board(written(board.pop(0) for _ in range(count)))
        elif len(with_chips) == 1 and not theirs.checking_or_calling_amount:
            theirs.check_or_call()
        else:
            return


def agreed_move(state, seat, theirs, rng, seen):
    """Check that both offer the same, and pick one of those moves."""
    offers = {choice.verb: choice for choice in GAME.choices(state, seat)}
    seen["decisions"] += 1
    assert state.hand.to_call(seat) == theirs.checking_or_calling_amount
    assert ("fold" in offers) == ("call" in offers) == theirs.can_fold()
    if "raise" in offers:
        assert theirs.can_complete_bet_or_raise_to()
        span = offers["raise"].amount
        assert span.least == theirs.min_completion_betting_or_raising_to_amount
        assert span.most == theirs.max_completion_betting_or_raising_to_amount
        if rng.random() < 0.3:
            sizes = range(span.least, span.most + 1, UNIT)
            return Move("raise", amount=rng.choice([sizes[0], rng.choice(sizes), sizes[-1]]))
    elif theirs.can_complete_bet_or_raise_to():
        assert "does not reopen" in state.hand.bar_to_raising(seat)
        # Until a round's first full bet or raise, pokerkit takes any all-in for a full one.
        assert theirs.completion_betting_or_raising_amount < BIG_BLIND
        assert state.hand.to_match - state.hand.players[seat].acted_at < BIG_BLIND
        seen["raises that only pokerkit allows"] += 1
    if "check" in offers:
        return Move("check")
    return Move("fold" if rng.random() < 0.25 else "call")
