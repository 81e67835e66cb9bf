"""Work on several tables, which commits as one."""

import logging

import msgspec

from bot.config import Config
from bot.storage import tables as store
from bot.storage import wallets
from bot.storage.database import Db
from bot.storage.records.table import Table
from bot.tables import dispatch, hosting
from bot.tables.change import Change
from bot.tables.stage import stage_of

log = logging.getLogger(__name__)

DAMAGE = (msgspec.DecodeError, UnicodeDecodeError)


def set_aside(db: Db, channel: int, now: float) -> None:
    # The error itself may quote a hidden card.
    log.error("The table in channel %s will not load. It is kept in `damaged`.", channel)
    wallets.return_stakes(db, channel, now)
    store.set_aside(db, channel, now)


class Batch:
    def __init__(self, db: Db, config: Config, now: float) -> None:
        self.db, self.config, self.now = db, config, now
        self.changes: dict[int, Change] = {}  # by channel; each is settled and saved at the end

    def look(self, channel: int) -> Table | None:
        if change := self.changes.get(channel):
            return change.table
        try:
            if table := store.load(self.db, channel):
                stage_of(table)
        except DAMAGE:
            set_aside(self.db, channel, self.now)
            return None
        return table

    def change(self, table: Table) -> Change:
        if table.channel not in self.changes:
            self.changes[table.channel] = Change(self.db, self.config, table, self.now)
        return self.changes[table.channel]

    def new_table(self, guild: int, channel: int) -> Change:
        """In place of any that is there."""
        if (old := self.look(channel)) and old.match:
            dispatch.abandon(self.change(old))
        self.changes.pop(channel, None)
        return self.change(hosting.blank_table(guild, channel, old))
