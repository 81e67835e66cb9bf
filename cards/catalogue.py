"""The refereed games, by the names that snapshots know them by."""

from typing import Any

from cards.blackjack.casino import CasinoBlackjack
from cards.blackjack.simple import SimpleBlackjack
from cards.cribbage import Cribbage
from cards.eights import Eights
from cards.euchre import Euchre
from cards.game import Game
from cards.gin import Gin
from cards.go_fish import GoFish
from cards.hearts import Hearts
from cards.holdem import Holdem
from cards.holdem.tournament import Tournament
from cards.spades import Spades

_GAMES: list[Game[Any, Any]] = [
    SimpleBlackjack(),
    CasinoBlackjack(),
    Holdem(),
    Tournament(),
    Eights(),
    Hearts(),
    Spades(),
    Euchre(),
    Gin(),
    Cribbage(),
    GoFish(),
]
GAMES = {game.name: game for game in _GAMES}
