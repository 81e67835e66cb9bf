"""All the tables, as chat uses them. It imports nothing else of `tables` or `storage`.

Nothing is cached, so memory does not grow with the number of tables.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from bot.config import Config
from bot.storage import backups, dm_channels, privacy, settings, uptime, wallets
from bot.storage import tables as store
from bot.storage.records import actions
from bot.storage.records.actions import Action, Caller
from bot.storage.records.people import Person, Settings, UserId
from bot.storage.records.table import Line
from bot.storage.tables import SavedScreen, StoredProof
from bot.storage.uptime import Span
from bot.storage.wallets import STARTING_CHIPS, Account
from bot.tables import languages
from bot.tables.batch import Batch
from bot.tables.change import NOT_SEATED
from bot.tables.clocks import Clocks
from bot.tables.coach import Coach
from bot.tables.database_thread import RESTARTING, DatabaseThread, Unsaved
from bot.tables.heartbeat import Heartbeat
from bot.tables.match.computers import Search
from bot.tables.picking import LONGEST_TYPED, PICKED, card_key
from bot.tables.searches import Searches
from bot.tables.table_view import Asking, Hand, TableView
from bot.tables.transactions import NO_TABLE, Outcome, Refused, Transactions
from cards.moves import Move
from cards.pace import Pace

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

T = TypeVar("T")

RETRY_SECONDS = 30


class TableService:
    def __init__(
        self, config: Config, clock: Callable[[], float], in_reach: Callable[[], Awaitable[bool]]
    ) -> None:
        """`in_reach` finds out whether Discord can be heard and answered at this moment."""
        self.config = config
        self.clock = clock
        self.on_change: Callable[[TableView], None] = lambda table: None  # that nobody asked for
        self.on_night: Callable[[int], None] = lambda channel: None  # has a table between hands
        self.database = DatabaseThread(config.database, lambda: self._heartbeat.note_failure())
        self._transactions = Transactions(self.database.db, config)
        self.coach = Coach()
        self._tasks: set[asyncio.Task[Any]] = set()
        pace = Pace(config.turn_seconds)
        self._heartbeat = Heartbeat(clock, pace.slack, in_reach, self._save_uptime)
        self._clocks = Clocks(clock, pace, self._heartbeat, self._wake, self._spawn)
        self._searches = Searches(self._play_found, self._spawn)

    async def act(self, caller: Caller, action: Action) -> Outcome:
        """Carry out and commit an action, or raise `Refused`."""
        outcome = await self.database.run(self._transactions.act, caller, action, self.clock())
        if not outcome.undecided:
            self._follow_up(outcome)
        return outcome

    async def rehearse(self, caller: Caller, action: Action) -> None:
        """Raise `Refused` if `act` would, and change nothing."""
        await self.database.run(
            self._transactions.act, caller, action, self.clock(), rehearsal=True
        )

    async def look(self, channel: int) -> TableView | None:
        return await self.database.run(self._transactions.look, channel, self.clock())

    async def history(self, channel: int, user: UserId) -> list[Line]:
        return await self.database.read(store.history, channel, user)

    async def proofs(self, channel: int) -> tuple[list[StoredProof], int]:
        return await self.database.read(store.proofs, channel)

    async def account(self, guild: int, user: UserId) -> Account:
        return await self.database.read(wallets.account, guild, user, self.config.least_bet)

    async def top_up(self, caller: Caller) -> None:
        await self._show_wallets(
            await self.database.run(self._transactions.top_up, caller, self.clock())
        )

    async def leaderboard(self, guild: int) -> list[tuple[Person, int]]:
        return await self.database.read(wallets.leaderboard, guild)

    async def settings(self, guild: int, user: UserId) -> Settings:
        return await self.database.read(settings.load, guild, user)

    async def settings_of(self, guild: int, users: Sequence[UserId]) -> dict[UserId, Settings]:
        return await self.database.read(settings.load_each, guild, users)

    async def save_settings(self, guild: int, user: UserId, chosen: Settings) -> None:
        await self.database.write(settings.save, guild, user, chosen)

    async def own_language(self, caller: Caller, locale: str) -> str:
        """For what the caller alone sees. `locale` is that of their Discord, if we have it."""
        chosen = await self.settings(caller.guild, caller.user)
        if chosen.locale != locale:
            await self.database.write_unflushed(
                languages.note_locale, caller.guild, caller.user, locale
            )
        return chosen.language or locale or await self.public_language(caller)

    async def public_language(self, caller: Caller) -> str:
        return await self.database.read(languages.in_public, caller)

    async def channel_language(self, guild: int, channel: int, otherwise: str) -> str:
        return await self.database.read(languages.of_channel, guild, channel, otherwise)

    async def screen(self, channel: int) -> str | None:
        return await self.database.read(store.screen, channel)

    async def save_screens(self, screens: list[SavedScreen]) -> None:
        """If a power cut takes them, the tables are just published again."""
        await self.database.write_unflushed(store.save_screens, screens)

    async def dm_channel(self, user: UserId) -> int:
        return await self.database.read(dm_channels.load, user)

    async def save_dm_channel(self, user: UserId, channel: int) -> None:
        await self.database.write_unflushed(dm_channels.save, user, channel, self.clock())

    async def note_departure(self, guild: int) -> None:
        await self.database.write(privacy.note_departure, guild, self.clock())

    async def note_return(self, guild: int) -> None:
        await self.database.write(privacy.note_return, guild)

    async def remove_if_closed(self, channel: int, revision: int) -> bool:
        """Delete a table that closed at `revision`, unless another has opened since."""
        return await self.database.run(self._transactions.remove_if_closed, channel, revision)

    async def move(self, caller: Caller, thread: int) -> TableView:
        """Take the caller's table whole to a thread that has none."""
        outcome = await self.database.run(self._transactions.move, caller, thread, self.clock())
        self._clocks.set(caller.channel, None)
        self._follow_up(outcome)
        return outcome.table

    async def tables_of(self, user: UserId) -> list[TableView]:
        """Those where they sit."""
        seen = []
        for channel in await self.database.read(privacy.visited, user):
            with suppress(Refused):  # a damaged one has been set aside
                seen.append(await self.look(channel))
        return [
            each for each in seen if each and user in each.seats and self.config.serves(each.guild)
        ]

    async def abandon(self, channel: int) -> None:
        night = await self.database.run(self._transactions.abandon, channel, self.clock())
        self._clocks.set(channel, None)
        if night:
            self.on_night(night)

    async def together(self, work: Callable[[Batch], T]) -> T:
        """For the club, whose work spans tables."""
        done, outcomes = await self.database.run(self._transactions.together, work, self.clock())
        self._announce(outcomes)
        return done

    async def forget(self, user: UserId) -> bool:
        """Whether it is done, and not waiting for a hand to end."""
        self._announce(await self.database.run(self._transactions.forget, user, self.clock()))
        return user not in await self.database.read(privacy.being_forgotten)

    async def sweep(self, guilds: Collection[int]) -> None:
        await self.database.write(privacy.sweep, guilds, self.config.serves, self.clock())
        await self._finish_forgetting()
        await asyncio.to_thread(backups.keep_daily, self.config, self.clock())

    async def start_clocks(self) -> list[int]:
        """Gives the channels that are behind their tables, those with the least time first."""
        await self._heartbeat.start(await self.database.read(uptime.load))
        statuses = await self.database.read(store.statuses)
        ours = [each for each in statuses if self.config.serves(each.guild)]
        self._clocks.start(ours)
        return [each.channel for each in ours if each.unpublished]

    def stop_clocks(self) -> None:
        self._clocks.stop()

    def note_shown(self, channel: int, revision: int) -> None:
        """Those asked have that revision's question and their hands, or never can have."""
        self._clocks.note_shown(channel, revision)

    def close(self) -> None:
        self.stop_clocks()
        for task in self._tasks:
            task.cancel()
        self.coach.close()
        self._searches.close()
        self.database.close()

    async def _save_uptime(self, span: Span) -> bool:
        try:
            await self.database.write_unflushed(uptime.save, span)
        except Unsaved:
            return False
        return True

    async def _wake(self, channel: int, stoppages: list[Span], now: float) -> None:
        try:
            outcome = await self.database.run(self._transactions.wake, channel, stoppages, now)
        except Unsaved:
            self._clocks.set(channel, self.clock() + RETRY_SECONDS)
        else:
            self._announce([outcome] if outcome else [])

    async def _play_found(self, channel: int, search: Search, move: Move | None) -> None:
        outcome = await self.database.run(
            self._transactions.play_found, channel, search, move, self.clock()
        )
        if outcome and outcome.search:  # a run of computers' moves is shown as one
            self._follow_up(outcome)
        elif outcome:
            self._announce([outcome])

    async def _finish_forgetting(self) -> None:
        self._announce(await self.database.run(self._transactions.finish_forgetting, self.clock()))

    async def _show_wallets(self, channels: Sequence[int]) -> None:
        self._announce(
            await self.database.run(self._transactions.show_wallets, channels, self.clock())
        )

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
        if outcome.table.night and not outcome.table.has_hand_in_play:
            self.on_night(outcome.table.night)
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
