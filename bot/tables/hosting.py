"""Opening, locking, handing over and closing a table."""

from contextlib import suppress

import msgspec

from bot.config import Config
from bot.storage import tables as store
from bot.storage.database import Db
from bot.storage.records.actions import Caller
from bot.storage.records.people import UserId
from bot.storage.records.table import CALLER, Table
from bot.tables import freeplay
from bot.tables.change import Change
from bot.tables.match.pace import pace_of
from bot.tables.seating import require_standing
from bot.tables.stage import FREE, free_state, saved
from cards import IllegalMove
from cards.catalogue import GAMES
from cards.fair import Shuffler
from cards.free.game import Rules
from cards.seats import NO_SEAT
from cards.wording import counted, joined, who


def new_table(db: Db, config: Config, caller: Caller, closed: Table | None, now: float) -> Table:
    if not closed and store.count(db, caller.guild) >= config.max_tables:
        _make_room(db, config, caller.guild, now)
    free = saved(FREE.start(Rules(), (), Shuffler()).state)
    # The count goes on from a table that the channel may still be showing.
    return Table(caller.channel, caller.guild, free, revision=closed.revision if closed else 0)


def _make_room(db: Db, config: Config, guild: int, now: float) -> None:
    """Put away one abandoned table on which nothing would be lost."""
    abandoned = pace_of(config).abandoned
    idle = store.longest_idle(db, guild, 25)
    for channel, touched_at in idle:
        with suppress(msgspec.DecodeError):  # it is set aside when its own channel next uses it
            table = store.load(db, channel) if now - touched_at > abandoned else None
            free = free_state(table) if table and not table.match else None
            if (
                free
                and FREE.deck_count(free) == 1
                and not (FREE.is_dealt(free) or FREE.has_scores(free))
            ):
                store.remove(db, channel)
                return
    raise IllegalMove(
        f"This server has {counted(config.max_tables, 'table')} open, which is the limit. "
        f"Use `/table close` at one of them, such as <#{idle[0][0]}>."
    )


def make_host(change: Change, user: UserId) -> None:
    require_standing(change)
    if not (seat := change.table.seat_of(user)):
        raise IllegalMove("The host must be seated. Ask them to `/join` first.")
    if seat == change.table.host:
        raise IllegalMove(f"{who(seat)} is the host already.")
    change.need_host(f"make {who(seat)} the host")
    change.table.host = seat
    change.say(f"{who(seat)} is now the host.")


def lock(change: Change, locked: bool | None) -> None:
    require_standing(change)
    locked = not change.table.locked if locked is None else locked
    change.need_host("lock the table" if locked else "unlock the table")
    change.table.locked = locked
    done = "locks the table: joining needs the host's yes" if locked else "unlocks the table"
    change.say(f"{who(CALLER)} {done}.")


def close(change: Change) -> None:
    table = change.table
    if table.host:
        require_standing(change)
    decider = change.person if change.in_charge or not table.host else table.person(table.host)
    change.need([decider], f"close the table, which loses {_losses(change)}")
    table.closing = True
    when = " when this hand ends" if change.stage.must_finish else ""
    change.say(f"{who(CALLER)} closes the table{when}.", kept=True)


def _losses(change: Change) -> str:
    free, match = freeplay.state_of(change), change.table.match
    losses = [
        f"the game of {GAMES[match.game].title}" if match else "",
        counted(FREE.deck_count(free), "deck"),
        counted(FREE.hand_count(free), "hand") if FREE.is_dealt(free) else "",
        "the scores" if FREE.has_scores(free) else "",
        "the history",
    ]
    return joined(filter(None, losses))


def clear_away(change: Change) -> None:
    """Close a table that is closing, or that everyone has left with nothing worth keeping."""
    table = change.table
    if table.match:
        return
    if table.closing or not (table.people() or FREE.deck_count(freeplay.state_of(change)) > 1):
        table.closed, table.players, table.host, table.requests = True, {}, NO_SEAT, []
        change.freed_a_seat = True
