"""Views that the real games give, in seeded random play."""

from collections.abc import Iterator
from random import Random

from cards.blackjack.casino import CasinoBlackjack
from cards.blackjack.simple import SimpleBlackjack
from cards.cribbage import Cribbage
from cards.eights.game import Eights
from cards.euchre import Euchre
from cards.fair import Shuffler
from cards.free.game import FreePlay
from cards.free.presets import PRESETS
from cards.game import SEATS
from cards.gin import Gin
from cards.go_fish import GoFish
from cards.hearts.game import Hearts
from cards.holdem.game import Holdem
from cards.moves import Move
from cards.spades import Spades
from cards.view import View
from tests.rules.contract import random_move

REFEREED = {
    "simple": SimpleBlackjack(),
    "casino": CasinoBlackjack(),
    "holdem": Holdem(),
    "eights": Eights(),
    "hearts": Hearts(),
}
# Random play would seldom show a meld or a book. Presets have the plain names.
BY_COMPUTERS = {
    f"refereed-{game.name}": game for game in (Cribbage(), Euchre(), Gin(), GoFish(), Spades())
}
GAMES = (*REFEREED, "free", *PRESETS)
# Left to chance, these would clear the table before much lay on it.
_SELDOM = {"quit", "pass", "next-hand", "undo", "gather", "setup", "fold"}


def played(name: str, seed: int, moves: int) -> Iterator[View]:
    """The first player's view after each move. The seed also settles how many play."""
    game, preset = REFEREED.get(name) or FreePlay(), PRESETS.get(name)
    random, shuffler = Random(seed), Shuffler(seed)
    counts = range(max(preset.each) if preset else len(SEATS), game.fewest - 1, -1)
    seats = SEATS[: counts[seed % len(counts)]]
    state = game.start(game.rules_type(), seats, shuffler).state
    if preset:
        state = game.apply(state, 1, Move("setup", target=name), shuffler).state
    for _ in range(moves):
        view = game.view(state, 1)
        yield view
        # A preset is played by its own buttons; the plain table gets everything.
        verbs = [control.verb for control in view.controls + (() if preset else view.more)]
        seat = random.choice(game.waiting_on(state) or seats)
        verbs.sort(key=lambda verb: random.random() - 0.8 * (verb not in _SELDOM))
        if choices := next(filter(None, (game.choices_of(state, seat, v) for v in verbs)), None):
            move = random_move(random.choice(choices), random)
            state = game.apply(state, seat, move, shuffler).state


def by_computers(name: str, seed: int) -> Iterator[View]:
    """The first player's view after each move of one hand. The seed settles how many play."""
    game, shuffler = BY_COMPUTERS[name], Shuffler(seed)
    counts = range(game.most, game.fewest - 1, -1)
    seats = SEATS[: counts[seed % len(counts)]]
    state = game.start(game.rules_type(level="easy"), seats, shuffler).state
    while state.playing:
        yield game.view(state, 1)
        seat = game.waiting_on(state)[0]
        move = game.computer_move(game.view(state, seat), game.choices(state, seat))
        state = game.apply(state, seat, move, shuffler).state
    yield game.view(state, 1)
