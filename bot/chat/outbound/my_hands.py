"""My hand: a private message in the channel, which only its interaction's token can edit."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.chat.failures import CALL_FAILED, may_pass
from bot.chat.message import Message
from bot.chat.reply import TOKEN_SECONDS, Reply, Sent
from bot.tables.service import UserId

MOST_KEPT = 2000

Key = tuple[int, UserId]  # a channel and a player


@dataclass(slots=True)
class _MyHand:
    sent: Sent
    reply: Reply
    lapse: asyncio.TimerHandle
    key: str  # of what it shows
    files: str
    in_use: bool = True  # its player has not pressed on the table since


class MyHands:
    def __init__(self, on_lapse: Callable[[int], None]) -> None:
        self._on_lapse = on_lapse
        self._open: OrderedDict[Key, _MyHand] = OrderedDict()
        self._spent: dict[int, list[tuple[UserId, Sent]]] = {}  # to be retired, by channel
        self._deleted: deque[int] = deque(maxlen=MOST_KEPT)  # a press on one may yet arrive

    def __contains__(self, key: Key) -> bool:
        return key in self._open

    async def answer(self, reply: Reply, message: Message) -> None:
        key = (reply.channel, reply.user)
        old = self._open.get(key)
        in_place = old.files if old and old.sent.id == reply.pressed else ""
        send = reply.private if reply.pressed in self._deleted else reply.in_place
        if not (sent := await send(message.replacing(in_place))):
            return
        if old := self._open.pop(key, None):
            old.lapse.cancel()
        lapse = asyncio.get_running_loop().call_later(TOKEN_SECONDS, self._lapse, key)
        files = message.files_key if reply.may_upload else ""
        self._open[key] = _MyHand(sent, reply, lapse, message.key, files)
        if len(self._open) > MOST_KEPT:
            self._lapse(next(iter(self._open)))
        if old and old.sent.id != sent.id:  # it would go stale, and push the table up the screen
            await self._delete(old.sent)

    async def update(self, key: Key, message: Message, below: int = 0) -> None:
        """One that is in use is sent anew, if the message `below` has buried it."""
        mine, shown = self._open[key], message.key
        if mine.in_use and mine.sent.id < below and (sent := await mine.reply.private(message)):
            buried, mine.sent, mine.key = mine.sent, sent, shown
            mine.files = message.files_key if mine.reply.may_upload else ""
            await self._delete(buried)
        if shown == mine.key:
            return
        edit = message.replacing(mine.files) if mine.reply.may_upload else message.without_files()
        try:
            await mine.sent.edit(**edit.to_edit())
        except CALL_FAILED as error:
            if may_pass(error):
                raise
            mine.lapse.cancel()
            self._open.pop(key, None)
        else:
            mine.key, mine.files = shown, edit.files_key

    def note_unused(self, key: Key) -> None:
        if mine := self._open.get(key):
            mine.in_use = False

    def let_go(self, key: Key) -> None:
        if mine := self._open.pop(key, None):
            mine.lapse.cancel()
            self._spent.setdefault(key[0], []).append((key[1], mine.sent))

    def has_spent(self, channel: int) -> bool:
        return channel in self._spent

    async def retire_spent(
        self, channel: int, words: Callable[[UserId], Awaitable[Message]]
    ) -> None:
        for user, sent in self._spent.pop(channel, ()):
            mine = self._open.get((channel, user))
            if not mine or mine.sent.id != sent.id:
                with suppress(*CALL_FAILED):
                    await sent.edit(**(await words(user)).to_edit())

    def close(self) -> None:
        for mine in self._open.values():
            mine.lapse.cancel()

    def _lapse(self, key: Key) -> None:
        self.let_go(key)
        self._on_lapse(key[0])

    async def _delete(self, sent: Sent) -> None:
        self._deleted.append(sent.id)
        with suppress(*CALL_FAILED):
            await sent.delete()
