"""Euchre: one partnership against another, each deal played twice with the sides exchanged."""

import random
from functools import partial

import click
import pyspiel
from msgspec.structs import replace

from cards.euchre import Euchre, Rules
from cards.fair import Shuffler
from tests.bench.players.common import Timed, at_random, mean_and_error, play_hand
from tests.rules.oracles import euchre as spiel

GAME, SEATS = Euchre(), (1, 2, 3, 4)
SIDES = (SEATS[0::2], SEATS[1::2])
DEALS, FIRST_SEED = 200, 100_000  # the computer was tuned on lower seeds
SIMULATIONS, EXPLORATION = 1000, 2.0


def deal(seed, level="strong"):
    rules = Rules(stick_the_dealer=bool(seed % 2), level=level)
    return GAME.start(rules, SEATS, Shuffler(seed)).state


def lead_of(side, state):
    return state.scores[side[0]] - state.scores[state.left_of(side[0])]


def easy(state, seat):
    state = replace(state, rules=replace(state.rules, level="easy"))
    return GAME.computer_move(GAME.view(state, seat), GAME.choices(state, seat))


def against(opponent, computer, side, seed):
    players = {seat: computer if seat in side else opponent for seat in SEATS}
    return lead_of(side, play_hand(GAME, deal(seed), Shuffler(seed), players))


def against_random(computer, side, seed):
    """It never goes alone, which at random would only give points away."""
    rng = random.Random(seed)

    def opponent(state, seat):
        choices = GAME.choices(state, seat)
        return at_random([each for each in choices if "alone" not in each.verb + each.target], rng)

    return against(opponent, computer, side, seed)


def against_ismcts(computer, side, seed):
    """The hand is played in both engines at once."""
    bot = pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        EXPLORATION,
        SIMULATIONS,
        -1,
        pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        False,
        True,
    )
    state, shuffler = deal(seed), Shuffler(seed)
    theirs = spiel.dealt_alike(state)
    while state.playing:
        (seat,) = GAME.waiting_on(state)
        moves = spiel.on_offer(state, GAME.choices(state, seat))
        if seat in side:
            move = computer(state, seat)
            named = next(named for (named, _), each in moves.items() if each == move)
        else:
            named = bot.step(theirs)
            move = moves[named, (named, True) in moves and goes_alone(bot, theirs.child(named))]
        state = GAME.apply(state, seat, move, shuffler).state
        theirs.apply_action(named)
        spiel.catch_up(theirs, state)
    assert lead_of(side, state) == theirs.returns()[SEATS.index(side[0])]
    return lead_of(side, state)


def goes_alone(bot, theirs):
    """Their engine asks after the discard, so the bot is asked in a copy where it has made one."""
    if theirs.current_phase() == pyspiel.euchre.Phase.DISCARD:
        theirs.apply_action(bot.step(theirs))
    return bot.step(theirs) == spiel.ALONE


def measure(scale):
    strong = Timed(GAME)
    matches = (
        ("strong against ISMCTS", partial(against_ismcts, strong), DEALS),
        ("strong against easy", partial(against, easy, strong), DEALS // 2),
        ("easy against random play", partial(against_random, easy), 5 * DEALS),
    )
    for name, match, deals in matches:
        seeds = range(FIRST_SEED, FIRST_SEED + round(deals * scale))
        leads = [sum(match(side, seed) for side in SIDES) / len(SIDES) for seed in seeds]
        click.echo(f"  {name}: ahead by {mean_and_error(leads)} points a hand, {len(seeds)} deals")
    strong.report()
