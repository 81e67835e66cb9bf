"""All the tables, as chat uses them. It imports nothing else of `tables` or `storage`.

One thread does all the work on them, in the order asked. That is every table's lock, and it keeps
the disk off the loop. Nothing is cached, so memory does not grow with the number of tables.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.config import Config
from bot.storage import backups, database, dm_channels, privacy, settings, uptime, wallets
from bot.storage import tables as store
from bot.storage.database import Db, transaction
from bot.storage.records import actions
from bot.storage.records.actions import Action, Caller
from bot.storage.records.people import Person, Settings, UserId
from bot.storage.records.table import Line
from bot.storage.tables import SavedScreen, StoredProof
from bot.storage.uptime import Span
from bot.storage.wallets import STARTING_CHIPS, Account
from bot.tables.change import NOT_SEATED
from bot.tables.clocks import Clocks
from bot.tables.coach import Coach
from bot.tables.heartbeat import Heartbeat
from bot.tables.match.computers import Search
from bot.tables.match.pace import pace_of
from bot.tables.picking import LONGEST_TYPED, PICKED, card_key
from bot.tables.searches import Searches
from bot.tables.table_view import Asking, Hand, TableView
from bot.tables.transactions import NO_TABLE, Outcome, Refused, Transactions
from cards import IllegalMove
from cards.moves import Move
from cards.text import Text

__all__ = [
    "LONGEST_TYPED",
    "NOT_SEATED",
    "NO_TABLE",
    "PICKED",
    "RESTARTING",
    "STARTING_CHIPS",
    "Account",
    "Asking",

    "Hand",
    "Line",
    "Outcome",
    "Person",
    "Refused",
    "SavedScreen",
    "Settings",
    "StoredProof",
    "TableService",
    "TableView",
    "Unsaved",
    "UserId",
    "actions",
    "card_key",
]  # fmt: skip

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

RETRY_SECONDS = 30
_LOCKED = Text(
    "I could not save that, so nothing has changed: my database is locked. "
    "Try again, or tell the bot's host."
)
_DISK_FAILING = Text(
    "I could not save that, so nothing has changed: my disk is full or failing. "
    "Try again, or tell the bot's host."
)
_DAMAGED = Text("Nothing has changed, because my database is damaged. Tell the bot's host.")
RESTARTING = Text("I am restarting. Try again in a moment.")


class Unsaved(Refused):
    """The database has failed or is closed, which may pass."""


class TableService:
    def __init__(
        self, config: Config, clock: Callable[[], float], in_reach: Callable[[], Awaitable[bool]]
    ) -> None:
        """`in_reach` finds out whether Discord can be heard and answered at this moment."""
        self.config = config
        self.clock = clock
        self.on_change: Callable[[TableView], None] = lambda table: None  # that nobody asked for
        self._lock = database.claim(Path(config.database))
        try:
            self._db = database.connect(Path(config.database))
        except BaseException:
            self._lock.release()
            raise
        self._transactions = Transactions(self._db, config)
        self.coach = Coach()
        self._thread = ThreadPoolExecutor(1, "tables")
        self._closed = False
        self._tasks: set[asyncio.Task[Any]] = set()
        pace = pace_of(config)
        self._heartbeat = Heartbeat(clock, pace.slack, in_reach, self._save_uptime)
        self._clocks = Clocks(clock, pace, self._heartbeat, self._wake, self._spawn)
        self._searches = Searches(self._play_found, self._spawn)

    async def act(self, caller: Caller, action: Action) -> Outcome:
        """Carry out and commit an action, or raise `Refused`."""
        outcome = await self._run(self._transactions.act, caller, action, self.clock())
        if not outcome.undecided:
            self._follow_up(outcome)
        return outcome

    async def rehearse(self, caller: Caller, action: Action) -> None:
        """Raise `Refused` if `act` would, and change nothing."""
        await self._run(self._transactions.act, caller, action, self.clock(), rehearsal=True)

    async def look(self, channel: int) -> TableView | None:
        return await self._run(self._transactions.look, channel, self.clock())

    async def history(self, channel: int, user: UserId) -> list[Line]:
        return await self._read(store.history, channel, user)

    async def proofs(self, channel: int) -> tuple[list[StoredProof], int]:
        return await self._read(store.proofs, channel)

    async def account(self, guild: int, user: UserId) -> Account:
        return await self._read(wallets.account, guild, user, self.config.least_bet)

    async def top_up(self, caller: Caller) -> None:
        await self._show_wallets(await self._run(self._transactions.top_up, caller, self.clock()))

    async def leaderboard(self, guild: int) -> list[tuple[Person, int]]:
        return await self._read(wallets.leaderboard, guild)

    async def settings(self, guild: int, user: UserId) -> Settings:
        return await self._read(settings.load, guild, user)

    async def settings_of(self, guild: int, users: Sequence[UserId]) -> dict[UserId, Settings]:
        return await self._read(settings.load_each, guild, users)

    async def save_settings(self, guild: int, user: UserId, chosen: Settings) -> None:
        await self._write(settings.save, guild, user, chosen)

    async def screen(self, channel: int) -> str | None:
        return await self._read(store.screen, channel)

    async def save_screens(self, screens: list[SavedScreen]) -> None:
        """If a power cut takes them, the tables are just published again."""
        await self._write_unflushed(store.save_screens, screens)

    async def dm_channel(self, user: UserId) -> int:
        return await self._read(dm_channels.load, user)

    async def save_dm_channel(self, user: UserId, channel: int) -> None:
        await self._write_unflushed(dm_channels.save, user, channel, self.clock())

    async def note_departure(self, guild: int) -> None:
        await self._write(privacy.note_departure, guild, self.clock())

    async def note_return(self, guild: int) -> None:
        await self._write(privacy.note_return, guild)

    async def remove_if_closed(self, channel: int, revision: int) -> bool:
        """Delete a table that closed at `revision`, unless another has opened since."""
        return await self._run(self._transactions.remove_if_closed, channel, revision)

    async def abandon(self, channel: int) -> None:
        await self._run(self._transactions.abandon, channel, self.clock())
        self._clocks.set(channel, None)

    async def forget(self, user: UserId) -> bool:
        """Whether it is done, and not waiting for a hand to end."""
        self._announce(await self._run(self._transactions.forget, user, self.clock()))
        return user not in await self._read(privacy.being_forgotten)

    async def sweep(self, guilds: Collection[int]) -> None:
        await self._write(privacy.sweep, guilds, self.config.serves, self.clock())
        await self._finish_forgetting()
        await asyncio.to_thread(backups.keep_daily, self.config, self.clock())

    async def start_clocks(self) -> list[int]:
        """Gives the channels that are behind their tables, those with the least time first."""
        await self._heartbeat.start(await self._read(uptime.load))
        statuses = await self._read(store.statuses)
        ours = [each for each in statuses if self.config.serves(each.guild)]
        self._clocks.start(ours)
        return [each.channel for each in ours if each.unpublished]

    def stop_clocks(self) -> None:
        self._clocks.stop()

    def note_shown(self, channel: int, revision: int) -> None:
        """Those asked have that revision's question and their hands, or never can have."""
        self._clocks.note_shown(channel, revision)

    def close(self) -> None:
        self._closed = True
        self.stop_clocks()
        for task in self._tasks:
            task.cancel()
        self.coach.close()
        self._searches.close()
        self._thread.shutdown(cancel_futures=True)
        self._db.close()
        self._lock.release()

    async def _read(self, query: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        return await self._run(query, self._db, *a, **k)

    async def _write(self, work: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        def committed() -> T:
            with transaction(self._db):
                return work(self._db, *a, **k)

        return await self._run(committed)

    async def _write_unflushed(
        self, work: Callable[Concatenate[Db, P], None], *a: P.args, **k: P.kwargs
    ) -> None:
        def committed() -> None:
            with database.unflushed_transaction(self._db):
                work(self._db, *a, **k)

        await self._run(committed)

    async def _run(self, work: Callable[P, T], *a: P.args, **k: P.kwargs) -> T:
        if self._closed:  # discord.py's handlers outlive their client
            raise Unsaved(Line(RESTARTING.data))
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, lambda: work(*a, **k)
            )
        except IllegalMove as reason:
            raise Refused(Line(reason.text.data)) from None
        except Exception as error:
            if database.is_damage(error):
                log.error("%s", database.damage_sentence(self.config.database))
                cause = _DAMAGED
            elif isinstance(error, database.Failure):
                log.error("The database %s failed: %s", self.config.database, error)
                cause = _LOCKED if database.is_locked(error) else _DISK_FAILING
            else:
                raise
            self._heartbeat.note_failure()
            raise Unsaved(Line(cause.data)) from None

    async def _save_uptime(self, span: Span) -> bool:
        try:
            await self._write_unflushed(uptime.save, span)
        except Unsaved:
            return False
        return True

    async def _wake(self, channel: int, stoppages: list[Span], now: float) -> None:
        try:
            outcome = await self._run(self._transactions.wake, channel, stoppages, now)
        except Unsaved:
            self._clocks.set(channel, self.clock() + RETRY_SECONDS)
        else:
            self._announce([outcome] if outcome else [])

    async def _play_found(self, channel: int, search: Search, move: Move | None) -> None:
        outcome = await self._run(
            self._transactions.play_found, channel, search, move, self.clock()
        )
        if outcome and outcome.search:  # a run of computers' moves is shown as one
            self._follow_up(outcome)
        elif outcome:
            self._announce([outcome])

    async def _finish_forgetting(self) -> None:
        self._announce(await self._run(self._transactions.finish_forgetting, self.clock()))

    async def _show_wallets(self, channels: Sequence[int]) -> None:
        self._announce(await self._run(self._transactions.show_wallets, channels, self.clock()))

    def _announce(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if self.config.serves(outcome.table.guild):
                self._follow_up(outcome)
                self.on_change(outcome.table)

    def _follow_up(self, outcome: Outcome) -> None:
        self._clocks.set(outcome.table.channel, outcome.wake_at)
        self._searches.set(outcome.table.channel, outcome.search)
        if outcome.starts_a_clock:
            self._clocks.note_asked(outcome.table.channel, outcome.table.revision)
        if outcome.sharing_wallets:
            self._spawn(self._show_wallets(outcome.sharing_wallets))
        if self._transactions.may_forget:
            self._transactions.may_forget = False
            self._spawn(self._finish_forgetting())

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Unsaved):
            log.error("Work on a table failed", exc_info=error)
