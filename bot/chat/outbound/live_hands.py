"""Each player's one live hand: the DM at first, then whichever they last opened or pressed."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

import discord

from bot.chat.failures import CALL_FAILED, may_pass
from bot.chat.message import Message
from bot.chat.outbound import dm_hand, hand_message
from bot.chat.outbound.hand_message import NO_OVERLAY, Dm, Overlay
from bot.chat.outbound.posted import OWED, RETIRED, Screen, Screens, SentHand
from bot.chat.reply import Reply, Sent
from bot.display.language import Language
from bot.display.reader import Reader
from bot.tables.service import Settings, TableService, TableView, UserId
from cards.text import Text

TOKEN_SECONDS = 14 * 60  # a minute short of Discord's limit, which leaves time to retire it
MOST_KEPT = 2000  # of open My hands, and of overlays

_MOVED = Text("Your hand is now under My hand.")
_PUT_AWAY = Text("This hand is no longer kept up to date.")
_OVER = Text("This hand is over.")

Key = tuple[int, UserId]  # a channel and a player


@dataclass(slots=True)
class _MyHand:
    """A private message in the channel, which only its interaction's token can edit."""

    sent: Sent
    lapse: asyncio.TimerHandle
    may_upload: bool
    key: str  # of what it shows
    files: str


class LiveHands:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        screens: Screens,
        language: Language,
        on_change: Callable[[int], None],
    ) -> None:
        """`on_change` is told of a channel whose hands need another look."""
        self._client, self._tables, self._screens = client, tables, screens
        self._language, self._on_change = language, on_change
        self._my_hands: OrderedDict[Key, _MyHand] = OrderedDict()
        self._spent: dict[int, list[tuple[UserId, Sent]]] = {}  # My hands to retire, by channel
        self._overlays: OrderedDict[Key, tuple[int, Overlay]] = OrderedDict()
        self._writing: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    def has_my_hand(self, channel: int, user: UserId) -> bool:
        return (channel, user) in self._my_hands

    async def is_in_dm(self, table: TableView, user: UserId) -> bool:
        """Whether a DM is, or would be, their live hand."""
        sent = self._screens.of(table).sent_hands.get(user)
        if self.has_my_hand(table.channel, user) or (sent and sent.refused_at):
            return False
        return (await self._tables.settings(table.guild, user)).dms

    async def show(self, reply: Reply, table: TableView, overlay: Overlay = NO_OVERLAY) -> None:
        """Answer with their hand, where they are looking. It is live there from now on."""
        key, screen = (table.channel, reply.user), self._screens.of(table)
        async with self._lock(key):
            self._note_deal(table, screen)
            self._overlays.pop(key, None)
            if overlay != NO_OVERLAY:
                self._overlays[key] = (table.hand(reply.user).revision, overlay)
            if len(self._overlays) > MOST_KEPT:
                self._overlays.popitem(last=False)
            settings = await self._tables.settings(table.guild, reply.user)
            message = self._render(table, reply.user, settings, in_dm=reply.in_dm)
            if reply.in_dm:
                await self._answer_in_dm(reply, screen, message)
            else:
                await self._answer_in_channel(reply, message)
        # The other place may have to be retired, or the table have moved on meanwhile.
        sent = screen.sent_hands.get(reply.user)
        has_dm = sent and sent.message and sent.digest != RETIRED
        if reply.in_dm or has_dm or self._screens.has_moved_past(table):
            self._on_change(table.channel)

    def concerned(self, table: TableView) -> list[UserId]:
        """Those who have a live hand or are due one. It spares rendering after a face-up move."""
        screen = self._screens.of(table)
        dealt_anew = self._note_deal(table, screen)
        users = []
        for user, sent in screen.sent_hands.items():
            worth_a_look = user in dealt_anew or table.may_have_secrets(user)
            if (
                not sent.digest
                and worth_a_look
                and not table.is_over
                and table.hand(user).has_secrets
            ):
                sent.digest = OWED
            if sent.digest or (table.channel, user) in self._my_hands:
                users.append(user)
        return users

    def has_work(self, table: TableView) -> bool:
        concerned = self.concerned(table)
        return bool(concerned or self._screens.of(table).spent_dms or table.channel in self._spent)

    async def update(self, table: TableView) -> None:
        """Raises a failure that may pass, once everything else has been tried."""
        users = self.concerned(table)
        settings = await self._tables.settings_of(table.guild, users) if users else {}
        each = [self._update_one(table, user, settings[user]) for user in users]
        errors = [error for error in await asyncio.gather(*each, return_exceptions=True) if error]
        await self._retire_spent(table)
        if errors:
            raise errors[0]

    def close(self) -> None:
        for mine in self._my_hands.values():
            mine.lapse.cancel()

    def _note_deal(self, table: TableView, screen: Screen) -> list[UserId]:
        """A deal, or leaving, spends a player's DM. Gives those for whom the deal is new."""
        for user in screen.sent_hands.keys() - table.seats.keys():
            screen.spend_dm(user, screen.sent_hands.pop(user))
            self._let_go((table.channel, user))
        dealt_anew = []
        for user in table.seats:
            sent = screen.sent_hands.setdefault(user, SentHand())
            if sent.deal < table.deal_revision:
                screen.spend_dm(user, sent)
                sent.deal = table.deal_revision
                dealt_anew.append(user)
        return dealt_anew

    async def _answer_in_dm(self, reply: Reply, screen: Screen, message: Message) -> None:
        sent = screen.sent_hands[reply.user]
        if sent.message != reply.pressed:
            screen.spend_dm(reply.user, sent)
        screen.spent_dms = tuple(each for each in screen.spent_dms if each[2] != reply.pressed)
        sent.channel, sent.message, sent.refused_at = (
            reply.interaction.channel_id or 0,
            reply.pressed,
            0,
        )
        self._let_go((reply.channel, reply.user))
        shown = await reply.update(message.replacing(sent.files), late=True)
        sent.digest = message.key if shown else OWED
        sent.files = message.files_key if shown and reply.may_upload else ""

    async def _answer_in_channel(self, reply: Reply, message: Message) -> None:
        key = (reply.channel, reply.user)
        old = self._my_hands.get(key)
        in_place = old.files if old and old.sent.id == reply.pressed else ""
        if not (sent := await reply.in_place(message.replacing(in_place))):
            return
        if old := self._my_hands.pop(key, None):
            old.lapse.cancel()
        lapse = asyncio.get_running_loop().call_later(TOKEN_SECONDS, self._lapse, key)
        files = message.files_key if reply.may_upload else ""
        self._my_hands[key] = _MyHand(sent, lapse, reply.may_upload, message.key, files)
        if len(self._my_hands) > MOST_KEPT:
            self._lapse(next(iter(self._my_hands)))
        if old and old.sent.id != sent.id:  # it would go stale, and push the table up the screen
            with suppress(*CALL_FAILED):
                await old.sent.delete()

    async def _update_one(self, table: TableView, user: UserId, settings: Settings) -> None:
        key, screen = (table.channel, user), self._screens.of(table)
        async with self._lock(key):
            sent = screen.sent_hands.get(user)
            if not sent or self._screens.has_moved_past(table):  # a later pass follows
                return
            sent.wanted = settings.dms
            if mine := self._my_hands.get(key):
                await self._edit_my_hand(
                    key, mine, self._render(table, user, settings, in_dm=False)
                )
            if key in self._my_hands or not settings.dms:
                await self._retire_dm(table, user, sent, _MOVED if settings.dms else _PUT_AWAY)
            elif sent.digest:
                message = self._render(table, user, settings, in_dm=True)
                if (shown := message.key) != sent.digest or sent.refused_at:
                    await dm_hand.deliver(
                        self._client, table, user, sent, message, self._tables.clock()
                    )
                    sent.digest = shown

    async def _edit_my_hand(self, key: Key, mine: _MyHand, message: Message) -> None:
        if (shown := message.key) == mine.key:
            return
        edit = message.replacing(mine.files) if mine.may_upload else message.without_files()
        try:
            await mine.sent.edit(**edit.to_edit())
        except CALL_FAILED as error:
            if may_pass(error):
                raise
            mine.lapse.cancel()
            self._my_hands.pop(key, None)
        else:
            mine.key, mine.files = shown, edit.files_key

    async def _retire_dm(self, table: TableView, user: UserId, sent: SentHand, why: Text) -> None:
        """The message is remembered, so that it can be live again."""
        if sent.message and sent.digest != RETIRED:
            words = hand_message.retired(self._reader(table), table, user, why, self._dm(table))
            await dm_hand.retire(self._client, sent.channel, sent.message, words)
            sent.digest, sent.files = RETIRED, ""

    async def _retire_spent(self, table: TableView) -> None:
        screen, reader = self._screens.of(table), self._reader(table)
        for user, sent in self._spent.pop(table.channel, ()):
            mine = self._my_hands.get((table.channel, user))
            if not mine or mine.sent.id != sent.id:
                with suppress(*CALL_FAILED):
                    words = hand_message.retired(reader, table, user, _PUT_AWAY, None)
                    await sent.edit(**words.to_edit())
        while screen.spent_dms:
            spent = user, channel, message = screen.spent_dms[0]
            words = hand_message.retired(reader, table, user, _OVER, self._dm(table))
            await dm_hand.retire(self._client, channel, message, words)
            screen.spent_dms = tuple(each for each in screen.spent_dms if each != spent)

    def _lapse(self, key: Key) -> None:
        self._let_go(key)
        self._on_change(key[0])

    def _let_go(self, key: Key) -> None:
        if mine := self._my_hands.pop(key, None):
            mine.lapse.cancel()
            self._spent.setdefault(key[0], []).append((key[1], mine.sent))

    def _render(
        self, table: TableView, user: UserId, settings: Settings, *, in_dm: bool
    ) -> Message:
        key = (table.channel, user)
        since, overlay = self._overlays.get(key, (0, NO_OVERLAY))
        if since != table.hand(user).revision:
            self._overlays.pop(key, None)
            overlay = NO_OVERLAY
        dm = self._dm(table) if in_dm else None
        return hand_message.live(self._reader(table), table, user, settings, overlay, dm)

    def _dm(self, table: TableView) -> Dm:
        guild = self._client.get_guild(table.guild)
        return Dm(guild.name if guild else "", self._tables.config.hears_dms)

    def _reader(self, table: TableView) -> Reader:
        return Reader(self._language, table.people)

    def _lock(self, key: Key) -> asyncio.Lock:
        """So that an older edit never lands on a newer one."""
        return self._writing.setdefault(key, asyncio.Lock())
