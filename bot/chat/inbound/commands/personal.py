"""A player's own chips, settings and data."""

from typing import Literal

from discord import ButtonStyle
from discord.app_commands import choices, command, describe
from msgspec.structs import replace

from bot.chat.inbound.commands.common import (
    LANGUAGES,
    Commands,
    Interaction,
    chosen_language,
    router_of,
)
from bot.chat.reply import Reply
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.rows import packed
from bot.display import reports
from cards.text import Text

_FORGET = Text(
    "This takes you from every table, and deletes your chips, ratings, results and settings in "
    "every server. A hand that you have bet on is settled first. It cannot be undone."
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
@describe(
    dms="Send your hands by DM; My hand works either way",
    sort="How your hand is sorted",
    four_colour="Give each suit its own colour in your hand",
    pings="Be pinged on every turn, only when time runs short, or never",
    full_words="Put the whole table in your hand as words, for a screen reader",
    language="For your hands and all that you alone see",
)
@choices(language=LANGUAGES)
async def settings(
    interaction: Interaction,
    dms: bool | None = None,
    sort: Literal["suit", "rank"] | None = None,
    four_colour: bool | None = None,
    pings: Literal["turn", "reminder", "none"] | None = None,
    full_words: bool | None = None,
    language: str | None = None,
) -> None:
    """See or change how your cards reach you in this server"""
    router = router_of(interaction)
    asked = {
        "dms": dms,
        "by_rank": sort and sort == "rank",
        "four_colour": four_colour,
        "pings": pings,
        "full_words": full_words,
        "language": chosen_language(language),
    }
    changes = {name: value for name, value in asked.items() if value is not None}

    async def change(reply: Reply) -> None:
        chosen = replace(await router.tables.settings(reply.guild, reply.user), **changes)
        if changes:
            await router.tables.save_settings(reply.guild, reply.user, chosen)
            await router.find_language(reply)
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
        await reply.private(reply.worded(_FORGET, packed([delete, keep])))

    await router_of(interaction).serve(interaction, ask)


COMMANDS: Commands = [own_chips, settings, forget_me]
