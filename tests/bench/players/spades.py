"""Spades: contracts, nils and whole games, with each side taking both sets of seats."""

import random
import statistics

import click
from msgspec.structs import replace

from cards.fair import Shuffler
from cards.moves import Move
from cards.spades import Rules, Spades
from cards.spades.scoring import Bid
from cards.spades.strength import nil_chance
from tests.bench.players.common import Timed, at_random, mean_and_error, play_game, play_hand

GAME, SEATS = Spades(), (1, 2, 3, 4)
HANDS, NILS, PAIRS_OF_GAMES = 100, 80, 16
FIRST_SEED = 100_000  # the computer was tuned on lower ones
SIDES = (SEATS[0::2], SEATS[1::2])


def seeds(count, scale):
    return range(FIRST_SEED, FIRST_SEED + max(2, round(count * scale)))


def deal(seed):
    shuffler = Shuffler(seed)
    return GAME.start(Rules(), SEATS, shuffler).state, shuffler


def easy(state, seat):
    view = GAME.view(replace(state, rules=Rules(level="easy")), seat)
    return GAME.computer_move(view, GAME.choices(state, seat))


def random_cards(seed):
    """It bids as `easy` does, since random bids would lose to anyone."""
    rng = random.Random(seed)
    return lambda state, seat: (
        easy(state, seat) if state.bidding else at_random(GAME.choices(state, seat), rng)
    )


def contracts(strong, scale):
    ends = [play_hand(GAME, *deal(s), dict.fromkeys(SEATS, strong)) for s in seeds(HANDS, scale)]
    made = [statistics.fmean(100 * side.made for side in end.accounts) for end in ends]
    bids = [sum(side.contract for side in end.accounts) for end in ends]
    bags = [statistics.fmean(side.new_bags for side in end.accounts) for end in ends]
    nils = [not end.taken[seat] for end in ends for seat in SEATS if end.bids[seat].nil]
    click.echo(f"  four strong, {len(ends)} hands: makes {mean_and_error(made)}% of contracts")
    click.echo(f"    the table bids {mean_and_error(bids)}; {mean_and_error(bags)} bags a side")
    click.echo(f"    makes {sum(nils)} of its {len(nils)} nils")


def nil_deals(count):
    """Deals on which somebody has a doubtful nil, with that seat."""
    seed = FIRST_SEED
    while count:
        state, _ = deal(seed := seed + 1)
        seat = SEATS[seed % 4]
        sight = GAME.view(state, seat).known.sight
        if 0.3 <= nil_chance(sight.bits.mask(sight.hand)) <= 0.7:
            count -= 1
            yield seed, seat


def percent_of_nil_made(seed, bidder, partner):
    """The bidder and both opponents go by the quick rules of thumb, so only the partner varies."""

    def quick(state, seat):
        if state.bidding and seat == bidder:
            return Move("bid", amount=0)
        return GAME.silent_turn(state, seat)

    def covering(state, seat):
        return quick(state, seat) if state.bidding else partner(state, seat, bidder)

    state, shuffler = deal(seed)
    players = dict.fromkeys(SEATS, quick) | {state.opposite(bidder): covering}
    return 100 * (not play_hand(GAME, state, shuffler, players).taken[bidder])


def cover(strong, scale):
    def told(state, seat, bidder):
        return strong(state, seat)

    def not_told(state, seat, bidder):
        return strong(replace(state, bids=state.bids | {bidder: Bid(1)}), seat)

    deals = list(nil_deals(len(seeds(NILS, scale))))
    covered, alone = ([percent_of_nil_made(*d, each) for d in deals] for each in (told, not_told))
    gain = [a - b for a, b in zip(covered, alone, strict=True)]
    click.echo(f"  a partner's doubtful nil, {len(deals)} deals: {mean_and_error(covered)}% made")
    click.echo(f"    {mean_and_error(alone)}% if it takes the nil for a bid of 1")
    click.echo(f"    a gain of {mean_and_error(gain)} points in 100")


def percent_won(player, opponent, seed):
    won = 0
    for ours, theirs in (SIDES, SIDES[::-1]):
        players = dict.fromkeys(ours, player) | dict.fromkeys(theirs, opponent)
        scores = play_game(GAME, *deal(seed), players).scores
        won += 50 * (scores[ours[0]] > scores[theirs[0]])
    return won


def games(strong, scale):
    pairs = seeds(PAIRS_OF_GAMES, scale)
    won = [percent_won(strong, easy, seed) for seed in pairs]
    click.echo(f"  strong against easy, {2 * len(pairs)} games: wins {mean_and_error(won)}%")
    won = [percent_won(easy, random_cards(seed), seed) for seed in pairs]
    click.echo(f"  easy against random cards, {2 * len(pairs)} games: wins {mean_and_error(won)}%")


def measure(scale):
    strong = Timed(GAME)
    for part in (contracts, cover, games):
        part(strong, scale)
    strong.report()
