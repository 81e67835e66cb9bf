"""Which game has the table: free play, a lobby or a refereed game."""

from typing import Any, NamedTuple

from msgspec import Raw

from bot.storage.records.table import Table
from bot.tables.match.lobby import Lobby
from cards import snapshot
from cards.catalogue import GAMES
from cards.free.game import FreePlay
from cards.free.state import State as FreeState
from cards.game import Game
from cards.seats import Seat

FREE = FreePlay()


class Stage(NamedTuple):
    game: Game[Any, Any]
    state: Any

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.game.players(self.state)

    @property
    def must_finish(self) -> bool:
        return self.game.must_finish(self.state)


def stage_of(table: Table) -> Stage:
    if not (match := table.match):
        return Stage(FREE, free_state(table))
    game = GAMES[match.game]
    if not match.begun:
        game = Lobby(game, snapshot.load(game.rules_type, match.rules))
    return Stage(game, snapshot.load(game.state_type, match.state))


def free_state(table: Table) -> FreeState:
    return snapshot.load(FreeState, table.free)


def saved(value: object) -> Raw:
    return Raw(snapshot.dump(value))
