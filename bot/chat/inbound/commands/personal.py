"""A player's own chips, statistics, settings and data."""

from functools import partial
from typing import Literal

import discord
from discord import ButtonStyle
from discord.app_commands import command, describe
from msgspec.structs import replace

from bot.chat.inbound.commands.common import Commands, Interaction, router_of
from bot.chat.message import Picture
from bot.chat.reply import Reply
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.display import reports
from bot.display.pictures import balance_plot
from bot.tables.service import UserId
from cards.text import Text, name

_FORGET = Text(
    "This takes you from every table, and deletes your chips, statistics and settings in every "
    "server. A hand that you have bet on is settled first. It cannot be undone."
)


@command(name="chips")
async def own_chips(interaction: Interaction) -> None:
    """See your chips, and top up if you are broke"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        account, now = await router.tables.account(reply.guild, reply.user), router.tables.clock()
        top_up = [[CustomId(Kind.TOP_UP).button(reply.reader, Text("Top up"), ButtonStyle.success)]]
        due = account.broke and account.next_top_up <= now
        await reply.private(reply.worded(reports.chips(account, now), top_up if due else ()))

    await router.serve(interaction, show)


@command()
async def leaderboard(interaction: Interaction) -> None:
    """See who has the most chips in this server"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        ranking = await router.tables.leaderboard(reply.guild)
        await reply.public(reply.worded(reports.leaderboard(ranking, reply.user)))

    await router.serve(interaction, show)


@command()
@describe(player="Whose; yours if left out")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    """See Blackjack results, the share of best plays and a plot of the balance"""
    router, whose = router_of(interaction), player or interaction.user

    async def show(reply: Reply) -> None:
        account = await router.tables.account(reply.guild, UserId(whose.id))
        message = reply.worded(reports.stats(name(whose.display_name), account))
        if balances := account.balances_less_top_ups:
            alt_text = reply.reader.plain(reports.plot_alt_text(balances))
            message = message._replace(
                picture=Picture(partial(balance_plot, balances, reply.reader), alt_text)
            )
        await reply.private(message)

    await router.serve(interaction, show)


@command()
@describe(
    dms="Send your hands by DM; My hand works either way",
    sort="How your hand is sorted",
    four_colour="Give each suit its own colour in your hand",
    pings="Be pinged on every turn, only when time runs short, or never",
    full_words="Put the whole table in your hand as words, for a screen reader",
)
async def settings(
    interaction: Interaction,
    dms: bool | None = None,
    sort: Literal["suit", "rank"] | None = None,
    four_colour: bool | None = None,
    pings: Literal["turn", "reminder", "none"] | None = None,
    full_words: bool | None = None,
) -> None:
    """See or change how your cards reach you in this server"""
    router = router_of(interaction)
    asked = {
        "dms": dms,
        "by_rank": sort and sort == "rank",
        "four_colour": four_colour,
        "pings": pings,
        "full_words": full_words,
    }
    changes = {name: value for name, value in asked.items() if value is not None}

    async def change(reply: Reply) -> None:
        chosen = replace(await router.tables.settings(reply.guild, reply.user), **changes)
        if changes:
            await router.tables.save_settings(reply.guild, reply.user, chosen)
            await router.publisher.redeliver(reply.channel, reply.user)
        await reply.say(reports.settings(chosen))

    await router.serve(interaction, change)


@command(name="forget-me")
async def forget_me(interaction: Interaction) -> None:
    """Delete everything that the bot keeps about you"""

    async def ask(reply: Reply) -> None:
        yes, no = CustomId(Kind.FORGET, value="yes"), CustomId(Kind.FORGET)
        delete = yes.button(reply.reader, Text("Delete my data"), ButtonStyle.danger)
        keep = no.button(reply.reader, Text("Keep it"))
        await reply.private(reply.worded(_FORGET, [[delete, keep]]))

    await router_of(interaction).serve(interaction, ask)


COMMANDS: Commands = [own_chips, leaderboard, stats, settings, forget_me]
