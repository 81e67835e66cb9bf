"""The easy computer for Hold'em. It weighs its chances against the price, and bluffs a little."""

import random

from cards.card import Cards
from cards.holdem import ranking
from cards.holdem.known import Known
from cards.moves import Amount, Move

TRIALS = 44  # as many as one shuffle of the unseen cards affords on the river
BLUFFS = 0.15  # of the pots that are checked to it by one or two opponents


def choose(known: Known, raises: Amount | None) -> Move:
    # Seeded by its own cards: the same every time, yet nothing that an opponent could predict.
    rng = random.Random(f"{known.cards}{known.board}{known.pot}")
    chance = _chance(known, rng) if known.board else _chance_before_flop(known.cards)
    chance **= 1 + (len(known.opponents) - 1) * (0.5 if known.board else 0.06)
    # How hard the others are pushing: 0 for a check or a limp, nearing 1 for a huge bet.
    pressure = known.to_match / (known.to_match + 8 * known.big_blind)
    if not known.board and known.to_match <= known.big_blind:
        pressure = 0
    if raises:
        needed = 0.78 + 0.2 * pressure if known.board and known.to_call else 0.58 + 0.3 * pressure
        bluff = bool(known.board) and not known.to_call and len(known.opponents) <= 2
        if chance > needed + 0.06 * rng.random() or (bluff and rng.random() < BLUFFS):
            return Move("raise", amount=_size(known, raises, rng))
    if not known.to_call:
        return Move("check")
    price = known.to_call / (known.pot + known.to_call)
    # Whoever bets holds better than a random hand, so bare pot odds are not enough.
    margin = 0.12 + 0.2 * pressure if known.board else 0.07 + 0.05 * pressure
    return Move("call" if chance > price + margin else "fold")


def _chance_before_flop(cards: Cards) -> float:
    """Roughly the share of pots that two cards win against one random hand."""
    low, high = sorted(card.high_rank for card in cards)
    if low == high:
        return 0.45 + 0.029 * high
    suited = 0.03 if cards[0].suit == cards[1].suit else 0
    return 0.205 + 0.021 * high + 0.012 * low + suited


def _chance(known: Known, rng: random.Random) -> float:
    """The same after the flop, by dealing the hand out a few dozen times."""
    evaluate = ranking.evaluator()
    mine, board = ranking.numbers(known.cards), ranking.numbers(known.board)
    unseen = sorted(set(range(52)) - {*mine, *board})
    rng.shuffle(unseen)
    unseen *= 2  # so that a run of cards may wrap round
    wins = 0.0
    for start in range(TRIALS):
        first, second, *to_come = unseen[start : start + 7 - len(board)]
        ours, theirs = evaluate(*mine, *board, *to_come), evaluate(first, second, *board, *to_come)
        if ours < theirs:
            wins += 1
        elif ours == theirs:
            wins += 0.5
    return wins / TRIALS


def _size(known: Known, raises: Amount, rng: random.Random) -> int:
    """Half to three quarters of the pot, in round figures, and all in rather than nearly."""
    unit = known.big_blind // 2
    extra = int((known.pot + known.to_call) * rng.uniform(0.5, 0.75))
    amount = max(raises.least, known.to_match + extra // unit * unit)
    return raises.most if amount > 0.7 * raises.most else amount
