"""Keeping a channel true to its table: one live message, its reactions, notices and requests."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

import discord

from bot.chat import failures, permissions
from bot.chat.message import Message, text
from bot.chat.outbound import call_trace, rendering
from bot.chat.outbound.nonces import send_once
from bot.chat.outbound.pacer import Pacer, Urgency
from bot.chat.outbound.posted import RequestMessage, Screen, Screens
from bot.chat.outbound.table_tokens import TableTokens
from bot.chat.reply import Reply
from bot.chat.widgets import controls
from bot.chat.widgets.custom_id import Kind
from bot.display import markdown, words
from bot.display.reader import Reader
from bot.display.words import NO, YES
from bot.tables.service import Asking, TableView, UserId

log = logging.getLogger(__name__)

OLD_SECONDS = 3600  # Discord limits edits to older messages
BURIED_UNDER = 3
NO_UPLOADS_SECONDS = 600  # after Discord refuses one
DEAF_SECONDS = 1  # a late 🇾 for "Insurance?" must not hit


def only(users: Sequence[UserId]) -> discord.AllowedMentions:
    pinged = [discord.Object(user) for user in users]
    return discord.AllowedMentions(everyone=False, roles=False, users=pinged)


class TableUpdate:
    """One pass over one channel. It may be cut short anywhere, and the next pass goes on."""

    def __init__(
        self,
        client: discord.Client,
        screens: Screens,
        pacer: Pacer,
        tokens: TableTokens,
        reader: Reader,
        table: TableView,
        clock: Callable[[], float],
    ) -> None:
        self.screens, self.pacer, self.tokens = screens, pacer, tokens
        self.screen: Screen = screens.of(table)
        self.message, self.access = self.screen.message, self.screen.access
        self.own_user = client.user
        self.reader = reader
        self.table = table
        self.clock = clock
        self.channel = client.get_partial_messageable(table.channel, guild_id=table.guild)

    async def answer(self, reply: Reply) -> None:
        """A press on the table is answered by the same call that redraws it."""
        self._drop_hints()
        if reply.unanswered and reply.pressed == self.message.id and not self._wants_repost():
            self.message.redraw = False
            message = self._rendered().replacing(self.message.files)
            shown = await reply.update(message)
            self.message.files = message.files_key if shown and reply.may_upload else ""
            if shown:
                self._note_shown()
            if message.has_files and not reply.may_upload:
                self._pause_uploads()
        await reply.acknowledge()

    async def draw(self) -> None:
        screen, table = self.screen, self.table
        self._drop_hints()
        if not self.access.can_post:
            return
        await self._post_notices()
        if self._wants_repost() or self.message.redraw or self.message.shown < table.revision:
            await self._show_table()
        await self._show_requests()
        await self._place_reactions()
        while screen.to_delete:
            async with self._if_allowed():
                await self.channel.get_partial_message(screen.to_delete[0]).delete()
            screen.to_delete = screen.to_delete[1:]
        screen.finished, self.message.unsure = table.revision, False

    def _drop_hints(self) -> None:
        screen = self.screen
        if self.table.revision > self.message.shown:
            screen.hints = tuple(hint for hint in screen.hints if hint[1] != self.message.id)

    def _wants_repost(self) -> bool:
        message, table = self.message, self.table
        if table.closed or not self.access.can_post:
            return False
        if self.screen.to_ping:
            return True
        if message.repost or not message.id or table.summon_revision > message.posted:
            return True
        # Their next tap on a reaction that is still there would only take it away.
        if self._answers() and any(user in table.asked for user, _ in message.left_over):
            return True
        return message.buried >= BURIED_UNDER or self.clock() - message.posted_at > OLD_SECONDS

    def _rendered(self, *, ping: bool = False) -> Message:
        return rendering.table_message(
            self.reader, self.table, self.screen, self.clock(), ping=ping
        )

    def _answers(self) -> str:
        question = self.table.view.question
        verbs = {YES: question.yes, NO: question.no} if question else {}
        return "".join(emoji for emoji, verb in verbs.items() if verb)

    async def _show_table(self) -> None:
        try:
            await (self._repost() if self._wants_repost() else self._edit())
        except discord.HTTPException as error:
            if error.code in failures.NEEDS_A_NEW_MESSAGE and not self._wants_repost():
                self.message.repost = True
                if self.table.closed:
                    return
            elif error.code in failures.UPLOAD_REFUSED and self._pause_uploads():
                pass
            else:
                raise
            await self._show_table()

    async def _edit(self) -> None:
        message = self.message
        message.redraw = False
        try:
            with call_trace.on_success(self._note_shown):
                if message.id:
                    edit, message.files = self._rendered().replacing(message.files), ""
                    if not await self.tokens.edit(message.id, edit):
                        async with self.pacer.turn(Urgency.QUESTION):
                            posted = self.channel.get_partial_message(message.id)
                            await posted.edit(**edit.to_edit())
                    message.files = edit.files_key
        except BaseException as error:
            message.redraw = True
            # An edit that timed out may yet land, on top of a newer one.
            message.repost |= isinstance(error, TimeoutError)
            raise

    async def _repost(self) -> None:
        message, table = self.message, self.table
        called = self.screen.to_ping
        pinged = (*called, *(table.pinged if table.summon_revision > message.posted else ()))
        maybe_posted, message.unsure, message.redraw = message.unsure, True, False
        rendered = self._rendered(ping=bool(pinged))
        sent = await self._ask(rendered, f"t{message.posts}", pinged)
        self.screen.to_ping = self.screen.to_ping[len(called) :]
        if message.id:
            self.tokens.drop(message.id)
            self.screen.to_delete += (message.id,)
        message.replaced = (message.id, message.shown)
        message.id, message.posts = sent.id, message.posts + 1
        message.posted, message.posted_at = table.revision, self.clock()
        message.repost, message.buried, message.offered = False, 0, ""
        message.left_over, message.deaf_until = (), {}
        is_earlier = maybe_posted and not _bears(sent, table)
        message.files = "" if is_earlier else rendered.files_key
        if is_earlier:
            await self._edit()
        message.shown = table.revision
        self.screens.report(table)
        await self.screens.save(table.channel)

    async def _ask(self, message: Message, name: str, pinged: Sequence[UserId]) -> discord.Message:
        async with self.pacer.turn(Urgency.QUESTION):
            nonce = self.table.id + name
            return await send_once(self.channel, message, nonce, allowed_mentions=only(pinged))

    def _note_shown(self) -> None:
        message, table = self.message, self.table
        for user in table.asked:
            if table.kind_revision(user) > message.shown:
                message.deaf_until[user] = self.clock() + DEAF_SECONDS
        message.deaf_until = {u: at for u, at in message.deaf_until.items() if u in table.asked}
        message.shown = table.revision
        self.screens.report(table)

    async def _place_reactions(self) -> None:
        for emoji in self.message.offered:
            if emoji not in self._answers():
                await self._take_away(emoji)
                self.message.offered = self.message.offered.replace(emoji, "")
        for emoji in self._answers():
            if emoji not in self.message.offered:
                await self._react(self.message.id, emoji)
                self.message.offered += emoji

    async def _take_away(self, emoji: str) -> None:
        if self.own_user and not self.access.lacks(permissions.FOR_REACTIONS):
            async with self._if_allowed():
                message = self.channel.get_partial_message(self.message.id)
                await message.remove_reaction(emoji, self.own_user)

    async def _react(self, message: int, emoji: str) -> None:
        if not self.access.lacks(permissions.FOR_REACTIONS):
            async with self._if_allowed():
                await self.channel.get_partial_message(message).add_reaction(emoji)

    async def _post_notices(self) -> None:
        for number, line in self.table.notices:
            if number > self.screen.last_notice:
                for page, content in enumerate(
                    markdown.pages(words.notice(self.reader, self.table, line))
                ):
                    async with self._if_allowed(only_content=True):
                        nonce = f"{self.table.id}n{number}-{page}"
                        pings = only(line.pings)
                        await send_once(self.channel, text(content), nonce, allowed_mentions=pings)
                self.screen.last_notice = number
                # A round's result goes under the table until the next deal. A shown card does not.
                self.message.repost |= not self.table.refereed

    async def _show_requests(self) -> None:
        screen, table = self.screen, self.table
        for number in screen.requests.keys() - {each.number for each in table.requests}:
            screen.to_delete += (screen.requests.pop(number).id,)
        for request in table.requests:
            await self._show_request(request)

    async def _show_request(self, request: Asking) -> None:
        screen, table = self.screen, self.table
        posted = screen.requests.get(request.number) or RequestMessage()
        asked = tuple(person.user for person in request.waiting)
        hint = any(on == posted.id for _, on in screen.hints)
        asking = text(
            words.request(self.reader, request, hint=hint),
            controls.request(self.reader, table, request.number),
        )
        # A mention that an edit adds notifies nobody, so a new host gets a new message.
        is_news = not posted.id or (posted.pinged and not set(asked) <= set(posted.pinged))
        if is_news or posted.id < self.message.id:  # an open question stays last
            name = f"r{request.number}-{posted.id % 10_000}"
            sent = await self._ask(asking, name, asked if is_news else ())
            if posted.id:
                screen.to_delete += (posted.id,)
            posted = screen.requests[request.number] = RequestMessage(sent.id, pinged=asked)
        if not posted.words:  # until it has its reactions
            for emoji in (YES, NO):
                await self._react(posted.id, emoji)
        elif posted.words != asking.words.text:
            async with self._if_allowed():
                await self.channel.get_partial_message(posted.id).edit(**asking.to_edit())
        posted.words = asking.words.text

    def _pause_uploads(self) -> bool:
        """Whether they were on until now."""
        were_on = self.access.may_upload(self.clock())
        self.access.no_uploads_until = self.clock() + NO_UPLOADS_SECONDS
        return were_on

    @asynccontextmanager
    async def _if_allowed(self, *, only_content: bool = False) -> AsyncIterator[None]:
        """Go on without something that Discord refuses, such as a line that AutoMod blocks."""
        try:
            async with self.pacer.turn(Urgency.RESULT):
                yield
        except discord.HTTPException as error:
            shut_out = error.status in (403, 404) and error.code != failures.AUTOMOD
            if failures.may_pass(error) or (only_content and shut_out):
                raise
            if error.code != failures.MESSAGE_GONE:
                cause = failures.described(error)
                log.warning("A call in channel %s was refused: %s", self.table.channel, cause)


def _bears(message: discord.Message, table: TableView) -> bool:
    """Whether a table message's buttons are those of this revision."""
    wanted = controls.id_on(table, Kind.RULES)
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return any(item.custom_id == str(wanted) for row in rows for item in row.children)
