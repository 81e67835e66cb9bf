"""What the commands share: the way to the router, and option types."""

import logging
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, locale_str

from bot.chat import failures
from bot.chat.inbound.repeats import queued
from bot.chat.inbound.router import Router
from bot.display.language import CODES, own_name
from bot.tables.service import LONGEST_TYPED, actions
from cards.moves import Move
from cards.seats import ANY_HAND, Seat

Interaction = discord.Interaction[discord.Client]
Commands = list[app_commands.Command[Any, ..., Any] | app_commands.Group]

SeatNumber = Range[int, 1, 6]
Typed = Range[str, 1, LONGEST_TYPED]
CARDS = "Such as QH, 10s or ace of clubs; several with spaces between"
SEAT = "Which of your hands, if you hold several"


def _without_the_user(record: logging.LogRecord) -> bool:
    """discord.py logs who was typing when an autocomplete fails, and calls no error handler."""
    if "in autocomplete" in str(record.msg) and isinstance(record.args, tuple):
        record.msg, record.args = "Autocomplete for /%s failed", record.args[:1]
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, failures.CALL_FAILED):  # most often, the answer came too late
            record.msg += f" ({failures.described(error)})"
            record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True


logging.getLogger("discord.app_commands.tree").addFilter(_without_the_user)


AUTOMATIC = "automatic"
LANGUAGES = [
    *(Choice(name=locale_str(own_name(code), own=True), value=code) for code in CODES),
    Choice(name=AUTOMATIC, value=AUTOMATIC),
]


def chosen_language(choice: str | None) -> str | None:
    """As it is stored: empty for no choice."""
    return "" if choice == AUTOMATIC else choice


def game_choices(names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=name, value=name) for name in names]


def router_of(interaction: Interaction) -> Router:
    router: Router = interaction.client.router  # type: ignore[attr-defined]
    return router


async def act(interaction: Interaction, action: actions.Action, *, private: bool = False) -> None:
    router = router_of(interaction)
    work = queued("command", lambda reply: router.command(reply, action, private=private))
    await router.serve(interaction, work)


async def move(
    interaction: Interaction,
    verb: str,
    *,
    cards: str = "",
    target: str | None = None,
    seat: int | None = None,
    amount: int | None = None,
    in_games: bool = False,
) -> None:
    """A command that names cards is answered privately: anyone can read a public one's options."""
    command = actions.Command(
        Move(verb, amount=amount, hand=Seat(seat or ANY_HAND)),
        cards,
        target or "",
        in_games=in_games,
    )
    await act(interaction, command, private=bool(cards))
