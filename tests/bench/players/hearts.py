"""Hearts: one player against a table of another kind, taking each seat in turn on each deal."""

import random
import statistics
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

import click
import pyspiel
from msgspec.structs import replace

from cards.card import HEARTS
from cards.fair import Shuffler
from cards.hearts import Rules
from cards.hearts.state import ALL_POINTS, points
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

    def ismcts(state, seat):
        if state.to_pass:  # open-spiel 2.0.2 crashes if it resamples once a seat has passed
            return easy(state, seat)
        (choice,), chosen = GAME.choices(state, seat), bot.step(theirs)
        return Move("play", tuple(card for card in choice.cards.among if action(card) == chosen))

    def in_both(state, turn):
        move = (player if turn == seat else ismcts)(state, turn)
        for card in move.cards:
            theirs.apply_action(action(card))
        return move

    return play_hand(GAME, state, shuffler, dict.fromkeys(SEATS, in_both))


def from_each_seat(player, play):
    return lambda state, shuffler, seed: {
        seat: play(state, replace(shuffler), seat, player, seed) for seat in state.hands
    }


def strong_against_ismcts(state, shuffler, seed):
    return from_each_seat(Timed(GAME), against_ismcts)(state, shuffler, seed)


def apart(*deal):
    """On a few deals open-spiel's search takes the process down with it."""
    with ProcessPoolExecutor(1) as process:
        try:
            return process.submit(strong_against_ismcts, *deal).result()
        except BrokenProcessPool:
            click.echo("  open-spiel crashed on a deal, which is left out")
            return None


def match(name, play_deal, count, seats=SEATS):
    own, lead, moons = [], [], []
    for seed, state, shuffler in deals(count, seats):
        if not (ends := play_deal(state, shuffler, seed)):
            continue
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


def moons(name, computer, count, seats=SEATS):
    """The recipe takes one seat on each deal. The hand stops once another seat has a point."""
    recipe, shot = following(*RECIPES[name]), []
    for seed, state, shuffler in deals(count, seats):
        seat = seats[seed // 4 % len(seats)]
        while state.playing and sum(state.taken.values()) == state.taken[seat] < ALL_POINTS:
            turn = GAME.waiting_on(state)[0]
            move = (recipe if turn == seat else computer)(state, turn)
            state = GAME.apply(state, turn, move, shuffler).state
        shot.append(state.shooter == seat)
    click.echo(f"  {name}, {len(seats)} players: {sum(shot)} moons in {len(shot)} hands")


def measure(scale):
    guard = Timed(GAME)
    tables = [tuple(range(1, players + 1)) for players in (3, 4, 5, 6)]
    plainest, *others = RECIPES
    for seats in tables:
        moons(plainest, guard, (100 if seats == SEATS else 40) * scale, seats)
    for name in others:
        moons(name, guard, 50 * scale)
    match("strong against ISMCTS", apart, 60 * scale)
    for seats in tables:
        match(
            "easy against random", from_each_seat(easy, against(random_player)), 50 * scale, seats
        )
        strong = Timed(GAME)
        match(
            "strong against easy",
            from_each_seat(strong, against(lambda _: easy)),
            10 * scale,
            seats,
        )
        strong.report()
