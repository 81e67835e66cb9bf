"""Stirring the next shuffle, and checking past ones."""

from discord.app_commands import command, describe

from bot.chat.inbound.commands.common import Commands, Interaction, Typed, act, router_of
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.display import reports
from bot.tables.service import actions


@command()
@describe(word="Any word of your own")
async def luck(interaction: Interaction, word: Typed) -> None:
    """Mix a word into the next shuffle, so that nobody could have fixed it"""
    await act(interaction, actions.Luck(word))


@command()
async def fair(interaction: Interaction) -> None:
    """Get the proofs of this channel's past shuffles"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        shown, sealed = await router.tables.proofs(reply.channel)
        await reply.private(Message(reports.proofs(reply.reader, shown, sealed)))

    await router.serve(interaction, show)


COMMANDS: Commands = [luck, fair]
