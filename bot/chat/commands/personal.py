"""A player's own chips, statistics, settings and data."""

from typing import Literal

import discord
from discord import ButtonStyle
from discord.app_commands import command, describe
from msgspec.structs import replace

from bot.chat.commands.common import Commands, Interaction, desk_of
from bot.chat.message import Picture, text
from bot.chat.reply import Reply
from bot.chat.taps import Kind, Tap
from bot.display import reports
from bot.display.pictures import balance_plot
from bot.tables import chips, store

_FORGET = (
    "This takes you from every table, and deletes your chips, statistics and settings in every "
    "server. A hand that you have bet on is settled first. It cannot be undone."
)


async def _account(interaction: Interaction, user: int) -> chips.Account:
    desk = desk_of(interaction)
    least = desk.config.blackjack.min_bet
    return await desk.manager.read(chips.account, interaction.guild_id or 0, user, least)


@command(name="chips")
async def own_chips(interaction: Interaction) -> None:
    """See your chips, and top up if you are broke"""
    desk = desk_of(interaction)

    async def show(reply: Reply) -> None:
        account, now = await _account(interaction, reply.user), desk.manager.clock()
        top_up = [[Tap(Kind.TOP_UP).button("Top up", ButtonStyle.success)]]
        due = account.broke and account.next_top_up <= now
        await reply.private(text(reports.chips(account, now), top_up if due else ()))

    await desk.serve(interaction, show)


@command()
async def leaderboard(interaction: Interaction) -> None:
    """See who has the most chips in this server"""
    desk = desk_of(interaction)

    async def show(reply: Reply) -> None:
        ranking = await desk.manager.read(chips.leaderboard, reply.guild)
        await reply.public(text(reports.leaderboard(ranking, reply.user)))

    await desk.serve(interaction, show)


@command()
@describe(player="Whose; yours if left out")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    """See Blackjack results, the share of best plays and a plot of the balance"""
    whose = player or interaction.user

    async def show(reply: Reply) -> None:
        account = await _account(interaction, whose.id)
        message = text(reports.stats(whose.display_name, account))
        if balances := [entry.balance for entry in account.ledger]:
            span = f"from {balances[0]:,} to {balances[-1]:,}, at best {max(balances):,}"
            plot = Picture(balance_plot(balances), f"A plot of the balance, {span}.")
            message = message._replace(picture=plot)
        await reply.private(message)

    await desk_of(interaction).serve(interaction, show)


@command()
@describe(
    dms="Send your hands by DM; My hand works either way",
    sort="How your hand is sorted",
    four_colour="Give each suit its own colour in your hand",
)
async def settings(
    interaction: Interaction,
    dms: bool | None = None,
    sort: Literal["suit", "rank"] | None = None,
    four_colour: bool | None = None,
) -> None:
    """See or change how your cards reach you in this server"""
    desk = desk_of(interaction)
    asked = {"dms": dms, "by_rank": sort and sort == "rank", "four_colour": four_colour}
    changes = {name: value for name, value in asked.items() if value is not None}

    async def change(reply: Reply) -> None:
        chosen = replace(
            await desk.manager.read(store.settings, reply.guild, reply.user), **changes
        )
        if changes:
            await desk.manager.write(store.save_settings, reply.guild, reply.user, chosen)
            await desk.publisher.redeliver(reply.channel, reply.user)
        await reply.say(reports.settings(chosen))

    await desk.serve(interaction, change)


@command(name="forget-me")
async def forget_me(interaction: Interaction) -> None:
    """Delete everything that the bot keeps about you"""
    yes = Tap(Kind.FORGET, value="yes").button("Delete my data", ButtonStyle.danger)
    question = text(_FORGET, [[yes, Tap(Kind.FORGET).button("Keep it")]])

    async def ask(reply: Reply) -> None:
        await reply.private(question)

    await desk_of(interaction).serve(interaction, ask)


COMMANDS: Commands = [own_chips, leaderboard, stats, settings, forget_me]
