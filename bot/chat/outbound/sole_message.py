"""The one live message of a night or a fight: posted, edited and moved down as need be."""

from collections.abc import Awaitable, Callable, Sequence

import discord
from msgspec import Struct

from bot.chat import failures
from bot.chat.message import Message
from bot.chat.outbound.nonces import send_once
from bot.chat.outbound.pacer import Pacer, Urgency
from bot.chat.outbound.table_message import OLD_SECONDS, only
from bot.tables.service import UserId


class Posted(Struct, omit_defaults=True):
    """What Discord is showing. It is saved, so that a restart knows what is owed."""

    of: str  # the id of the night or the fight
    id: int = 0
    posts: int = 0
    posted_at: float = 0
    chapter: str = ""  # at which it was posted; the next brings it to the bottom again
    shown: str = ""  # the key of what is on it
    files: str = ""
    no_uploads: bool = False
    to_delete: tuple[int, ...] = ()


class SoleMessage:
    """One pass over one channel. It may be cut short anywhere, and the next pass goes on."""

    def __init__(self, channel: discord.PartialMessageable, pacer: Pacer, posted: Posted) -> None:
        self.channel, self._pacer, self._posted = channel, pacer, posted

    async def show(self, message: Message, chapter: str, pinged: Sequence[UserId] = ()) -> None:
        posted = self._posted
        posted.no_uploads &= posted.chapter == chapter
        while True:
            try:
                await self._put_up(
                    message.without_files() if posted.no_uploads else message, chapter, pinged
                )
                break
            except discord.HTTPException as error:
                if error.code in failures.NEEDS_A_NEW_MESSAGE and posted.chapter:
                    posted.chapter = ""
                elif error.code in failures.UPLOAD_REFUSED and not posted.no_uploads:
                    posted.no_uploads = True
                else:
                    raise
        while posted.to_delete:
            await self.if_allowed(self.channel.get_partial_message(posted.to_delete[0]).delete)
            posted.to_delete = posted.to_delete[1:]

    async def _put_up(self, message: Message, chapter: str, pinged: Sequence[UserId]) -> None:
        posted, now = self._posted, discord.utils.utcnow().timestamp()
        is_behind, is_news = posted.shown != message.key, posted.chapter != chapter
        if is_news or (is_behind and now - posted.posted_at > OLD_SECONDS):
            sent = await self.send(message, f"m{posted.posts}", pinged if is_news else ())
            posted.to_delete += (posted.id,) if posted.id else ()
            posted.id, posted.posts, posted.posted_at = sent.id, posted.posts + 1, now
            posted.chapter = chapter
            if sent.content.strip() != message.words.text.strip():  # one from before a restart
                await self._edit(message)
        elif is_behind:
            await self._edit(message.replacing(posted.files))
        posted.shown, posted.files = message.key, message.files_key

    async def _edit(self, message: Message) -> None:
        async with self._pacer.turn(Urgency.QUESTION):
            await self.channel.get_partial_message(self._posted.id).edit(**message.to_edit())

    async def send(
        self, message: Message, name: str, pinged: Sequence[UserId] = ()
    ) -> discord.Message:
        async with self._pacer.turn(Urgency.QUESTION):
            nonce = self._posted.of + name
            return await send_once(self.channel, message, nonce, allowed_mentions=only(pinged))

    async def if_allowed(self, call: Callable[..., Awaitable[object]], *args: object) -> None:
        try:
            async with self._pacer.turn(Urgency.RESULT):
                await call(*args)
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
