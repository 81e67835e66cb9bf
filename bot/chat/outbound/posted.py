"""What Discord is showing of each table. It is saved, so that a restart knows what is owed."""

import asyncio
import logging
from contextlib import suppress
from functools import lru_cache

import discord
import msgspec
from msgspec import Struct, field

from bot.chat import permissions
from bot.chat.outbound.threads import can_have_threads
from bot.tables.service import SavedScreen, TableService, TableView, Unsaved, UserId
from cards.text import Text

log = logging.getLogger(__name__)

SOON_SECONDS = 0.1
MOST_SPENT_DMS = 24  # under load older ones keep their buttons, which are refused as stale
# In place of a hand's digest, so that they match none.
OWED, RETIRED = "owed", "retired"


class TableMessage(Struct, omit_defaults=True):
    """The one live message that shows the table."""

    id: int = 0
    posts: int = 0
    posted: int = 0  # the table's revision when it was posted
    posted_at: float = 0
    shown: int = 0  # the revision on it now
    replaced: tuple[int, int] = (0, 0)  # the message before this one, and the revision on it
    redraw: bool = False  # though the table has not changed
    repost: bool = False
    unsure: bool = False  # a newer one may have been posted without our hearing of it
    buried: int = 0  # under how many of the bot's answers
    files: str = ""  # the key of those on it
    offered: str = ""  # the reactions placed
    left_over: tuple[tuple[UserId, str], ...] = ()  # players' reactions that could not be cleared
    deaf_until: dict[UserId, float] = {}  # when each player's reactions begin to count


class RequestMessage(Struct, array_like=True):
    """The message that asks for a request's yes."""

    id: int = 0
    words: str = ""
    pinged: tuple[UserId, ...] = ()


class SentHand(Struct, array_like=True, gc=False):
    """One player's DM for the current deal."""

    deal: int = 0
    digest: str = ""  # of the message as it was last delivered; empty for no hand
    channel: int = 0
    message: int = 0
    refused_at: float = 0
    wanted: bool = True  # by the player's settings
    files: str = ""  # the key of those on the message
    revision: int = 0  # of the table, when the message was last true
    put_off: bool = False  # what was refused is the opening of any DM, for a while
    called: int = 0  # the revision of the last call that a slow game made to its player
    told: int = 0  # and of the last that a DM or a ping has passed on

    @property
    def is_live(self) -> bool:
        return bool(self.message) and self.digest != RETIRED


@lru_cache(maxsize=64)  # asked several times at each redraw, of few different values
def _lacking(granted: int, needed: tuple[str, ...]) -> Text:
    return permissions.lacking(discord.Permissions(granted), needed)


class Access(Struct, omit_defaults=True):
    """What Discord lets the bot do in a channel."""

    granted: int = permissions.INVITED.value
    thread: bool = False
    takes_threads: bool = False
    blocked: bool = False  # Discord refuses us here, until someone next uses the bot
    no_uploads_until: float = 0  # a server can have them limited, whatever the permissions say

    def lacks(self, needed: tuple[str, ...]) -> Text:
        return _lacking(self.granted, needed)

    @property
    def can_post(self) -> bool:
        return not self.blocked and not self.lacks(permissions.for_posting(thread=self.thread))

    def may_upload(self, now: float) -> bool:
        return now >= self.no_uploads_until and not self.lacks(permissions.FOR_PICTURES)

    def note_permissions(self, interaction: discord.Interaction) -> None:
        self.granted, self.blocked = interaction.app_permissions.value, False
        self.thread = isinstance(interaction.channel, discord.Thread)
        self.takes_threads = can_have_threads(interaction.channel)


class Screen(Struct, omit_defaults=True):
    """All the messages of one table, and how far they have caught up with it."""

    table: str
    message: TableMessage = field(default_factory=TableMessage)
    requests: dict[int, RequestMessage] = {}
    sent_hands: dict[UserId, SentHand] = field(default_factory=dict, name="letters")
    spent_dms: tuple[tuple[UserId, int, int], ...] = ()  # whose, channel and message: to be retired
    last_notice: int = field(default=0, name="noticed")  # that has been posted
    to_delete: tuple[int, ...] = field(default=(), name="litter")
    hints: tuple[tuple[UserId, int], ...] = ()  # who gave some other emoji, and on which message
    refusals_told: list[UserId] = []  # whose refused DMs the table has been redrawn for
    to_ping: tuple[UserId, ...] = ()  # who has been called, and cannot be told by DM
    access: Access = field(default_factory=Access)
    finished: int = 0  # the revision whose notices, requests and reactions are all in place
    delivered: int = 0  # the revision whose hands have all gone out
    served: int = 0  # the revision whose hands have gone to those who need them
    latest: int = 0  # the newest revision heard of

    @property
    def refused_dms(self) -> list[UserId]:
        return [user for user, sent in self.sent_hands.items() if sent.refused_at and sent.digest]

    @property
    def dm_outline(self) -> list[tuple[int, float]]:
        """Which DMs there are, whatever they say."""
        return [(sent.message, sent.refused_at) for sent in self.sent_hands.values()]

    def spend_dm(self, user: UserId, sent: SentHand) -> None:
        """That message is no longer their hand."""
        if sent.is_live:
            spent = (user, sent.channel, sent.message)
            self.spent_dms = (*self.spent_dms, spent)[-MOST_SPENT_DMS:]
        sent.message, sent.digest, sent.files = 0, "", ""

    @property
    def outline(self) -> tuple[object, ...]:
        """Which messages there are, whatever they say."""
        return self.message.id, self.last_notice, tuple(self.requests), self.access.blocked


class Screens:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._screens: dict[int, Screen] = {}
        self._unsaved: set[int] = set()
        self._saving: asyncio.Task[None] | None = None

    async def load(self, channel: int) -> Screen | None:
        """Call this before `of`, which does not wait."""
        if channel not in self._screens and (data := await self._tables.screen(channel)):
            try:
                screen = msgspec.json.decode(data, type=Screen)
            except msgspec.DecodeError:
                log.warning("Channel %s gets a new table message: the record is damaged.", channel)
            else:
                screen.message.unsure = True
                self._screens.setdefault(channel, screen)
        return self._screens.get(channel)

    def of(self, table: TableView) -> Screen:
        old = self._screens.get(table.channel)
        if old and old.table == table.id:
            old.latest = max(old.latest, table.revision)
            return old
        screen = self._screens[table.channel] = Screen(table.id, latest=table.revision)
        if old:
            stale = (old.message.id, *(request.id for request in old.requests.values()))
            screen.spent_dms = old.spent_dms
            for user in old.sent_hands:
                screen.spend_dm(user, old.sent_hands[user])
            screen.to_delete = (*old.to_delete, *filter(None, stale))
        return screen

    def move(self, channel: int, table: TableView) -> None:
        """The table has gone from `channel` to a thread, where it starts with no messages."""
        screen = self.of(table)
        screen.access.thread = True
        if old := self._screens.pop(channel, None):
            screen.access.granted, screen.spent_dms = old.access.granted, old.spent_dms
            for user, sent in old.sent_hands.items():
                screen.spend_dm(user, sent)

    def report(self, table: TableView) -> None:
        """Let the clock run for what is on show. A lasting refusal stops no clock."""
        if not (screen := self._screens.get(table.channel)):
            return
        drawn = screen.finished if table.requests else screen.message.shown
        if not screen.access.can_post:
            drawn = screen.latest
        self._tables.note_shown(table.channel, min(drawn, screen.served))

    def has_moved_past(self, table: TableView) -> bool:
        screen = self._screens.get(table.channel)
        return bool(screen and screen.latest > table.revision)

    async def save(self, *channels: int) -> None:
        """Save these now, with any others that are waiting."""
        owed, self._unsaved = {*channels, *self._unsaved}, set()
        rows = [
            SavedScreen(
                channel,
                published=min(screen.finished, screen.delivered),
                last_notice=screen.last_notice,
                data=msgspec.json.encode(screen).decode(),
            )
            for channel in owed
            if (screen := self._screens.get(channel))
        ]
        if rows:
            with suppress(Unsaved):  # it is logged, and the copy in memory serves meanwhile
                await self._tables.save_screens(rows)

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
