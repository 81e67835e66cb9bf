"""Hearts: one player against a table of another kind, taking each seat in turn on each deal."""

import random
import statistics

import click
import pyspiel
from msgspec.structs import replace

from cards.card import HEARTS
from cards.fair import Shuffler
from cards.hearts import Rules
from cards.hearts.state import points
from cards.moves import Move
from tests.bench.players.common import Timed, at_random, mean_and_error, play_hand
from tests.rules.oracles.hearts import GAME, SEATS, dealt, same_deal
from tests.rules.oracles.spiel import action

FIRST_SEED = 50_000  # the computer was tuned on lower ones
SIMULATIONS, EXPLORATION = 1000, 20  # the second is on the scale of a hand's points
easy = GAME.silent_turn


def deals(count, seats=SEATS):
    """With each direction of passing in turn."""
    for seed in range(FIRST_SEED, FIRST_SEED + max(2, round(count))):
        shuffler = Shuffler(seed)
        yield seed, dealt(seed % (4 - len(seats) % 2) + 1, shuffler, seats, Rules()), shuffler


def against(opponent):
    def play(state, shuffler, seat, player, seed):
        others = dict.fromkeys(state.hands, opponent(seed))
        return play_hand(GAME, state, shuffler, others | {seat: player})

    return play


def random_player(seed):
    rng = random.Random(seed)
    return lambda state, seat: at_random(GAME.choices(state, seat), rng)


def against_ismcts(state, shuffler, seat, player, seed):
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    final = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(seed, evaluator, EXPLORATION, SIMULATIONS, -1, final, False, True)
    theirs = same_deal(state)

    def ours(state, seat):
        move = player(state, seat)
        for card in move.cards:
            theirs.apply_action(action(card))
        return move

    def ismcts(state, seat):
        (choice,), chosen = GAME.choices(state, seat), []
        for _ in range(choice.cards.most):
            chosen.append(bot.step(theirs))
            theirs.apply_action(chosen[-1])
        return Move(choice.verb, tuple(c for c in choice.cards.among if action(c) in chosen))

    return play_hand(GAME, state, shuffler, dict.fromkeys(SEATS, ismcts) | {seat: ours})


def match(name, player, play, count, seats=SEATS):
    own, lead, moons = [], [], []
    for seed, state, shuffler in deals(count, seats):
        ends = {seat: play(state, replace(shuffler), seat, player, seed) for seat in seats}
        own.append(statistics.fmean(end.penalties[seat] for seat, end in ends.items()))
        everyone = statistics.fmean(sum(end.penalties.values()) for end in ends.values())
        lead.append((everyone - own[-1]) / (len(seats) - 1) - own[-1])
        moons += [end.shooter == seat for seat, end in ends.items()]
    click.echo(
        f"  {name}, {len(seats)} players: takes {mean_and_error(own)} a hand, "
        f"{mean_and_error(lead)} fewer than each other; {sum(moons)} moons in {len(moons)} hands"
    )


def low(card, state, hand):
    return -card.high_rank


def high(card, state, hand):
    return card.high_rank


def low_hearts(card, state, hand):
    return (card.suit == HEARTS and card.high_rank < 11, -card.high_rank)


def short_suits(card, state, hand):
    return -card.high_rank - 2 * sum(other.suit == card.suit for other in hand)


def high_keeping_points(card, state, hand):
    """Throws low cards without points when it cannot win, and leads hearts last."""
    if not state.trick.cards:
        return card.suit != HEARTS, card.high_rank
    best = state.trick.best
    if card.suit == best.suit and card.high_rank > best.high_rank:
        return 2, card.high_rank
    return not points([card]), -card.high_rank


def low_then_high(card, state, hand):
    """Hides its aim for three tricks."""
    if len(state.tricks) < 3:
        return not points([card]), -card.high_rank
    return high_keeping_points(card, state, hand)


RECIPES = {
    "pass the lowest, play the highest": (low, high),
    "pass the lowest, keep points": (low, high_keeping_points),
    "pass low hearts, keep points": (low_hearts, high_keeping_points),
    "pass short suits, start low": (short_suits, low_then_high),
}


def following(passing, playing):
    def player(state, seat):
        (choice,) = GAME.choices(state, seat)
        liking = passing if state.to_pass else playing
        cards = sorted(choice.cards.among, key=lambda c: liking(c, state, state.hands[seat]))
        return Move(choice.verb, tuple(cards[-choice.cards.most :]))

    return player


def moons(name, strong, count, seats=SEATS):
    """The recipe takes one seat on each deal, since moons are counted and nothing is compared."""
    play, player, shot = against(lambda _: strong), following(*RECIPES[name]), []
    for seed, state, shuffler in deals(count, seats):
        seat = seats[seed // 4 % len(seats)]
        shot.append(100 * (play(state, shuffler, seat, player, seed).shooter == seat))
    click.echo(f"  {name}, {len(seats)} players: moons in {mean_and_error(shot)}% of {len(shot)}")


def measure(scale):
    strong = Timed(GAME)
    match("strong against ISMCTS", strong, against_ismcts, 60 * scale)
    strong.report()
    for players in (3, 4, 5, 6):
        seats = tuple(range(1, players + 1))
        match("easy against random", easy, against(random_player), 100 * scale, seats)
        match("strong against easy", strong, against(lambda _: easy), 60 * scale, seats)
        for name in RECIPES:
            moons(name, strong, 100 * scale, seats)
    strong.report()
