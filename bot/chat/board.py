"""Keeping a channel true to its table: one live message, its reactions, notices and requests."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import discord

from bot.chat import controls, failures, landing, permissions, rendering
from bot.chat.message import Message, text
from bot.chat.reply import Reply
from bot.chat.screens import Screen, Screens
from bot.chat.taps import Kind
from bot.display import markdown, words
from bot.display.words import NO, YES
from bot.tables.sight import Sight

log = logging.getLogger(__name__)

OLD_SECONDS = 3600  # Discord limits edits to older messages
BURIED_UNDER = 3
NO_UPLOADS_SECONDS = 600  # after Discord refuses one
DEAF_SECONDS = 1  # a late 🇾 for "Insurance?" must not hit


def only(users: list[int] | tuple[int, ...]) -> discord.AllowedMentions:
    pinged = [discord.Object(user) for user in users]
    return discord.AllowedMentions(everyone=False, roles=False, users=pinged)


class Board:
    """One pass over one channel. It may be cut short anywhere, and the next pass goes on."""

    def __init__(
        self, client: discord.Client, screens: Screens, sight: Sight, clock: Callable[[], float]
    ) -> None:
        self.screens = screens
        self.screen: Screen = screens.of(sight)
        self.sight = sight
        self.clock = clock
        self.channel = client.get_partial_messageable(sight.channel, guild_id=sight.guild)

    async def draw(self, reply: Reply | None = None) -> None:
        """A press on the table is answered by the same call that redraws it."""
        screen, sight = self.screen, self.sight
        if sight.revision > screen.shown:
            screen.hints = tuple(hint for hint in screen.hints if hint[1] != screen.message)
        if reply:
            pressed = reply.interaction.message
            if pressed and pressed.id == screen.message and not self._wants_repost():
                screen.redraw = False
                message = self._table()
                if await reply.update(message):
                    self._note_shown()
                if message.has_files and not reply.may_upload:
                    self._pause_uploads()
            await reply.acknowledge()
        if not screen.can_post:
            return
        await self._post_notices()
        if self._wants_repost() or screen.redraw or screen.shown < sight.revision:
            await self._show_table()
        await self._place_reactions()
        await self._show_requests()
        while screen.litter:
            with self._if_allowed():
                await self.channel.get_partial_message(screen.litter[0]).delete()
            screen.litter = screen.litter[1:]
        screen.finished, screen.unsure = sight.revision, False

    def _wants_repost(self) -> bool:
        screen, sight = self.screen, self.sight
        if sight.closed or not screen.can_post:
            return False
        if screen.repost or not screen.message or sight.summoned > screen.posted:
            return True
        # Their next tap on a reaction that is still there would only take it away.
        if self._answers() and any(user in sight.asked for user, _ in screen.left_over):
            return True
        return screen.buried >= BURIED_UNDER or self.clock() - screen.posted_at > OLD_SECONDS

    def _table(self, *, ping: bool = False) -> Message:
        return rendering.table(self.sight, self.screen, self.clock(), ping=ping)

    def _answers(self) -> str:
        question = self.sight.view.question
        return YES * bool(question.yes) + NO * bool(question.no) if question else ""

    async def _show_table(self) -> None:
        try:
            await (self._repost() if self._wants_repost() else self._edit())
        except discord.HTTPException as error:
            if error.code in failures.NEEDS_A_NEW_MESSAGE and not self._wants_repost():
                self.screen.repost = True
                if self.sight.closed:
                    return
            elif error.code in failures.UPLOAD_REFUSED and self._pause_uploads():
                pass
            else:
                raise
            await self._show_table()

    async def _edit(self) -> None:
        screen = self.screen
        screen.redraw = False
        try:
            with landing.then(self._note_shown):
                if screen.message:
                    message = self.channel.get_partial_message(screen.message)
                    await message.edit(**self._table().to_edit())
        except BaseException as error:
            screen.redraw = True
            # An edit that timed out may yet land, on top of a newer one.
            screen.repost |= isinstance(error, TimeoutError)
            raise

    async def _repost(self) -> None:
        screen, sight = self.screen, self.sight
        pinged = sight.pinged if sight.summoned > screen.posted else ()
        maybe_posted, screen.unsure, screen.redraw = screen.unsure, True, False
        message = await self.channel.send(
            **self._table(ping=bool(pinged)).to_send(),
            allowed_mentions=only(pinged),
            nonce=f"{sight.id}t{screen.posts}",
        )
        screen.litter += (screen.message,) if screen.message else ()
        screen.replaced = (screen.message, screen.shown)
        screen.message, screen.posts = message.id, screen.posts + 1
        screen.posted, screen.posted_at = sight.revision, self.clock()
        screen.repost, screen.buried, screen.offered = False, 0, ""
        screen.left_over, screen.deaf_until = (), {}
        # For a nonce that it has seen, Discord gives back the earlier message as it was.
        if maybe_posted and not _bears(message, sight):
            await self._edit()
        screen.shown = sight.revision
        await self.screens.save(sight.channel)

    def _note_shown(self) -> None:
        screen, sight = self.screen, self.sight
        for user in sight.asked:
            if sight.kind_changed(user) > screen.shown:
                screen.deaf_until[user] = self.clock() + DEAF_SECONDS
        screen.deaf_until = {u: at for u, at in screen.deaf_until.items() if u in sight.asked}
        screen.shown = sight.revision

    async def _place_reactions(self) -> None:
        screen = self.screen
        for emoji in self._answers():
            if emoji not in screen.offered:
                await self._react(screen.message, emoji)
                screen.offered += emoji

    async def _react(self, message: int, emoji: str) -> None:
        if not self.screen.lacks(permissions.FOR_REACTIONS):
            with self._if_allowed():
                await self.channel.get_partial_message(message).add_reaction(emoji)

    async def _post_notices(self) -> None:
        for number, line in self.sight.notices:
            if number > self.screen.noticed:
                for page, content in enumerate(markdown.pages(markdown.said(line))):
                    with self._if_allowed(only_content=True):
                        await self.channel.send(content, nonce=f"{self.sight.id}n{number}-{page}")
                self.screen.noticed = number
                # A round's result goes under the table until the next deal. A shown card does not.
                self.screen.repost |= not self.sight.refereed

    async def _show_requests(self) -> None:
        screen, sight = self.screen, self.sight
        for number in screen.requests.keys() - {each.number for each in sight.requests}:
            screen.litter += (screen.requests.pop(number)[0],)
        for request in sight.requests:
            message, shown = screen.requests.get(request.number, (0, ""))
            hint = any(on == message for _, on in screen.hints)
            asking = text(
                words.request(request, hint=hint), controls.request(sight, request.number)
            )
            if not message:
                posted = await self.channel.send(
                    **asking.to_send(),
                    allowed_mentions=only([person.user for person in request.waiting]),
                    nonce=f"{sight.id}r{request.number}",
                )
                message = posted.id
                screen.requests[request.number] = (message, "")  # until it has its reactions
            if not shown:
                for emoji in (YES, NO):
                    await self._react(message, emoji)
            elif shown != asking.words.text:
                with self._if_allowed():
                    await self.channel.get_partial_message(message).edit(**asking.to_edit())
            screen.requests[request.number] = (message, asking.words.text)

    def _pause_uploads(self) -> bool:
        """Whether they were on until now."""
        were_on = self.screen.may_upload(self.clock())
        self.screen.no_uploads_until = self.clock() + NO_UPLOADS_SECONDS
        return were_on

    @contextmanager
    def _if_allowed(self, *, only_content: bool = False) -> Iterator[None]:
        """Go on without something that Discord refuses, such as a line that AutoMod blocks."""
        try:
            yield
        except discord.HTTPException as error:
            shut_out = error.status in (403, 404) and error.code != failures.AUTOMOD
            if failures.may_pass(error) or (only_content and shut_out):
                raise
            if error.code != failures.MESSAGE_GONE:
                cause = failures.described(error)
                log.warning("A call in channel %s was refused: %s", self.sight.channel, cause)


def _bears(message: discord.Message, sight: Sight) -> bool:
    """Whether a table message's buttons are those of this revision."""
    wanted = controls.tap_on(sight, Kind.RULES).id
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return any(item.custom_id == wanted for row in rows for item in row.children)
