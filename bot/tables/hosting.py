"""Opening, locking, handing over and closing a table."""

from contextlib import suppress

import msgspec

from bot.config import Config
from bot.storage import servers
from bot.storage import tables as store
from bot.storage.database import Db
from bot.storage.records.actions import Caller
from bot.storage.records.people import UserId
from bot.storage.records.table import Table
from bot.tables import freeplay, languages, server_rules
from bot.tables.change import Change
from bot.tables.match import stopping
from bot.tables.seating import require_standing
from bot.tables.stage import FREE, free_state, saved
from cards import IllegalMove
from cards.catalogue import GAMES
from cards.fair import Shuffler
from cards.free.game import Rules
from cards.pace import Pace
from cards.seats import NO_SEAT
from cards.text import Text, joined, verbatim, who


def new_table(db: Db, config: Config, caller: Caller, closed: Table | None, now: float) -> Table:
    server_rules.check_channel(servers.load(db, caller.guild), caller)
    if not closed and store.count(db, caller.guild) >= config.max_tables:
        _make_room(db, config, caller.guild, now)
    table = blank_table(caller.guild, caller.channel, closed)
    table.opened_in = languages.to_open_in(db, caller)
    return table


def blank_table(guild: int, channel: int, old: Table | None) -> Table:
    free = saved(FREE.start(Rules(), (), Shuffler()).state)
    # The count goes on from a table that the channel may still be showing.
    return Table(channel, guild, free, revision=old.revision if old else 0)


def _make_room(db: Db, config: Config, guild: int, now: float) -> None:
    """Put away one abandoned table on which nothing would be lost."""
    abandoned = Pace().abandoned
    idle = store.longest_idle(db, guild, 25)
    for channel, touched_at in idle:
        with suppress(msgspec.DecodeError):  # it is set aside when its own channel next uses it
            table = store.load(db, channel) if now - touched_at > abandoned else None
            if table and not (table.match or table.night or _has_belongings(table)):
                store.remove(db, channel)
                return
    raise IllegalMove(
        Text.plural(
            "This server has {count} table open, which is the limit. "
            "Use `/table close` at one of them, such as {channel}.",
            "This server has {count} tables open, which is the limit. "
            "Use `/table close` at one of them, such as {channel}.",
            config.max_tables,
            channel=verbatim(f"<#{idle[0][0]}>"),
        )
    )


def _has_belongings(table: Table) -> bool:
    return freeplay.worth_keeping(table) or FREE.is_dealt(free_state(table))


def make_host(change: Change, user: UserId) -> None:
    require_standing(change)
    if not (seat := change.table.seat_of(user)):
        raise IllegalMove(Text("The host must be seated. Ask them to `/join` first."))
    if seat == change.table.host:
        raise IllegalMove(Text("{player} is the host already.", player=who(seat)))
    change.need_host(
        Text("{player} wants to make {other} the host.", player=change.caller_name, other=who(seat))
    )
    change.table.host = seat
    change.say(Text("{player} is now the host.", player=who(seat)))


def lock(change: Change, locked: bool | None) -> None:
    require_standing(change)
    locked = not change.table.locked if locked is None else locked
    player = change.caller_name
    if locked:
        change.need_host(Text("{player} wants to lock the table.", player=player))
        change.say(Text("{player} locks the table: joining needs the host's yes.", player=player))
    else:
        change.need_host(Text("{player} wants to unlock the table.", player=player))
        change.say(Text("{player} unlocks the table.", player=player))
    change.table.locked = locked


def set_language(change: Change, code: str) -> None:
    require_standing(change)
    change.need_host(
        Text("{player} wants to change the table's language.", player=change.caller_name)
    )
    change.table.language = code
    change.say(Text("{player} changes the table's language.", player=change.caller_name))
    change.summon()


def close(change: Change) -> None:
    table = change.table
    if table.host:
        require_standing(change)
    player, losses = change.caller_name, _losses(change)
    wish = Text("{player} wants to close the table, which loses {all}.", player=player, all=losses)
    if change.in_charge or not table.host:
        change.need([change.person], wish)  # to confirm
    change.need_host(wish)
    table.closing = True
    stopping.note_who_ends(change)
    if change.stage.must_finish:
        closes = Text("{player} closes the table when this hand ends.", player=player)
    else:
        closes = Text("{player} closes the table.", player=player)
    change.say(closes, kept=True)


def _losses(change: Change) -> Text:
    free, match, losses = freeplay.state_of(change), change.table.match, []
    if match:
        losses.append(Text("the game of {game}", game=GAMES[match.game].title))
    losses.append(Text.plural("{count} deck", "{count} decks", FREE.deck_count(free)))
    if FREE.is_dealt(free):
        losses.append(Text.plural("{count} hand", "{count} hands", FREE.hand_count(free)))
    if FREE.has_scores(free):
        losses.append(Text("the scores"))
    return joined([*losses, Text("the history")])


def clear_away(change: Change) -> None:
    """Close a table that is closing, or that everyone has left with nothing worth keeping."""
    table = change.table
    if table.match or table.night:
        return
    if table.closing or not (table.people() or table.last_game or freeplay.worth_keeping(table)):
        table.last_game = None
        table.closed, table.players, table.host, table.requests = True, {}, NO_SEAT, []
        change.freed_a_seat = True
