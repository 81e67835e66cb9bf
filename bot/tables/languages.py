"""Which language is spoken where, by its code."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from bot.storage import servers, settings
from bot.storage import tables as store
from bot.storage.database import Db
from bot.storage.records.actions import Caller
from bot.storage.records.people import UserId
from bot.storage.records.server import ServerSettings
from bot.storage.records.table import Table

ENGLISH = "en"


def to_open_in(db: Db, caller: Caller) -> str:
    """A server's locale is English unless somebody has changed it, so that one tells nothing."""
    if caller.server_locale not in ("", ENGLISH):
        return caller.server_locale
    return settings.load(db, caller.guild, caller.user).own_language or ENGLISH


def of_table(table: Table, server: ServerSettings) -> str:
    return table.language or server.language or table.opened_in


def of_channel(db: Db, guild: int, channel: int, otherwise: str) -> str:
    """That of its table, if it has one."""
    server = servers.load(db, guild)
    with suppress(msgspec.DecodeError, UnicodeDecodeError):  # it is set aside when it is next used
        if (table := store.load(db, channel)) and not table.closed:
            return of_table(table, server)
    return server.language or otherwise


def in_public(db: Db, caller: Caller) -> str:
    return of_channel(db, caller.guild, caller.channel, to_open_in(db, caller))


def note_locale(db: Db, guild: int, user: UserId, locale: str) -> None:
    """A DM is sent when its reader has done nothing, so their locale has to be remembered."""
    settings.save(db, guild, user, replace(settings.load(db, guild, user), locale=locale))
