"""Which game has the table: free play, a lobby or a refereed game."""

from typing import Any, NamedTuple

from msgspec import Raw

from bot.storage import wallets
from bot.storage.database import Db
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
    def seats_in_use(self) -> tuple[Seat, ...]:
        return self.game.seats_in_use(self.state)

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


def with_wallets(db: Db, table: Table, stage: Stage) -> Stage:
    """A wallet may be in use at other tables, so the rules are told of it afresh each time."""
    game, state = stage
    if not game.plays_for_chips or not table.match or table.match.practice:
        return stage
    users = {seat: each.user for seat, each in table.players.items() if not each.is_computer}
    chips = wallets.chips_of(db, table.guild, list(users.values()))
    return Stage(game, game.with_wallets(state, {seat: chips[users[seat]] for seat in users}))


def free_state(table: Table) -> FreeState:
    return snapshot.load(FreeState, table.free)


def saved(value: object) -> Raw:
    return Raw(snapshot.dump(value))
