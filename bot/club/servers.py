"""A server's own settings."""

from msgspec import Struct
from msgspec.structs import replace

from bot.storage import servers
from bot.storage.database import Db
from bot.storage.records.server import ServerSettings as ServerSettings
from bot.tables.database_thread import DatabaseThread
from cards import IllegalMove
from cards.pace import Speed
from cards.text import Text

MOST_CHANNELS = 25


class Changes(Struct, frozen=True):
    """Whatever is left out stays as it is."""

    speed: Speed | None = None
    turn_seconds: int | None = None
    turn_off: tuple[str, ...] = ()
    turn_on: tuple[str, ...] = ()
    allow_channel: int = 0
    drop_channel: int = 0
    all_channels: bool = False
    language: str | None = None


class Servers:
    def __init__(self, database: DatabaseThread) -> None:
        self._database = database

    async def change(self, guild: int, changes: Changes) -> ServerSettings:
        return await self._database.write(_change, guild, changes)

    async def new_season(self, guild: int, after: int) -> ServerSettings:
        """Ratings are kept by season, so those of the last are archived as they stand."""
        return await self._database.write(_new_season, guild, after)


def _change(db: Db, guild: int, changes: Changes) -> ServerSettings:
    old = servers.load(db, guild)
    new = replace(
        old,
        speed=changes.speed or old.speed,
        turn_seconds=old.turn_seconds if changes.turn_seconds is None else changes.turn_seconds,
        games_off=old.games_off.union(changes.turn_off).difference(changes.turn_on),
        language=old.language if changes.language is None else changes.language,
        channels=_channels(old.channels, changes),
    )
    if new != old:
        servers.save(db, guild, new)
    return new


def _channels(allowed: tuple[int, ...], changes: Changes) -> tuple[int, ...]:
    kept = () if changes.all_channels else allowed
    channels = tuple(filter(None, dict.fromkeys([*kept, changes.allow_channel])))
    if len(channels) > MOST_CHANNELS:
        raise IllegalMove(Text("The list can have {most} channels at most.", most=MOST_CHANNELS))
    if not changes.drop_channel:
        return channels
    if changes.drop_channel not in channels:
        raise IllegalMove(Text("That channel is not on the list. `allow_channel` adds to it."))
    if len(channels) == 1:
        raise IllegalMove(
            Text("That is the last channel on the list. Allow another, or use `all_channels`.")
        )
    return tuple(each for each in channels if each != changes.drop_channel)


def _new_season(db: Db, guild: int, after: int) -> ServerSettings:
    old = servers.load(db, guild)
    if old.season != after:
        raise IllegalMove(Text("Season {number} has begun already.", number=old.season))
    servers.save(db, guild, new := replace(old, season=after + 1))
    return new
