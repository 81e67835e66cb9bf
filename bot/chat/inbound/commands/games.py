"""Starting a refereed game between players."""

from discord.app_commands import command, describe

from bot.chat.inbound.commands.common import Commands, Interaction
from bot.chat.inbound.commands.starting import HINTS, LEVEL, PACE, SEED, start
from cards.computers import Level
from cards.pace import Speed


@command()
@describe(
    stack="Everyone's starting chips (1,000)",
    big_blind="The big blind (20)",
    seed=SEED,
    level=LEVEL,
    hints=HINTS,
    pace=PACE,
    tournament="Rising blinds and no rebuys, until one player has all the chips",
)
async def holdem(
    interaction: Interaction,
    stack: int | None = None,
    big_blind: int | None = None,
    seed: int | None = None,
    level: Level | None = None,
    hints: bool | None = None,
    pace: Speed | None = None,
    tournament: bool = False,
) -> None:
    """No-limit Texas Hold'em, for 2 to 6"""
    await start(
        interaction,
        "holdem-tournament" if tournament else "holdem",
        seed,
        pace,
        stack=stack,
        big_blind=big_blind,
        level=level,
        hints=hints,
    )


@command()
@describe(
    target="The score that ends the game (100)",
    skip="Queens skip the next player",
    reverse="Aces reverse the order",
    draw_two="Twos make the next player draw two",
    seed=SEED,
    pace=PACE,
)
async def eights(
    interaction: Interaction,
    target: int | None = None,
    skip: bool | None = None,
    reverse: bool | None = None,
    draw_two: bool | None = None,
    seed: int | None = None,
    pace: Speed | None = None,
) -> None:
    """Crazy Eights, for 2 to 6"""
    await start(
        interaction,
        "eights",
        seed,
        pace,
        target=target,
        skip=skip,
        reverse=reverse,
        draw_two=draw_two,
    )


@command()
@describe(
    target="The score that ends the game (100)", seed=SEED, level=LEVEL, hints=HINTS, pace=PACE
)
async def hearts(
    interaction: Interaction,
    target: int | None = None,
    seed: int | None = None,
    level: Level | None = None,
    hints: bool | None = None,
    pace: Speed | None = None,
) -> None:
    """Hearts, for 3 to 6"""
    await start(interaction, "hearts", seed, pace, target=target, level=level, hints=hints)


@command()
@describe(
    target="The score that ends the game (500)",
    blind_nil="Allow a bid of nil before seeing the cards",
    level=LEVEL,
    hints=HINTS,
    seed=SEED,
    pace=PACE,
)
async def spades(
    interaction: Interaction,
    target: int | None = None,
    blind_nil: bool | None = None,
    level: Level | None = None,
    hints: bool | None = None,
    seed: int | None = None,
    pace: Speed | None = None,
) -> None:
    """Spades, for two partnerships"""
    await start(
        interaction,
        "spades",
        seed,
        pace,
        target=target,
        blind_nil=blind_nil,
        level=level,
        hints=hints,
    )


@command()
@describe(
    target="The score that ends the game (10)",
    stick_the_dealer="The dealer must name trumps if all others pass",
    level=LEVEL,
    hints=HINTS,
    seed=SEED,
    pace=PACE,
)
async def euchre(
    interaction: Interaction,
    target: int | None = None,
    stick_the_dealer: bool | None = None,
    level: Level | None = None,
    hints: bool | None = None,
    seed: int | None = None,
    pace: Speed | None = None,
) -> None:
    """Euchre, for two partnerships"""
    await start(
        interaction,
        "euchre",
        seed,
        pace,
        target=target,
        stick_the_dealer=stick_the_dealer,
        level=level,
        hints=hints,
    )


@command()
@describe(
    target="The score that ends the game (100)",
    oklahoma="The first upcard sets the most deadwood for a knock",
    level=LEVEL,
    hints=HINTS,
    seed=SEED,
    pace=PACE,
)
async def gin(
    interaction: Interaction,
    target: int | None = None,
    oklahoma: bool | None = None,
    level: Level | None = None,
    hints: bool | None = None,
    seed: int | None = None,
    pace: Speed | None = None,
) -> None:
    """Gin Rummy, for 2"""
    await start(
        interaction, "gin", seed, pace, target=target, oklahoma=oklahoma, level=level, hints=hints
    )


@command()
@describe(
    target="The score that ends the game (121)", level=LEVEL, hints=HINTS, seed=SEED, pace=PACE
)
async def cribbage(
    interaction: Interaction,
    target: int | None = None,
    level: Level | None = None,
    hints: bool | None = None,
    seed: int | None = None,
    pace: Speed | None = None,
) -> None:
    """Cribbage, for 2 or 3, or for two partnerships"""
    await start(interaction, "cribbage", seed, pace, target=target, level=level, hints=hints)


@command(name="go-fish")
@describe(
    pairs="Lay down pairs, and not books of four",
    lucky_draw="Go again on drawing the rank that you asked for (true)",
    level=LEVEL,
    hints=HINTS,
    seed=SEED,
    pace=PACE,
)
async def go_fish(
    interaction: Interaction,
    pairs: bool | None = None,
    lucky_draw: bool | None = None,
    level: Level | None = None,
    hints: bool | None = None,
    seed: int | None = None,
    pace: Speed | None = None,
) -> None:
    """Go Fish, for 2 to 6"""
    await start(
        interaction,
        "go-fish",
        seed,
        pace,
        pairs=pairs,
        lucky_draw=lucky_draw,
        level=level,
        hints=hints,
    )


COMMANDS: Commands = [holdem, eights, hearts, spades, euchre, gin, cribbage, go_fish]
