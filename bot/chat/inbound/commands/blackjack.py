"""Starting a game against the dealer."""

from typing import Literal

from discord import app_commands
from discord.app_commands import describe

from bot.chat.inbound.commands.common import Commands, Interaction
from bot.chat.inbound.commands.starting import HINTS, PACE, SEED, start
from cards.moves import Move
from cards.pace import Speed

blackjack = app_commands.Group(name="blackjack", description="Play against the dealer")


@blackjack.command()
@describe(seed=SEED, face_up="Deal the players' cards on the table instead of by DM", pace=PACE)
async def simple(
    interaction: Interaction,
    seed: int | None = None,
    face_up: bool | None = None,
    pace: Speed | None = None,
) -> None:
    """Black Jack by the simple rules: hit or stay, with no bets"""
    await start(interaction, "blackjack-simple", seed, pace, face_up=face_up)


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
    hints=HINTS,
    seed=SEED,
    pace=PACE,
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
    pace: Speed | None = None,
) -> None:
    """Blackjack by a casino's rules, for play chips"""
    await start(
        interaction,
        "blackjack-casino",
        seed,
        pace,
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


COMMANDS: Commands = [blackjack]
