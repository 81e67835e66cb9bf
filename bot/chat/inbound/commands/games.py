"""Starting a refereed game, and checking its shuffles."""

from typing import Literal

from discord import app_commands
from discord.app_commands import command, describe

from bot.chat.inbound.commands.common import Commands, Interaction, Typed, act, router_of
from bot.chat.message import Message
from bot.chat.reply import Reply
from bot.display import reports
from bot.tables.service import actions
from cards.moves import Move

SEED = "A number that gives the same cards every time, for practice"
TARGET = "The score that ends the game (100)"


async def start(
    interaction: Interaction,
    game: str,
    seed: int | None,
    opening: Move | None = None,
    **rules: object,
) -> None:
    given = {name: value for name, value in rules.items() if value is not None}
    await act(interaction, actions.Start(game, given, seed, opening))


blackjack = app_commands.Group(name="blackjack", description="Play against the dealer")


@blackjack.command()
@describe(seed=SEED, face_up="Deal the players' cards on the table instead of by DM")
async def simple(
    interaction: Interaction, seed: int | None = None, face_up: bool | None = None
) -> None:
    """Black Jack by the simple rules: hit or stay, with no bets"""
    await start(interaction, "blackjack-simple", seed, face_up=face_up)


@blackjack.command()
@describe(
    bet="Your first bet, a multiple of 10; alone, the cards come at once",
    decks="Decks in the shoe, 1 to 8",
    hit_soft_17="The dealer hits soft 17",
    pays="What a blackjack pays",
    double_after_split="Allow doubling after a split",
    surrender="Allow late surrender",
    min_bet="The smallest bet",
    max_bet="The largest bet",
    face_down="Deal the players' cards by DM",
    hints="False takes the Hint button away",
    seed=SEED,
)
async def casino(
    interaction: Interaction,
    bet: int | None = None,
    decks: int | None = None,
    hit_soft_17: bool | None = None,
    pays: Literal["3:2", "6:5"] | None = None,
    double_after_split: bool | None = None,
    surrender: bool | None = None,
    min_bet: int | None = None,
    max_bet: int | None = None,
    face_down: bool | None = None,
    hints: bool | None = None,
    seed: int | None = None,
) -> None:
    """Blackjack by a casino's rules, for play chips"""
    await start(
        interaction,
        "blackjack-casino",
        seed,
        None if bet is None else Move("bet", amount=bet),
        decks=decks,
        hit_soft_17=hit_soft_17,
        pays=pays,
        double_after_split=double_after_split,
        surrender=surrender,
        min_bet=min_bet,
        max_bet=max_bet,
        face_down=face_down,
        hints=False if hints is False else None,  # a host's no cannot be overridden
    )


@command()
@describe(stack="Everyone's starting chips (1,000)", big_blind="The big blind (20)", seed=SEED)
async def holdem(
    interaction: Interaction,
    stack: int | None = None,
    big_blind: int | None = None,
    seed: int | None = None,
) -> None:
    """No-limit Texas Hold'em, for 2 to 6"""
    await start(interaction, "holdem", seed, stack=stack, big_blind=big_blind)


@command()
@describe(
    target=TARGET,
    skip="Queens skip the next player",
    reverse="Aces reverse the order",
    draw_two="Twos make the next player draw two",
    seed=SEED,
)
async def eights(
    interaction: Interaction,
    target: int | None = None,
    skip: bool | None = None,
    reverse: bool | None = None,
    draw_two: bool | None = None,
    seed: int | None = None,
) -> None:
    """Crazy Eights, for 2 to 6"""
    await start(
        interaction, "eights", seed, target=target, skip=skip, reverse=reverse, draw_two=draw_two
    )


@command()
@describe(target=TARGET, seed=SEED)
async def hearts(
    interaction: Interaction, target: int | None = None, seed: int | None = None
) -> None:
    """Hearts, for 3 to 6"""
    await start(interaction, "hearts", seed, target=target)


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


COMMANDS: Commands = [blackjack, holdem, eights, hearts, luck, fair]
