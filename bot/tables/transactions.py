"""Each piece of work on a table, from loading it to the commit. This runs on one thread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from bot.config import Config
from bot.storage import privacy, servers, wallets
from bot.storage import tables as store
from bot.storage.database import Db, empty_wal, transaction
from bot.storage.records.actions import Action, Caller, Leave
from bot.storage.records.people import Person, UserId
from bot.storage.records.table import Line, Table
from bot.storage.uptime import Span
from bot.tables import deadlines, dispatch, forgetting, hosting, languages
from bot.tables.batch import DAMAGE, Batch, set_aside
from bot.tables.change import Change
from bot.tables.match import computers
from bot.tables.match.computers import Search
from bot.tables.match.pace import pace_of
from bot.tables.picking import Undecided
from bot.tables.stage import Stage, stage_of, with_wallets
from bot.tables.table_view import TableView
from cards import IllegalMove
from cards.moves import Choice, Move
from cards.text import Text

T = TypeVar("T")

NO_TABLE = Text("No table is open here. `/cards` or `/blackjack` opens one.")
_OLD_TABLE = Text(
    "That button is from a table that has closed. `/table show` brings up the one here."
)
_DAMAGED = Text(
    "This table's saved game is damaged, so I have set it aside and returned its bets. "
    "`/cards` opens a new table."
)


class Refused(Exception):
    """Nothing has changed, and `line` says why."""

    def __init__(self, line: Line) -> None:
        self.line = line


class _Unchanged(Exception):
    """There is nothing to save."""


class Outcome(NamedTuple):
    table: TableView
    lines: Sequence[Line]
    wake_at: float | None = None
    asked: Sequence[Person] = ()  # for their consent
    undecided: Sequence[Choice] = ()  # among which the player has still to choose
    sharing_wallets: Sequence[int] = ()  # other tables that may show a wallet which has changed
    starts_a_clock: bool = False
    search: Search | None = None  # for the computer that the game waits on


class Transactions:
    def __init__(self, db: Db, config: Config) -> None:
        self.db = db
        self.config = config
        self.may_forget = True  # a seat has been freed since `finish_forgetting`
        self._wal_remembers = True  # someone forgotten, perhaps just before a kill

    def look(self, channel: int, now: float) -> TableView | None:
        with self._minding_damage(channel, now):
            table = store.load(self.db, channel)
            if not table:
                return None
            return self._view_of(table, with_wallets(self.db, table, stage_of(table)), now)

    def act(self, caller: Caller, action: Action, now: float, rehearsal: bool = False) -> Outcome:
        """If the action leaves something undecided, nothing has changed."""
        change = None
        try:
            with self._minding_damage(caller.channel, now), transaction(self.db):
                change = Change(self.db, self.config, self._table_for(caller, action, now), now)
                change.caller = caller
                dispatch.carry_out(change, action)
                outcome = self._finish(change)
                if rehearsal:
                    self.db.rollback()
                return outcome
        except IllegalMove as reason:
            raise Refused(change.line(reason.text) if change else Line(reason.text.data)) from None
        except Undecided as undecided:
            seen = self.look(caller.channel, now)
            assert seen
            return Outcome(seen, [], undecided=undecided.choices)

    def wake(self, channel: int, stoppages: Sequence[Span], now: float) -> Outcome | None:
        return self._alter(channel, now, lambda change: deadlines.wake(change, stoppages))

    def play_found(
        self, channel: int, search: Search, move: Move | None, now: float
    ) -> Outcome | None:
        def play(change: Change) -> None:
            if not computers.play_found(change, search, move):
                raise _Unchanged

        return self._alter(channel, now, play)

    def top_up(self, caller: Caller, now: float) -> list[int]:
        """Gives the tables that may show that wallet."""
        with transaction(self.db):
            wallet = wallets.Wallet(self.db, caller.guild, caller.user)
            wallet.top_up(caller.name, self.config.least_bet, now)
        return store.timed_tables_of(self.db, caller.guild, caller.user)

    def show_wallets(self, channels: Sequence[int], now: float) -> list[Outcome]:
        """Give each of these tables a new revision, if it plays for chips."""

        def check(change: Change) -> None:
            if not change.stage.game.plays_for_chips:
                raise _Unchanged

        return list(filter(None, (self._alter(channel, now, check) for channel in channels)))

    def move(self, caller: Caller, thread: int, now: float) -> Outcome:
        with transaction(self.db):
            table = self._table_for(caller, Leave(), now)
            if store.load(self.db, thread):
                raise IllegalMove(Text("That thread has a table already."))
            store.move(self.db, table.channel, thread)
            table.channel = thread
            change = Change(self.db, self.config, table, now)
            change.summon()
            return self._finish(change)

    def together(self, work: Callable[[Batch], T], now: float) -> tuple[T, list[Outcome]]:
        with transaction(self.db):
            done = work(batch := Batch(self.db, self.config, now))
            return done, [self._finish(change) for change in batch.changes.values()]

    def abandon(self, channel: int, now: float) -> int:
        """Gives the night that has lost a table by it, if any."""
        with self._minding_damage(channel, now), transaction(self.db):
            if not (table := store.load(self.db, channel)):
                return 0
            dispatch.abandon(Change(self.db, self.config, table, now))
            self.may_forget = True
            return table.night

    def remove_if_closed(self, channel: int, revision: int) -> bool:
        with transaction(self.db):
            if store.has_changed_since(self.db, channel, revision):
                return False
            store.remove(self.db, channel)
            return True

    def forget(self, user: UserId, now: float) -> list[Outcome]:
        """Take a user from every table. Their data goes once their last hand has settled."""
        with transaction(self.db):
            privacy.mark_for_forgetting(self.db, user)
        unseat = partial(forgetting.unseat, user=user)
        left = [self._alter(channel, now, unseat) for channel in privacy.visited(self.db, user)]
        return [*filter(None, left), *self.finish_forgetting(now)]

    def finish_forgetting(self, now: float) -> list[Outcome]:
        outcomes = []
        for user in privacy.being_forgotten(self.db):
            outcomes += self._forget_if_settled(user, now)
        self._wal_remembers = self._wal_remembers and not empty_wal(self.db)
        self.may_forget = self._wal_remembers
        return outcomes

    def _forget_if_settled(self, user: UserId, now: float) -> list[Outcome]:
        tables: list[Table] = []
        for channel in privacy.visited(self.db, user):
            try:
                with self._minding_damage(channel, now):
                    tables += filter(None, [store.load(self.db, channel)])
            except Refused:
                continue
        ours = [table for table in tables if self.config.serves(table.guild)]
        if any(player.user == user for table in ours for player in table.players.values()):
            return []
        erase = partial(forgetting.erase, user=user)
        outcomes = [self._alter(table.channel, now, erase) for table in tables]
        with transaction(self.db):
            privacy.forget(self.db, user)
        self._wal_remembers = True
        return list(filter(None, outcomes))

    def _alter(self, channel: int, now: float, work: Callable[[Change], None]) -> Outcome | None:
        """Work that nobody is waiting for an answer to."""
        try:
            with self._minding_damage(channel, now), transaction(self.db):
                if not (table := store.load(self.db, channel)):
                    return None
                change = Change(self.db, self.config, table, now)
                work(change)
                return self._finish(change)
        except (Refused, _Unchanged):
            return None

    def _table_for(self, caller: Caller, action: Action, now: float) -> Table:
        table = store.load(self.db, caller.channel)
        is_open = table is not None and not table.closed
        if caller.table and not (table and is_open and table.id == caller.table):
            raise IllegalMove(_OLD_TABLE if is_open else NO_TABLE)
        if table and is_open:
            return table
        if not isinstance(action, dispatch.OPENS_A_TABLE):
            raise IllegalMove(NO_TABLE)
        return hosting.new_table(self.db, self.config, caller, table, now)

    def _finish(self, change: Change) -> Outcome:
        wake_at = dispatch.finish(change)
        self.may_forget |= change.freed_a_seat
        table = change.table
        elsewhere = {
            channel
            for user in change.paid
            for channel in store.timed_tables_of(self.db, table.guild, user)
            if channel != table.channel
        }
        view = self._view_of(table, change.stage, change.now)
        return Outcome(
            view,
            change.lines,
            wake_at,
            change.asked,
            sharing_wallets=list(elsewhere),
            starts_a_clock=deadlines.has_just_asked(table, change.now),
            search=computers.search_of(change),
        )

    def _view_of(self, table: Table, stage: Stage, now: float) -> TableView:
        broke = []
        if table.match and stage.game.plays_for_chips and not table.match.practice:
            users = [player.user for player in table.people().values()]
            broke = wallets.may_top_up(self.db, table.guild, users, self.config.least_bet, now)
        notices = store.notices(self.db, table.channel)
        server = servers.load(self.db, table.guild)
        pace, language = (
            pace_of(self.config, server, table.match),
            languages.of_table(table, server),
        )
        return TableView(table, stage, notices, pace, broke, language)

    @contextmanager
    def _minding_damage(self, channel: int, now: float) -> Iterator[None]:
        try:
            yield
        except DAMAGE:
            with transaction(self.db):
                set_aside(self.db, channel, now)
            raise Refused(Line(_DAMAGED.data)) from None
