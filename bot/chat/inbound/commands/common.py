"""What the commands share: the way to the router, option types, and autocomplete."""

import logging
import re
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat import failures
from bot.chat.inbound.router import Router
from bot.display.markdown import clipped, length
from bot.display.reader import Reader
from bot.tables.service import LONGEST_TYPED, PICKED, Refused, TableView, UserId, actions
from cards import UnreadableCard, parse_cards
from cards.card import RANK_NAMES, SUIT_NAMES, Card, sort_cards
from cards.moves import Choice, Move
from cards.seats import ANY_HAND, Seat

Interaction = discord.Interaction[discord.Client]
Commands = list[app_commands.Command[Any, ..., Any] | app_commands.Group]
Suggestions = list[app_commands.Choice[str]]
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]

SeatNumber = Range[int, 1, 6]
Typed = Range[str, 1, LONGEST_TYPED]
CARDS = "Such as QH, 10s or ace of clubs; several with spaces between"
SEAT = "Which of your hands, if you hold several"
MOST_SUGGESTIONS, LONGEST_SUGGESTION = 25, 100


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


def router_of(interaction: Interaction) -> Router:
    router: Router = interaction.client.router  # type: ignore[attr-defined]
    return router


async def act(interaction: Interaction, action: actions.Action, *, private: bool = False) -> None:
    router = router_of(interaction)
    await router.serve(interaction, lambda reply: router.command(reply, action, private=private))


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


async def _offers(interaction: Interaction, verb: str) -> tuple[TableView | None, Sequence[Choice]]:
    router = router_of(interaction)
    try:
        # Typing sends many of these, so they count apart from moves.
        allowed = router.is_open and router.flood.allows(-interaction.user.id)
        table = await router.tables.look(interaction.channel_id or 0) if allowed else None
    except Refused:
        table = None
    choices = table.choices(UserId(interaction.user.id), verb) if table else ()
    seat = interaction.namespace.seat or (choices[0].hand if choices else ANY_HAND)
    return table, [choice for choice in choices if choice.hand in (ANY_HAND, seat)]


def targets_of(verb: str) -> Autocomplete:
    async def complete(interaction: Interaction, typed: str) -> Suggestions:
        table, choices = await _offers(interaction, verb)
        reader = Reader(router_of(interaction).language, table.people if table else {})
        labels = {choice.target: reader.plain(choice.label) for choice in choices}
        return [
            app_commands.Choice(
                name=clipped(label or target, LONGEST_SUGGESTION), value=PICKED + target
            )
            for target, label in labels.items()
            if target and typed.strip().casefold() in label.casefold()
        ][:MOST_SUGGESTIONS]

    return complete


def cards_of(verb: str) -> Autocomplete:
    async def complete(interaction: Interaction, typed: str) -> Suggestions:
        _, choices = await _offers(interaction, verb)
        zone = (interaction.namespace.zone or "").removeprefix(PICKED)
        picks = [each.cards for each in choices if each.cards and each.target == zone]
        picks = picks or [each.cards for each in choices if each.cards]
        texts = _completions(typed[:LONGEST_SUGGESTION], picks[0].among) if picks else []
        fitting = [text for text in texts if length(text) <= LONGEST_SUGGESTION]
        return [app_commands.Choice(name=text, value=text) for text in fitting[:MOST_SUGGESTIONS]]

    return complete


def _completions(typed: str, held: Sequence[Card]) -> list[str]:
    """The cards typed in full so far, followed by each card that the rest could become."""
    ends = [len(typed), *(gap.start() for gap in reversed([*re.finditer(r"[\s,]+", typed)]))]
    chosen, rest = list[Card](), typed
    for end in ends:
        try:
            chosen, rest = list(parse_cards(typed[:end], held)), typed[end:]
            break
        except UnreadableCard:
            continue
    left, start = list(sort_cards(held)), rest.strip(" ,").casefold()
    for card in chosen:
        if card not in left:
            return []
        left.remove(card)
    lists = [chosen] if chosen and not start else []
    lists += [[*chosen, card] for card in dict.fromkeys(left) if _could_be(start, card)]
    return [", ".join(map(str, cards)) for cards in lists]


def _could_be(start: str, card: Card) -> bool:
    if card.name:
        return start in card.name.casefold()
    suit = SUIT_NAMES[card.suit]
    spellings = (str(card), card.code, str(card)[:-1] + suit, f"{RANK_NAMES[card.rank]} of {suit}")
    return any(each.casefold().startswith(start) for each in (*spellings, suit, card.suit))
