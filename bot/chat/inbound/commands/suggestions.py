"""Autocomplete: the cards and targets that a command's option could become."""

import re
from collections.abc import Callable, Coroutine, Iterator, Sequence
from itertools import islice
from typing import Any

from discord import app_commands

from bot.chat.inbound.commands.common import Interaction, router_of
from bot.chat.inbound.repeats import turn
from bot.display.language import code_for
from bot.display.markdown import clipped, length
from bot.display.reader import Reader
from bot.tables.service import PICKED, Refused, TableView, UserId
from cards import UnreadableCard, card_words, parse_cards
from cards.card import RANK_NAMES, SUIT_NAMES, Card, sort_cards
from cards.moves import Choice
from cards.seats import ANY_HAND

Suggestions = list[app_commands.Choice[str]]
Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]

MOST_SUGGESTIONS, LONGEST_SUGGESTION = 25, 100


async def _offers(interaction: Interaction, verb: str) -> tuple[TableView | None, Sequence[Choice]]:
    router = router_of(interaction)
    try:
        # Typing sends many of these, so they count apart from moves.
        allowed = router.is_open and router.flood.allows(-interaction.user.id)
        channel = interaction.channel_id or 0
        # Discord shows only the suggestions for the last letter typed.
        async with turn((channel, interaction.user.id, "typing")) as latest:
            table = await router.tables.look(channel) if allowed and latest else None
    except Refused:
        table = None
    choices = table.choices(UserId(interaction.user.id), verb) if table else ()
    seat = interaction.namespace.seat or (choices[0].hand if choices else ANY_HAND)
    return table, [choice for choice in choices if choice.hand in (ANY_HAND, seat)]


async def _reader(interaction: Interaction, table: TableView | None) -> Reader:
    if not table:
        return Reader()
    chosen = await router_of(interaction).tables.settings(table.guild, UserId(interaction.user.id))
    code = chosen.language or code_for(interaction.locale.value) or table.language
    return Reader.of(code, table.people)


def targets_of(verb: str) -> Autocomplete:
    async def complete(interaction: Interaction, typed: str) -> Suggestions:
        table, choices = await _offers(interaction, verb)
        reader = await _reader(interaction, table)
        labels = {choice.target: reader.plain(choice.label) for choice in choices}
        return [
            app_commands.Choice(
                name=clipped(label or target, LONGEST_SUGGESTION), value=PICKED + target
            )
            for target, label in labels.items()
            if target and typed.strip().casefold() in label.casefold()
        ][:MOST_SUGGESTIONS]

    return complete


def decks_of(verb: str) -> Autocomplete:
    """Those that the verb offers at the table, and then the server's."""

    async def complete(interaction: Interaction, typed: str) -> Suggestions:
        here = await targets_of(verb)(interaction, typed) if verb else []
        saved = await router_of(interaction).decks.names(interaction.guild_id or 0)
        taken = {each.name.casefold() for each in here}
        fitting = [each for each in saved if typed.strip().casefold() in each.casefold()]
        more = [
            app_commands.Choice(name=each, value=each)
            for each in fitting
            if each.casefold() not in taken
        ]
        return [*here, *more][:MOST_SUGGESTIONS]

    return complete


def cards_of(verb: str) -> Autocomplete:
    async def complete(interaction: Interaction, typed: str) -> Suggestions:
        _, choices = await _offers(interaction, verb)
        zone = (interaction.namespace.zone or interaction.namespace.deck or "").removeprefix(PICKED)
        picks = [each.cards for each in choices if each.cards and each.target == zone]
        picks = picks or [each.cards for each in choices if each.cards]
        texts = _completions(typed[:LONGEST_SUGGESTION], picks[0].among) if picks else []
        fitting = (text for text in texts if length(text) <= LONGEST_SUGGESTION)
        return [
            app_commands.Choice(name=text, value=text) for text in islice(fitting, MOST_SUGGESTIONS)
        ]

    return complete


def _completions(typed: str, held: Sequence[Card]) -> Iterator[str]:
    """The cards typed in full so far, followed by each card that the rest could become."""
    ends = [len(typed), *(gap.start() for gap in reversed([*re.finditer(r"[\s,]+", typed)]))]
    chosen, rest, named = list[Card](), typed, TableView.named_in(typed, held)
    for end in ends:
        try:
            chosen, rest = list(parse_cards(typed[:end], named)), typed[end:]
            break
        except UnreadableCard:
            continue
    left, start = list(sort_cards(held)), rest.strip(" ,").casefold()
    for card in chosen:
        if card not in left:
            return
        left.remove(card)
    if chosen and not start:
        yield ", ".join(map(str, chosen))
    for card in dict.fromkeys(left):
        if _could_be(start, card):
            yield ", ".join(map(str, [*chosen, card]))


def _could_be(start: str, card: Card) -> bool:
    if card.name:
        return start in card.name.casefold()
    suit = SUIT_NAMES[card.suit]
    spellings = (str(card), card.code, str(card)[:-1] + suit, f"{RANK_NAMES[card.rank]} of {suit}")
    beginnings = (*spellings, suit, card.suit, *card_words.spellings(card))
    return any(each.casefold().startswith(card_words.unaccented(start)) for each in beginnings)
