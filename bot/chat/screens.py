"""What Discord is showing of each table. It is saved, so that a restart knows what is owed."""

import asyncio
import logging
from contextlib import suppress

import discord
import msgspec
from msgspec import Struct

from bot.chat import permissions
from bot.tables import store
from bot.tables.manager import Manager, Unsaved
from bot.tables.sight import Sight

log = logging.getLogger(__name__)

SOON_SECONDS = 0.1


class Letter(Struct, array_like=True, gc=False):
    """One player's DM for the current deal."""

    deal: int = 0
    digest: str = ""  # of the hand last delivered; empty for no hand
    channel: int = 0
    message: int = 0
    refused_at: float = 0
    wanted: bool = True  # by the player's settings


class Screen(Struct, omit_defaults=True):
    table: str
    message: int = 0
    posts: int = 0
    posted: int = 0  # the table's revision when the message was posted
    posted_at: float = 0
    shown: int = 0  # the revision on it now
    finished: int = 0  # the revision whose notices, requests and reactions are all in place
    delivered: int = 0  # the revision whose hands have all gone out
    noticed: int = 0  # the last notice posted
    latest: int = 0  # the newest revision heard of
    replaced: tuple[int, int] = (0, 0)  # the message before this one, and the revision on it
    no_uploads_until: float = 0  # a server can have them limited, whatever the permissions say
    redraw: bool = False  # though the table has not changed
    repost: bool = False
    unsure: bool = False  # a message may have been posted without our hearing of it
    buried: int = 0  # under how many of the bot's answers
    litter: tuple[int, ...] = ()  # messages to delete
    requests: dict[int, tuple[int, str]] = {}  # each one's message and what it says
    letters: dict[int, Letter] = {}
    offered: str = ""  # the reactions placed
    left_over: tuple[tuple[int, str], ...] = ()  # players' reactions that could not be cleared
    deaf_until: dict[int, float] = {}  # when each player's reactions begin to count
    hints: tuple[tuple[int, int], ...] = ()  # who gave some other emoji, and on which message
    granted: int = permissions.INVITED.value
    thread: bool = False
    blocked: bool = False  # Discord refuses us here, until someone next uses the bot

    def lacks(self, needed: tuple[str, ...]) -> str:
        return permissions.lacking(discord.Permissions(self.granted), needed)

    @property
    def outline(self) -> tuple[object, ...]:
        """Which messages there are, whatever they say."""
        return self.message, self.noticed, tuple(self.requests), self.blocked

    @property
    def can_post(self) -> bool:
        return not self.blocked and not self.lacks(permissions.for_posting(thread=self.thread))

    def may_upload(self, now: float) -> bool:
        return now >= self.no_uploads_until and not self.lacks(permissions.FOR_PICTURES)

    def note_permissions(self, interaction: discord.Interaction) -> None:
        self.granted, self.blocked = interaction.app_permissions.value, False
        self.thread = isinstance(interaction.channel, discord.Thread)


class Screens:
    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._screens: dict[int, Screen] = {}
        self._unsaved: set[int] = set()
        self._saving: asyncio.Task[None] | None = None

    async def load(self, channel: int) -> Screen | None:
        """Call this before `of`, which does not wait."""
        if channel not in self._screens and (
            data := await self._manager.read(store.screen, channel)
        ):
            try:
                screen = msgspec.json.decode(data, type=Screen)
            except msgspec.DecodeError:
                log.warning("Channel %s gets a new table message: the record is damaged.", channel)
            else:
                screen.unsure = True
                self._screens.setdefault(channel, screen)
        return self._screens.get(channel)

    def of(self, sight: Sight) -> Screen:
        old = self._screens.get(sight.channel)
        if old and old.table == sight.id:
            old.latest = max(old.latest, sight.revision)
            return old
        screen = self._screens[sight.channel] = Screen(sight.id, latest=sight.revision)
        if old:
            stale = (old.message, *(message for message, _ in old.requests.values()))
            screen.litter = (*old.litter, *filter(None, stale))
        return screen

    def has_moved_past(self, sight: Sight) -> bool:
        screen = self._screens.get(sight.channel)
        return bool(screen and screen.latest > sight.revision)

    async def save(self, *channels: int) -> None:
        """Save these now, with any others that are waiting."""
        owed, self._unsaved = {*channels, *self._unsaved}, set()
        rows = [
            (
                channel,
                min(each.finished, each.delivered),
                each.noticed,
                msgspec.json.encode(each).decode(),
            )
            for channel in owed
            if (each := self._screens.get(channel))
        ]
        if rows:
            with suppress(Unsaved):  # it is logged, and the copy in memory serves meanwhile
                await self._manager.save_screens(rows)

    def save_soon(self, channel: int) -> None:
        """For a change whose loss would cost only a redraw. Many then share one commit."""
        if not self._unsaved:
            asyncio.get_running_loop().call_later(SOON_SECONDS, self._start_saving)
        self._unsaved.add(channel)

    def close(self) -> None:
        self._screens.clear()

    def _start_saving(self) -> None:
        self._saving = asyncio.create_task(self.save())

    def drop(self, channel: int) -> None:
        self._screens.pop(channel, None)
