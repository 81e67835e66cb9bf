"""A table's named decks, and those saved for the server."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import autocomplete, describe

from bot.chat.inbound import deck_lists
from bot.chat.inbound.commands.common import (
    Commands,
    Interaction,
    Typed,
    move,
    router_of,
)
from bot.chat.inbound.commands.suggestions import decks_of, targets_of
from bot.chat.inbound.deck_lists import Purpose
from bot.chat.inbound.repeats import merged
from bot.chat.inbound.router import Router
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.club.decks import check_may_change
from bot.display import reports
from bot.display.words import Words
from bot.tables.service import actions
from cards import IllegalMove
from cards.card import Card
from cards.free import lists, tarot
from cards.free.lists import DeckList
from cards.free.recipes import KINDS, from_recipe
from cards.free.verbs.decks import deck_name
from cards.moves import Move
from cards.text import Text, quoted

deck = app_commands.Group(name="deck", description="Make, change, save, choose and remove decks")


_FILE = "A text or CSV file with the list, of up to 100 kB"
_REVERSIBLE = "A shuffle turns half of its cards upside down, as in tarot"
_SECRET = "Only you may list, search or peek at it"


@deck.command()
@describe(
    name="What to call it",
    kind="Cards to a pack; pinochle; tarot; own, for names; or list, for names with meanings",
    packs="How many packs, 1 to 8",
    jokers="How many jokers",
    file=_FILE,
    reversible=_REVERSIBLE,
    secret=_SECRET,
)
async def new(
    interaction: Interaction,
    name: Typed,
    kind: Literal["52", "40", "36", "32", "24", "pinochle", "own", "list", "tarot"] = "52",
    packs: int = 1,
    jokers: int = 0,
    file: discord.Attachment | None = None,
    reversible: bool | None = None,
    secret: bool = False,
) -> None:
    """Make another deck"""
    router, kind_of_deck = router_of(interaction), "list" if file and kind == "52" else kind

    async def make(reply: Reply) -> None:
        use = deck_lists.NEW if kind_of_deck in ("list", "tarot") else deck_lists.NAMES
        turns = kind_of_deck == "tarot" if reversible is None else reversible
        purpose = Purpose(use, deck_name(name), turns, secret)
        if file and kind_of_deck not in ("own", "list"):
            raise IllegalMove(Text("The file is the whole deck, so leave `kind` out."))
        if kind_of_deck in KINDS:
            cards = from_recipe(kind_of_deck, packs, jokers)
            await deck_lists.make(router, reply, purpose, DeckList(cards))
        elif (packs, jokers) != (1, 0):
            raise IllegalMove(
                Text("Your own deck has just the names you list. Leave out `packs` and `jokers`.")
            )
        elif kind_of_deck == "tarot":
            everyone = await router.public_reader(reply)
            cards = tuple(Card(name=everyone.plain(each)) for each in tarot.NAMES)
            await deck_lists.make(router, reply, purpose, DeckList(cards))
        else:
            await _from_a_list(router, reply, purpose, file)

    await router.serve(interaction, make)


async def _from_a_list(
    router: Router, reply: Reply, purpose: Purpose, file: discord.Attachment | None
) -> None:
    # Whatever can be refused is refused now, before a long list has been typed.
    await router.tables.rehearse(
        reply.caller(), actions.Command(Move("deck-new", text=purpose.name))
    )
    if file:
        await deck_lists.take_file(router, reply, purpose, file)
    else:
        await deck_lists.ask(reply, purpose)


@deck.command()
@describe(name="The deck to change", file=_FILE, reversible=_REVERSIBLE, secret=_SECRET)
@autocomplete(name=decks_of("deck-use"))
async def edit(
    interaction: Interaction,
    name: Typed,
    file: discord.Attachment | None = None,
    reversible: bool | None = None,
    secret: bool | None = None,
) -> None:
    """Change a deck of your own; with no other option, its list opens"""
    router = router_of(interaction)

    async def change(reply: Reply) -> None:
        found, is_here = await router.decks.find(reply.caller(), name)
        check_may_change(found, reply.caller())
        listed = found.listed
        purpose = Purpose(
            deck_lists.EDIT if is_here else deck_lists.EDIT_SAVED,
            found.name,
            listed.reversible if reversible is None else reversible,
            listed.secret if secret is None else secret,
        )
        if is_here:
            await router.tables.rehearse(
                reply.caller(), actions.WriteDeck(found.name, listed, edit=True)
            )
        if file:
            await deck_lists.take_file(router, reply, purpose, file)
        elif (reversible, secret) == (None, None):
            await deck_lists.ask(reply, purpose, lists.written(listed))
        else:
            await deck_lists.make(router, reply, purpose, listed)

    await router.serve(interaction, change)


@deck.command()
@describe(name="The deck to write out")
@autocomplete(name=decks_of("deck-use"))
async def export(interaction: Interaction, name: Typed) -> None:
    """Get a deck's list as a file, which `/deck new` reads"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        found, _ = await router.decks.find(reply.caller(), name)
        if not reply.may_upload:
            raise IllegalMove(Text("I need Attach Files here. `/deck edit` also shows the list."))
        told = Text("The file has the list of {name}.", name=quoted(found.name))
        await reply.private(
            Message(Words(reply.reader.markdown(told), lists.written(found.listed)))
        )

    await router.serve(interaction, show)


@deck.command()
@describe(name="A deck of yours on this table")
@autocomplete(name=targets_of("deck-use"))
async def save(interaction: Interaction, name: Typed) -> None:
    """Save a deck for the server, to be used in any channel"""
    router = router_of(interaction)

    async def keep(reply: Reply) -> None:
        called = quoted((await router.decks.save(reply.caller(), name)).name)
        await reply.say(
            Text("{name} is saved. `/flip` and `/deck use` find it in any channel.", name=called)
        )

    await router.serve(interaction, keep)


@deck.command()
@describe(name="A deck that is saved for the server")
@autocomplete(name=decks_of(""))
async def unsave(interaction: Interaction, name: Typed) -> None:
    """Delete a saved deck; tables keep their copies"""
    router = router_of(interaction)

    async def drop(reply: Reply) -> None:
        gone = await router.decks.remove(reply.caller(), name)
        told = Text("{name} is no longer saved. The file has its list.", name=quoted(gone.name))
        await reply.private(Message(Words(reply.reader.markdown(told), lists.written(gone.listed))))

    await router.serve(interaction, drop)


@deck.command()
@describe(name="The deck to shuffle, cut and deal from now on")
@autocomplete(name=decks_of("deck-use"))
async def use(interaction: Interaction, name: Typed) -> None:
    """Pick up another deck, or one that is saved for the server"""
    await move(interaction, "deck-use", target=name)


@deck.command(name="list")
async def list_decks(interaction: Interaction) -> None:
    """See this table's decks, and those saved for the server"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        saved, table = (
            await router.decks.names(reply.guild),
            await router.tables.look(reply.channel),
        )
        if not saved:
            table = await router.look(reply)
        here = table.decks() if table and not table.closed else []
        await reply.private(Message(reports.decks(reply.reader, here, saved)))

    await router.serve(interaction, merged("decks", show))


@deck.command()
@describe(name="The deck to remove")
@autocomplete(name=targets_of("deck-remove"))
async def remove(interaction: Interaction, name: Typed) -> None:
    """Remove a deck, with all its cards"""
    await move(interaction, "deck-remove", target=name)


COMMANDS: Commands = [deck]
