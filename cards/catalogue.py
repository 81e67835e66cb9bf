"""The refereed games, by the names that snapshots know them by."""

from typing import Any

from cards.blackjack.casino import CasinoBlackjack
from cards.blackjack.simple import SimpleBlackjack
from cards.eights import Eights
from cards.game import Game
from cards.hearts import Hearts
from cards.holdem import Holdem

_GAMES: list[Game[Any, Any]] = [SimpleBlackjack(), CasinoBlackjack(), Holdem(), Eights(), Hearts()]
GAMES = {game.name: game for game in _GAMES}
