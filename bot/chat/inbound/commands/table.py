"""Sitting down, running the table, and help."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, command, describe

from bot.chat.inbound import own_thread
from bot.chat.inbound.commands.common import (
    LANGUAGES,
    Commands,
    Interaction,
    SeatNumber,
    act,
    chosen_language,
    router_of,
)
from bot.chat.inbound.repeats import merged
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.display import own_tables, reports
from bot.display.help import OVERVIEW, TOPICS
from bot.tables.service import UserId, actions
from cards.seats import NO_SEAT, Seat


@command()
async def join(interaction: Interaction) -> None:
    """Sit down at this channel's table"""
    await act(interaction, actions.Sit())


@command()
async def leave(interaction: Interaction) -> None:
    """Get up from the table"""
    await act(interaction, actions.Leave())


@command()
async def history(interaction: Interaction) -> None:
    """See what has happened at the table, as far as you may know"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        lines = await router.tables.history(reply.channel, reply.user)
        await reply.private(Message(reports.history(reply.reader, lines)))

    await router.serve(interaction, merged("history", show))


@command()
async def games(interaction: Interaction) -> None:
    """See the tables where you sit, your turns first"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        await reply.say(own_tables.listed(await router.tables.tables_of(reply.user), reply.user))

    await router.serve(interaction, merged("games", show))


@command(name="help")
@describe(topic="A game's rules, or how the table is run")
@app_commands.choices(topic=[Choice(name=name, value=name) for name in TOPICS])
async def get_help(interaction: Interaction, topic: str = "") -> None:
    """How to play"""
    answer = TOPICS.get(topic, OVERVIEW)
    await router_of(interaction).serve(interaction, lambda reply: reply.say(answer))


table = app_commands.Group(name="table", description="Show, lock, pause, stop or close the table")


@table.command()
async def show(interaction: Interaction) -> None:
    """Bring the table to the bottom of the channel"""
    await act(interaction, actions.Summon())


@table.command()
@describe(player="Who must go", seat="Or their seat, as for a computer player")
async def kick(
    interaction: Interaction, player: discord.User | None = None, seat: SeatNumber | None = None
) -> None:
    """Send a player from the table; they need the host's yes to return"""
    await act(interaction, actions.Kick(UserId(player.id if player else 0), Seat(seat or NO_SEAT)))


@table.command()
@describe(player="The new host")
async def host(interaction: Interaction, player: discord.User) -> None:
    """Hand the table to another host"""
    await act(interaction, actions.MakeHost(UserId(player.id)))


@table.command()
@describe(locked="True locks and False unlocks; left out, it switches")
async def lock(interaction: Interaction, locked: bool | None = None) -> None:
    """Make joining need the host's yes, or open the table again"""
    await act(interaction, actions.Lock(locked))


@table.command()
@describe(language="What the table speaks; each hand stays in its player's own")
@app_commands.choices(language=LANGUAGES)
async def language(interaction: Interaction, language: str) -> None:
    """Choose this table's language"""
    await act(interaction, actions.SetLanguage(chosen_language(language) or ""))


@table.command(name="add-bot")
async def add_bot(interaction: Interaction) -> None:
    """Seat a computer player for a refereed game"""
    await act(interaction, actions.AddComputer())


@table.command()
async def pause(interaction: Interaction) -> None:
    """Stop the clock for a break, until anyone seated resumes it"""
    await act(interaction, actions.Pause())


@table.command()
async def resume(interaction: Interaction) -> None:
    """Start the clock again after a break"""
    await act(interaction, actions.Resume())


@table.command()
async def thread(interaction: Interaction) -> None:
    """Move a slow game to a thread of its own"""
    router = router_of(interaction)
    await router.serve(interaction, partial(own_thread.move, router))


@table.command()
async def stop(interaction: Interaction) -> None:
    """End the refereed game; unless all agree, a rated game counts as your loss"""
    await act(interaction, actions.Stop())


@table.command(name="call-off")
async def call_off(interaction: Interaction) -> None:
    """End the game unrated, if all its players agree"""
    await act(interaction, actions.Stop(call_off=True))


@table.command()
async def close(interaction: Interaction) -> None:
    """Put the table away, after confirming what will be lost"""
    await act(interaction, actions.Close())


COMMANDS: Commands = [join, leave, history, games, get_help, table]
