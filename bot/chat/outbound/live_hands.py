"""Each player's one live hand: the DM at first, then whichever they last opened or pressed."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.message import Message
from bot.chat.outbound import hand_message
from bot.chat.outbound.dm_hand import Dms
from bot.chat.outbound.hand_message import NO_OVERLAY, Dm, Overlay
from bot.chat.outbound.my_hands import Key, MyHands
from bot.chat.outbound.pacer import Pacer, Urgency
from bot.chat.outbound.posted import OWED, RETIRED, Screen, Screens, SentHand
from bot.chat.reply import Reply
from bot.display.reader import Reader
from bot.tables.service import Settings, TableService, TableView, UserId
from cards.text import Text

MOST_OVERLAYS = 2000

_MOVED = Text("Your hand is now under My hand.")
_PUT_AWAY = Text("This hand is no longer kept up to date.")
_OVER = Text("This hand is over.")
LEFT = Text("You are no longer at that table.")


class LiveHands:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        screens: Screens,
        pacer: Pacer,
        on_change: Callable[[int], None],
    ) -> None:
        """`on_change` is told of a channel whose hands need another look."""
        self._client, self._tables, self._screens = client, tables, screens
        self._on_change = on_change
        self._pacer, self._dms = pacer, Dms(client, tables, pacer, on_change)
        self._my_hands = MyHands(on_change)
        self._overlays: OrderedDict[Key, tuple[int, Overlay]] = OrderedDict()
        self._writing: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    def has_my_hand(self, channel: int, user: UserId) -> bool:
        return (channel, user) in self._my_hands

    def any_my_hand(self, table: TableView) -> bool:
        return any(self.has_my_hand(table.channel, user) for user in table.seats)

    def awaits_a_dm(self, table: TableView) -> bool:
        """Whether someone has no hand to look at until their DM has been opened."""
        return any(
            self._dms.is_opening(table.channel, user) and not self.has_my_hand(table.channel, user)
            for user in table.seats
        )

    def note_press_on_table(self, reply: Reply) -> None:
        self._my_hands.note_unused((reply.channel, reply.user))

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
            if len(self._overlays) > MOST_OVERLAYS:
                self._overlays.popitem(last=False)
            settings = await self._tables.settings(table.guild, reply.user)
            message = self._render(table, reply.user, settings, in_dm=reply.in_dm)
            if reply.in_dm:
                await self._answer_in_dm(reply, table, message)
            else:
                await self._my_hands.answer(reply, message)
        # The other place may have to be retired, or the table have moved on meanwhile.
        sent = screen.sent_hands.get(reply.user)
        has_dm = (sent and sent.is_live) or self._dms.is_opening(*key)
        if reply.in_dm or has_dm or self._screens.has_moved_past(table):
            self._on_change(table.channel)

    def concerned(self, table: TableView) -> list[UserId]:
        """Those who have a live hand or are due one. It spares rendering after a face-up move."""
        screen = self._screens.of(table)
        self._note_deal(table, screen)
        users = []
        for user, sent in screen.sent_hands.items():
            if not sent.digest and table.may_have_secrets(user) and _is_due_a_hand(table, user):
                sent.digest = OWED
            if sent.digest or (table.channel, user) in self._my_hands:
                users.append(user)
        return users

    def has_work(self, table: TableView) -> bool:
        concerned = self.concerned(table)
        spent = self._screens.of(table).spent_dms or self._my_hands.has_spent(table.channel)
        return bool(concerned or spent)

    async def update(self, table: TableView, *, in_full: bool) -> bool:
        """Whether all is done. Unless `in_full`, DMs that nobody needs now are left as they are.

        Raises a failure that may pass, once everything else has been tried.
        """
        users = self.concerned(table)
        settings = await self._tables.settings_of(table.guild, users) if users else {}
        each = [self._update_one(table, user, settings[user], in_full) for user in users]
        done = await asyncio.gather(*each, return_exceptions=True)
        for user in users:
            self._ping_if_unreached(table, user, settings[user])
        await self._my_hands.retire_spent(
            table.channel, partial(self._retired, table, _PUT_AWAY, None)
        )
        for error in done:
            if isinstance(error, BaseException):
                raise error
        return all(done)

    async def retire_spent_dms(self, table: TableView) -> None:
        screen = self._screens.of(table)
        while screen.spent_dms:
            spent = user, channel, message = screen.spent_dms[0]
            async with self._pacer.turn(Urgency.RESULT), self._lock((table.channel, user)):
                if spent in screen.spent_dms:  # unless it has been pressed meanwhile
                    why = _OVER if user in table.seats or table.closed else LEFT
                    words = await self._retired(table, why, self._dm(table), user)
                    await self._dms.retire(channel, message, words)
                    screen.spent_dms = tuple(each for each in screen.spent_dms if each != spent)

    def close(self) -> None:
        self._my_hands.close()
        self._dms.close()

    def _note_deal(self, table: TableView, screen: Screen) -> None:
        """A deal, a call or leaving spends a player's DM."""
        for user in screen.sent_hands.keys() - table.seats.keys():
            screen.spend_dm(user, screen.sent_hands.pop(user))
            self._my_hands.let_go((table.channel, user))
        for user in table.seats:
            sent = screen.sent_hands.setdefault(user, SentHand())
            if sent.deal < table.deal_revision:
                screen.spend_dm(user, sent)
                sent.deal = table.deal_revision
                sent.digest = OWED if _is_due_a_hand(table, user) else ""
            if sent.called < (call := table.call_revision(user)):  # only a new message notifies
                screen.spend_dm(user, sent)
                sent.called, sent.digest = call, OWED
                self._my_hands.let_go((table.channel, user))

    def _ping_if_unreached(self, table: TableView, user: UserId, settings: Settings) -> None:
        screen = self._screens.of(table)
        if not (sent := screen.sent_hands.get(user)) or sent.told >= sent.called:
            return
        if sent.is_live or self.has_my_hand(table.channel, user):
            sent.told = sent.called
        elif sent.refused_at or not settings.dms:
            sent.told = sent.called
            screen.to_ping += (user,) if settings.pings != "none" else ()

    async def _answer_in_dm(self, reply: Reply, table: TableView, message: Message) -> None:
        screen = self._screens.of(table)
        sent = screen.sent_hands[reply.user]
        if sent.message != reply.pressed:
            screen.spend_dm(reply.user, sent)
        screen.spent_dms = tuple(each for each in screen.spent_dms if each[2] != reply.pressed)
        sent.channel, sent.message = reply.interaction.channel_id or 0, reply.pressed
        sent.refused_at, sent.put_off, sent.revision = 0, False, table.revision
        self._my_hands.let_go((reply.channel, reply.user))
        shown = await reply.update(message.replacing(sent.files), late=True)
        sent.digest = message.key if shown else OWED
        sent.files = message.files_key if shown and reply.may_upload else ""

    async def _update_one(
        self, table: TableView, user: UserId, settings: Settings, in_full: bool
    ) -> bool:
        key, screen = (table.channel, user), self._screens.of(table)
        async with self._lock(key):
            sent = screen.sent_hands.get(user)
            if not sent or self._screens.has_moved_past(table):  # a later pass follows
                return False
            sent.wanted = settings.dms
            if key in self._my_hands:
                # A free table moves down after every command, and is where its players look.
                below = screen.message.id if table.refereed and not table.requests else 0
                message = self._render(table, user, settings, in_dm=False)
                await self._my_hands.update(key, message, below)
        if key in self._my_hands or not settings.dms:
            if in_full and sent.is_live:
                await self._retire_dm(table, user, sent)
            return not sent.is_live
        if not sent.digest or not self._dms.may_try(sent):
            return True
        needed = _needs_now(table, user, sent)
        if needed or in_full:
            urgency = Urgency.HAND if needed else Urgency.RESULT
            await self._update_dm(table, user, sent, settings, urgency)
        return needed or in_full

    async def _update_dm(
        self, table: TableView, user: UserId, sent: SentHand, settings: Settings, urgency: Urgency
    ) -> None:
        key, message = (table.channel, user), self._render(table, user, settings, in_dm=True)
        if (shown := message.key) == sent.digest and not sent.refused_at:
            sent.revision = max(sent.revision, table.revision)
        elif await self._dms.open(table, user, sent, lambda: key not in self._my_hands):
            async with self._pacer.turn(urgency), self._lock(key):
                overtaken = sent.revision > table.revision or sent.deal > table.deal_revision
                is_theirs = self._screens.of(table).sent_hands.get(user) is sent
                if is_theirs and not overtaken and key not in self._my_hands:
                    await self._dms.deliver(table, user, sent, message)
                    sent.digest, sent.revision = shown, table.revision

    async def _retire_dm(self, table: TableView, user: UserId, sent: SentHand) -> None:
        """The message is remembered, so that it can be live again."""
        key = (table.channel, user)
        async with self._pacer.turn(Urgency.RESULT), self._lock(key):
            if sent.is_live and (key in self._my_hands or not sent.wanted):
                why = _MOVED if sent.wanted else _PUT_AWAY
                words = await self._retired(table, why, self._dm(table), user)
                await self._dms.retire(sent.channel, sent.message, words)
                sent.digest, sent.files = RETIRED, ""

    def _render(
        self, table: TableView, user: UserId, settings: Settings, *, in_dm: bool
    ) -> Message:
        key = (table.channel, user)
        since, overlay = self._overlays.get(key, (0, NO_OVERLAY))
        if since != table.hand(user).revision:
            self._overlays.pop(key, None)
            overlay = NO_OVERLAY
        dm = self._dm(table) if in_dm else None
        return hand_message.live(_reader(table, settings), table, user, settings, overlay, dm)

    def _dm(self, table: TableView) -> Dm:
        guild = self._client.get_guild(table.guild)
        return Dm(guild.name if guild else "", self._tables.config.hears_dms)

    async def _retired(self, table: TableView, why: Text, dm: Dm | None, user: UserId) -> Message:
        reader = _reader(table, await self._tables.settings(table.guild, user))
        return hand_message.retired(reader, table, user, why, dm)

    def _lock(self, key: Key) -> asyncio.Lock:
        """So that an older edit never lands on a newer one."""
        return self._writing.setdefault(key, asyncio.Lock())


def _reader(table: TableView, settings: Settings) -> Reader:
    return Reader.of(settings.own_language or table.language, table.people)


def _is_due_a_hand(table: TableView, user: UserId) -> bool:
    return not table.is_over and table.hand(user).has_secrets


def _needs_now(table: TableView, user: UserId, sent: SentHand) -> bool:
    """Whether their DM lacks their cards or their turn. At a free table it is anyone's turn."""
    if sent.digest in (OWED, RETIRED) or not sent.message or not table.refereed:
        return True
    return user in table.asked or table.hand(user).revision > sent.revision
