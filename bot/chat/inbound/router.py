"""Where everything that people do comes in: the limits, the refusals and the way to a table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.chat import permissions
from bot.chat.inbound.flood import FloodGate
from bot.chat.message import text
from bot.chat.outbound.fight_messages import FightMessages
from bot.chat.outbound.night_messages import NightMessages
from bot.chat.outbound.pacer import Pacer
from bot.chat.outbound.publisher import Publisher
from bot.chat.reach import Reach
from bot.chat.reply import Reply
from bot.club.decks import Decks
from bot.club.fights import Fights
from bot.club.night.service import Nights
from bot.club.records import Records
from bot.club.servers import Servers
from bot.config import Config
from bot.display import markdown
from bot.display.reader import Reader
from bot.tables.service import (
    NO_TABLE,
    NOT_SEATED,
    RESTARTING,
    Outcome,
    Refused,
    TableService,
    TableView,
    UserId,
    actions,
)
from cards import IllegalMove
from cards.text import Text, joined, name, verbatim

log = logging.getLogger(__name__)

SCROLLED_AWAY_SECONDS = 120  # a guess, since the bot cannot see people's messages
ANSWER_FIRST_SECONDS = 1
SHUT_OUT = Text(
    "That counted, but Discord won't let me post the table here. In a private thread, mention me "
    "once to let me in. Otherwise check that the thread is not locked, and that I have View "
    "Channel and Send Messages. Then use `/table show`."
)


class Router:
    def __init__(self, client: discord.Client, config: Config, reach: Reach, pacer: Pacer) -> None:
        self.client = client
        self.config = config
        self.tables = TableService(
            config, lambda: discord.utils.utcnow().timestamp(), lambda: reach.check(client)
        )
        self.servers = Servers(self.tables.database)
        self.records = Records(self.tables.database, self.tables.clock)
        self.decks = Decks(self.tables.database, self.tables.clock)
        self.publisher = Publisher(client, self.tables, pacer)
        self.tables.on_change = lambda table: self.publisher.catch_up(table.channel)
        self.nights = Nights(self.tables)
        self.night_messages = NightMessages(client, self.nights, pacer, self.abandon)
        self.nights.on_change = self.night_messages.catch_up
        self.fights = Fights(self.tables)
        self.fight_messages = FightMessages(client, self.fights, pacer)
        self.flood = FloodGate(config.commands_per_second)
        self.is_open = True
        self._serving: set[asyncio.Future[None]] = set()

    async def serve(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """Whatever happens in `work`, the interaction gets an answer."""
        reply, done = Reply(interaction), asyncio.get_running_loop().create_future()
        self._serving.add(done)
        try:
            if not self.is_open:
                await reply.say(RESTARTING)
            elif reply.in_dm and not reply.pressed:
                await reply.say(Text("I take no commands in DMs. Play in a server's channel."))
            elif not self.flood.allows(reply.user):
                await reply.say(Text("That is too fast for me. Wait a moment and try again."))
            else:
                await self.find_language(reply)
                await work(reply)
        except Refused as refusal:
            reason = reply.reader.line(refusal.line)
            await reply.private(text(markdown.shortened(reason, markdown.LONGEST_MESSAGE)))
        except IllegalMove as refusal:
            await reply.say(refusal.text)
        except Exception:
            log.exception("A command or press in channel %s failed", reply.channel)
            await reply.say(
                Text("Something went wrong on my side. `/table show` shows how things stand.")
            )
        finally:
            self._serving.remove(done)
            done.set_result(None)

    async def find_language(self, reply: Reply) -> None:
        """Until then, and in a DM until its table is known, their Discord's locale serves."""
        if reply.guild:
            reply.reader = Reader.of(await self.tables.own_language(reply.caller(), reply.locale))

    async def public_reader(self, reply: Reply) -> Reader:
        return Reader.of(await self.tables.public_language(reply.caller()))

    async def act(self, reply: Reply, action: actions.Action, table: str = "") -> Outcome:
        """A DM's permissions are not the table's."""
        screen = await self.publisher.screens.load(reply.channel)
        if screen and not reply.in_dm:
            screen.access.note_permissions(reply.interaction)
        outcome = await self.tables.act(reply.caller(table), action)
        access = self.publisher.screens.of(outcome.table).access
        if not reply.in_dm:
            access.note_permissions(reply.interaction)
            reply.may_upload = access.may_upload(self.tables.clock())
        return outcome

    async def look(self, reply: Reply, *, seated: bool = False) -> TableView:
        await self.publisher.screens.load(reply.channel)
        table = await self.tables.look(reply.channel)
        if not table or table.closed:
            raise IllegalMove(NO_TABLE)
        if seated and reply.user not in table.seats:
            raise IllegalMove(NOT_SEATED)
        return table

    async def follow_to_table(self, reply: Reply, channel: int) -> TableView | None:
        """Have a press in a DM count as one at its table, if its player still sits there."""
        table = await self.tables.look(channel)
        if not table or not self.config.serves(table.guild) or reply.user not in table.seats:
            return None
        reply.guild, reply.channel, reply.name = table.guild, channel, table.names[reply.user]
        await self.find_language(reply)
        return table

    async def command(self, reply: Reply, action: actions.Action, *, private: bool = False) -> None:
        """Carry out a slash command. It is `private` if others must not read its options."""
        if not isinstance(action, actions.Leave):
            check_permissions(reply.interaction)
        outcome = await self.act(reply, action)
        screen = self.publisher.screens.of(outcome.table)
        screen.message.repost |= (
            self.tables.clock() - screen.message.posted_at > SCROLLED_AWAY_SECONDS
        )
        everyone = Reader.of(outcome.table.language)
        public = [everyone.line(line) for line in outcome.lines if not line.to and not line.kept]
        public = markdown.pages("\n".join(public[:4]))[:1] if public else []
        told_in_private = any(reply.user in line.to for line in outcome.lines)
        # The table should stand below the answer, but must not wait long for a slow one.
        loop = asyncio.get_running_loop()
        anyway = loop.call_later(ANSWER_FIRST_SECONDS, self.publisher.catch_up, reply.channel)
        try:
            if outcome.asked:
                await reply.say(waiting_for(outcome, reply.user))
            elif (private or told_in_private) and reply.user in outcome.table.seats:
                await self._answer_in_private(reply, outcome)
            elif public and not private:
                screen.message.buried += 1
                await reply.public(text(public[0]))
            else:
                await reply.say(Text("Done."))
        finally:
            anyway.cancel()
            self.publisher.catch_up(reply.channel)
        await self.publisher.drawn(reply.channel)
        if screen.access.blocked:
            await reply.say(_not_invited(reply.interaction) or SHUT_OUT)

    async def _answer_in_private(self, reply: Reply, outcome: Outcome) -> None:
        """A command leaves a hand that is live as a DM where it is."""
        table, hands = outcome.table, self.publisher.hands
        if not await hands.is_in_dm(table, reply.user):
            await hands.show(reply, table)
            return
        told = [line for line in outcome.lines if not line.to or reply.user in line.to]
        said = "\n".join(map(reply.reader.line, told))
        await reply.private(text(markdown.shortened(said, markdown.LONGEST_MESSAGE)))

    async def catch_up_on_the_club(self) -> None:
        await self.nights.catch_up()
        for channel in await self.fights.recent():
            self.fight_messages.jobs.request(channel)

    async def abandon(self, channel: int) -> None:
        """Discord tells of no thread that is deleted with its channel."""
        for gone in (channel, *await self.nights.abandon(channel)):
            await self.publisher.abandon(gone)
            await self.fights.abandon(gone)

    async def finish(self, seconds: float) -> None:
        """Take no more moves, and give those in flight a little time to be shown."""
        self.is_open = False
        self.tables.stop_clocks()
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while loop.time() < end:
            in_flight: list[asyncio.Future[Any]] = [
                *self._serving,
                *self.publisher.in_flight(),
                *self.night_messages.in_flight(),
                *self.fight_messages.jobs.running.values(),
            ]
            if not in_flight:
                break
            await asyncio.wait(in_flight, timeout=end - loop.time())
        await self.publisher.screens.save()

    def close(self) -> None:
        self.is_open = False
        self.fight_messages.jobs.close()
        self.nights.close()
        self.night_messages.close()
        self.publisher.close()
        self.tables.close()


def waiting_for(outcome: Outcome, user: UserId) -> Text:
    others = [name(person.name) for person in outcome.asked if person.user != user]
    if not others:
        return Text("Confirm below.")
    return Text("That needs a yes from {players}, so I am asking.", players=joined(others))


def _not_invited(interaction: discord.Interaction) -> Text | None:
    """An install without the `bot` scope brings the commands, but no member that could post."""
    if not interaction.guild_id or interaction.client.get_guild(interaction.guild_id):
        return None
    return Text(
        "This server has my commands but not me, so I cannot post a table. Someone with Manage "
        "Server can add me with this link: {link}",
        link=verbatim(f"<{permissions.invite_link(interaction.application_id)}>"),
    )


def check_permissions(interaction: discord.Interaction) -> None:
    needed = permissions.for_posting(thread=isinstance(interaction.channel, discord.Thread))
    if missing := permissions.lacking(interaction.app_permissions, needed):
        raise IllegalMove(
            _not_invited(interaction)
            or Text(
                "I need {permissions} in this channel to run a table. Ask a moderator to allow it.",
                permissions=missing,
            )
        )
