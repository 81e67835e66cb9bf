"""A table's named decks."""

from typing import Literal

from discord import app_commands
from discord.app_commands import autocomplete, describe

from bot.chat.inbound.commands.common import (
    Commands,
    Interaction,
    Typed,
    move,
    router_of,
)
from bot.chat.inbound.commands.suggestions import targets_of
from bot.chat.inbound.repeats import merged
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.chat.widgets import forms
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.display import reports
from bot.tables.service import actions
from cards import IllegalMove
from cards.free.recipes import from_recipe
from cards.free.verbs.decks import deck_name
from cards.moves import Move
from cards.text import Text

deck = app_commands.Group(name="deck", description="Make, choose and remove decks")


@deck.command()
@describe(
    name="What to call it",
    kind="How many cards to a pack; pinochle; or own, to paste a list of names",
    packs="How many packs, 1 to 8",
    jokers="How many jokers",
)
async def new(
    interaction: Interaction,
    name: Typed,
    kind: Literal["52", "40", "36", "32", "24", "pinochle", "own"] = "52",
    packs: int = 1,
    jokers: int = 0,
) -> None:
    """Make another deck"""
    router = router_of(interaction)

    async def make(reply: Reply) -> None:
        called = deck_name(name)
        if kind != "own":
            cards = from_recipe(kind, packs, jokers)
            await router.command(reply, actions.Command(Move("deck-new", cards, text=called)))
            return
        if (packs, jokers) != (1, 0):
            raise IllegalMove(
                Text("Your own deck has just the names you list. Leave out `packs` and `jokers`.")
            )
        # Whatever can be refused is refused now, before a long list has been typed.
        await router.tables.rehearse(reply.caller(), actions.Command(Move("deck-new", text=called)))
        await reply.ask(forms.for_names(reply.reader, CustomId(Kind.NAMES, value=called)))

    await router.serve(interaction, make)


@deck.command()
@describe(name="The deck to shuffle, cut and deal from now on")
@autocomplete(name=targets_of("deck-use"))
async def use(interaction: Interaction, name: Typed) -> None:
    """Pick up another deck"""
    await move(interaction, "deck-use", target=name)


@deck.command(name="list")
async def list_decks(interaction: Interaction) -> None:
    """See this table's decks"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        await reply.private(
            Message(reports.decks(reply.reader, (await router.look(reply)).decks()))
        )

    await router.serve(interaction, merged("decks", show))


@deck.command()
@describe(name="The deck to remove")
@autocomplete(name=targets_of("deck-remove"))
async def remove(interaction: Interaction, name: Typed) -> None:
    """Remove a deck, with all its cards"""
    await move(interaction, "deck-remove", target=name)


COMMANDS: Commands = [deck]
