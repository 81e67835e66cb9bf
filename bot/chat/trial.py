"""`doctor --try`: each thing that a table does, done once on Discord itself and then cleared up.

What it reports is meant for a bug report, so it never holds an error's own text.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord

from bot.chat import failures, library_patches, permissions, unreachable
from bot.chat.message import Message, Picture
from bot.config import Config
from bot.display.pictures import hand_picture
from bot.display.reader import Reader
from bot.display.words import YES, Words
from cards import Deck
from cards.text import Text, verbatim
from cards.view import Group

T = TypeVar("T")

BUTTON = "doctor-try"  # a bot that is running meanwhile leaves presses of these alone
CONNECT_SECONDS: float = 30
WAIT_SECONDS: float = 120

_ALLOW = "Allow the bot {} in that channel's settings."
_DMS_CLOSED = (
    "That user takes no DMs from the bot. They must share a server with it, and allow Direct "
    "Messages in that server's Privacy Settings. Players without DMs can use My hand."
)
_FIXES = {
    10003: "There is no such channel. Right-click one, choose Copy Link, and give that.",
    10008: "Someone deleted the message. If a moderation bot did, exempt Cardnight from it.",
    10013: "There is no such user. Turn on Developer Mode, right-click one and Copy User ID.",
    10062: "The answer took over 3 s. Check this machine's load and its network.",
    40003: "Discord is limiting the bot's new DMs. Try again later.",
    40060: "Another program with this token answered first. Stop it.",
    50007: _DMS_CLOSED,
    50033: "That id is not a person's. Turn on Developer Mode, right-click one and Copy User ID.",
    50083: "The thread is archived. Write in it, and try again.",
    50278: _DMS_CLOSED,
    160005: "The thread is locked. Unlock it, or choose another channel.",
    200000: "The server's AutoMod blocked it. Exempt the bot's role.",
    400001: "Discord has limited this server's uploads, so tables there have no pictures.",
}


class Trial(discord.Client):
    def __init__(
        self, config: Config, report: Callable[[bool, str], None], ask: Callable[[str], None]
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=30,
            shard_id=0,
            shard_count=config.shard_count,
        )
        self._report, self._ask = report, ask
        self._reader = Reader()
        self._sent: list[discord.Message] = []
        self._pressed = asyncio.Event()
        self._reacted = asyncio.Event()
        self._is_pressed = False
        self._reaction: discord.RawReactionActionEvent | None = None

    async def carry_out(self, channel_id: int, user: int | None) -> None:
        listening = None
        try:
            if channel := await self._find(channel_id):
                self.shard_id = (channel.guild.id >> 22) % (self.shard_count or 1)
                listening = asyncio.create_task(self.connect())
                hears = await self._connected(listening)
                message = await self._post(channel)
            if user:
                await self._step("Send a DM with a picture", self._dm(user))
            if channel and message and hears:
                await self._await_the_host(message)
        finally:
            for sent in self._sent:
                where = "the DM" if isinstance(sent.channel, discord.DMChannel) else "the message"
                await self._step(f"Delete {where}", _delete(sent), "View Channel")
            if listening:
                listening.cancel()
                await asyncio.gather(listening, return_exceptions=True)

    async def _step(self, name: str, call: Awaitable[T], needs: str = "") -> T | None:
        try:
            result = await call
        except failures.CALL_FAILED as error:
            self._report(False, f"{name}: {self._fix(error, needs)}")
            return None
        self._report(True, f"{name}.")
        return result

    def _fix(self, error: BaseException, needs: str = "") -> str:
        if isinstance(error, discord.RateLimited):
            return f"Discord asks for a wait of {error.retry_after:.0f} s. Try again after that."
        if not isinstance(error, discord.HTTPException):
            return unreachable.explained(error)
        if error.code == 50001:
            fix = (
                f"{_ALLOW.format('View Channel')} In a private thread, mention it once. If it is "
                f"not among the members, open {permissions.invite_link(self.application_id or 0)}"
            )
        elif error.code == 50013 and needs:
            fix = _ALLOW.format(needs)
        elif failures.may_pass(error):
            fix = "Discord is in trouble. Try again later."
        else:
            fix = _FIXES.get(error.code, "Please report this.")
        return f"{failures.described(error)}. {fix}"

    async def _find(self, channel_id: int) -> Any:
        channel = await self._step("Find the channel", self.fetch_channel(channel_id))
        if channel is None or (
            isinstance(channel, discord.abc.Messageable) and getattr(channel, "guild", None)
        ):
            return channel
        self._report(False, "That channel cannot hold a table. Give a text channel or a thread.")
        return None

    async def _connected(self, listening: "asyncio.Task[None]") -> bool:
        connected = asyncio.ensure_future(self.wait_for("connect"))
        done, _ = await asyncio.wait(
            [connected, listening], timeout=CONNECT_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        connected.cancel()
        if connected in done:
            self._report(True, "Connect to the gateway.")
            return True
        self._report(
            False,
            "Connect to the gateway: it cannot be reached, so no command or press would be heard. "
            "Check that the firewall or proxy lets WebSockets out.",
        )
        return False

    async def _post(self, channel: Any) -> discord.Message | None:
        thread = isinstance(channel, discord.Thread)
        posting = permissions.lacking(
            discord.Permissions.none(),
            (*permissions.for_posting(thread=thread), *permissions.FOR_PICTURES),
        )
        first = self._message(Text("The host is trying me out. This message will go soon."), 2)
        message: discord.Message | None = await self._step(
            "Post a picture with buttons", channel.send(**first.to_send()), posting
        )
        if not message:
            return None
        self._sent.append(message)
        asking = Text("This is a test. Press a button, then react with {yes}.", yes=verbatim(YES))
        edit = message.edit(**self._message(asking, 5).to_edit())
        await self._step("Edit it, with a new picture", edit, "Attach Files")
        reacting = permissions.lacking(discord.Permissions.none(), permissions.FOR_REACTIONS)
        await self._step("React to it", message.add_reaction(YES), reacting)
        return message

    async def _dm(self, user: int) -> None:
        channel = await self.create_dm(discord.Object(user))
        hand = self._message(Text("This is a test. A hand of cards arrives like this."), 5)
        self._sent.append(await channel.send(**hand._replace(rows=()).to_send()))

    async def _await_the_host(self, message: discord.Message) -> None:
        self._ask(
            f"Within {WAIT_SECONDS:.0f} s, press a button and react with Y at {message.jump_url}"
        )
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS):
                await self._pressed.wait()
                await self._reacted.wait()
        if not self._is_pressed:
            self._report(
                False,
                "Hear a press: none came. If you did press, clear the Interactions Endpoint URL "
                "on the General Information page of the Developer Portal.",
            )
        if not self._reaction:
            fix = _ALLOW.format("View Channel")
            self._report(False, f"Hear a reaction: none came. Did you react? {fix}")
            return
        try:
            await message.remove_reaction(
                self._reaction.emoji, discord.Object(self._reaction.user_id)
            )
        except discord.Forbidden:
            self._report(True, "Without Manage Messages, a table is posted anew after a reaction.")
        except failures.CALL_FAILED as error:
            self._report(False, f"Clear the reaction: {self._fix(error)}")
        else:
            self._report(True, "Clear the reaction.")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self._is_pressed or not interaction.message or not self._is_ours(interaction.message.id):
            return
        self._is_pressed = True
        self._report(True, "Hear a press.")
        await self._step("Answer it in private, with a picture", self._answer(interaction))
        self._pressed.set()

    async def _answer(self, interaction: discord.Interaction) -> None:
        hand = self._message(Text("I heard that. Only you can see this hand."), 5)
        await interaction.response.defer(ephemeral=True, thinking=True)
        await interaction.edit_original_response(**hand._replace(rows=()).to_edit())

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        by_a_bot = event.member.bot if event.member else self.user and event.user_id == self.user.id
        if self._is_ours(event.message_id) and not by_a_bot and not self._reaction:
            self._reaction = event
            self._report(True, "Hear a reaction.")
            self._reacted.set()

    def _is_ours(self, message: int) -> bool:
        return any(sent.id == message for sent in self._sent)

    def _message(self, words: Text, cards: int) -> Message:
        reader, deck = self._reader, Deck()
        deck.shuffle()
        hand = Group(cards=tuple(deck.deal(cards, players=1)[0]))
        buttons: list[discord.ui.Item[Any]] = [
            discord.ui.Button(label=reader.plain(label), custom_id=f"{BUTTON}|{number}")
            for number, label in enumerate((Text("Hit"), Text("Stand")))
        ]
        picture = Picture(partial(hand_picture, [hand], reader), reader.plain(Text("Some cards.")))
        return Message(Words(reader.markdown(words)), [buttons], picture)


async def _delete(message: discord.Message) -> None:
    with suppress(discord.NotFound):
        await message.delete()


def is_trial(interaction: discord.Interaction) -> bool:
    data: Any = interaction.data or {}
    return str(data.get("custom_id")).startswith(BUTTON)


async def try_out(
    config: Config,
    channel: int,
    user: int | None,
    report: Callable[[bool, str], None],
    ask: Callable[[str], None],
) -> None:
    library_patches.apply()
    async with Trial(config, report, ask) as trial:
        await trial.login(config.token)
        await trial.carry_out(channel, user)
