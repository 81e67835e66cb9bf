"""Card initiative: its commands and its buttons."""

from typing import cast

from discord import SelectOption, app_commands
from discord.app_commands import autocomplete, describe

from bot.chat.inbound.commands.common import Commands, Interaction, Typed, router_of
from bot.chat.inbound.commands.suggestions import LONGEST_SUGGESTION, MOST_SUGGESTIONS, Suggestions
from bot.chat.inbound.router import Router, check_permissions
from bot.chat.message import text
from bot.chat.outbound.fight_messages import ACT_NOW
from bot.chat.reply import Reply
from bot.chat.widgets import pickers
from bot.chat.widgets.custom_id import CustomId
from bot.club.fights import Order, Verb
from bot.display import markdown
from cards.initiative.state import Edge
from cards.text import Text

WHO = "Which character; the one whose turn it is if left out"

initiative = app_commands.Group(name="initiative", description="Card initiative for a fight")


async def _characters(interaction: Interaction, typed: str) -> Suggestions:
    """For the name after the last comma."""
    saved = await router_of(interaction).fights.look(interaction.channel_id or 0)
    done, comma, start = typed.rpartition(",")
    names = [each.name for each in saved.now.fight.order] if saved and not saved.now.ended else []
    whole = [
        f"{done}{comma} {each}".strip()
        for each in names
        if start.strip().casefold() in each.casefold()
    ]
    fitting = [each for each in whole if markdown.length(each) <= LONGEST_SUGGESTION]
    return [app_commands.Choice(name=each, value=each) for each in fitting[:MOST_SUGGESTIONS]]


@initiative.command()
@describe(
    names="With commas between, such as Rin, Ogre, 3x Goblin",
    edge="Their edge or hindrance; it also changes that of someone in the fight",
    ping="Ping me when it is their turn",
)
async def add(
    interaction: Interaction, names: Typed, edge: Edge | None = None, ping: bool | None = None
) -> None:
    """Put characters in the fight, or start one"""
    await _order(interaction, Order("add", names, edge, ping))


@initiative.command()
@describe(names="With commas between")
@autocomplete(names=_characters)
async def remove(interaction: Interaction, names: Typed) -> None:
    """Take characters out of the fight"""
    await _order(interaction, Order("remove", names))


@initiative.command()
async def deal(interaction: Interaction) -> None:
    """Deal a new round"""
    await _order(interaction, Order("deal"))


@initiative.command(name="next")
async def next_turn(interaction: Interaction) -> None:
    """End this turn, and go on to the next character"""
    await _order(interaction, Order("next"))


@initiative.command()
@describe(name=WHO)
@autocomplete(name=_characters)
async def redraw(interaction: Interaction, name: Typed | None = None) -> None:
    """Draw another card, and keep the better"""
    await _order(interaction, Order("redraw", name or ""))


@initiative.command()
@describe(name=WHO)
@autocomplete(name=_characters)
async def hold(interaction: Interaction, name: Typed | None = None) -> None:
    """Put a character on hold, or have one who is holding act now"""
    await _order(interaction, Order("hold", name or ""))


@initiative.command()
async def show(interaction: Interaction) -> None:
    """Bring the fight to the bottom of the channel"""
    await _order(interaction, Order("show"))


@initiative.command()
async def undo(interaction: Interaction) -> None:
    """Take back the last move of the fight"""
    await _order(interaction, Order("undo"))


@initiative.command()
async def end(interaction: Interaction) -> None:
    """End the fight"""
    await _order(interaction, Order("end"))


async def _order(interaction: Interaction, order: Order) -> None:
    router = router_of(interaction)

    async def answer(reply: Reply) -> None:
        check_permissions(interaction)
        saved = await router.fights.act(reply.caller(), order)
        news = Text("Done.") if order.verb in ("show", "end") else Text.of(saved.news)
        await reply.private(text(markdown.shortened(reply.reader.markdown(news), 200)))
        router.fight_messages.jobs.request(reply.channel)

    await router.serve(interaction, answer)


async def press(router: Router, reply: Reply, custom_id: CustomId, picked: list[str]) -> None:
    try:
        if custom_id.verb in (ACT_NOW, "redraw") and not picked:
            picked = await _ask_who(router, reply, custom_id)
            if not picked:
                return
        verb = cast(Verb, "hold" if custom_id.verb == ACT_NOW else custom_id.verb)
        order = Order(verb, "".join(picked), revision=custom_id.revision)
        saved = await router.fights.act(reply.caller(custom_id.table), order)
        if reply.on_private_message:
            await reply.in_place(reply.worded(Text.of(saved.news)))
        else:
            await reply.acknowledge()
    finally:  # a press may have been refused because its message is behind
        router.fight_messages.jobs.request(reply.channel)


async def _ask_who(router: Router, reply: Reply, custom_id: CustomId) -> list[str]:
    """Gives the name at once if there is no choice to make."""
    saved = await router.fights.look(reply.channel)
    everyone = saved.now.fight.order if saved else []
    if custom_id.verb == ACT_NOW:
        names = [each.name for each in everyone if each.turn == "on hold"]
    else:
        names = [each.name for each in everyone if each.card]
    if len(names) < 2:
        return names or [""]
    options = [SelectOption(label=each, value=each) for each in names]
    question = Text("Who acts now?") if custom_id.verb == ACT_NOW else Text("Who draws again?")
    menus = pickers.menus(reply.reader, custom_id, options, Text("Choose"))
    await reply.private(reply.worded(question, menus))
    return []


COMMANDS: Commands = [initiative]
