"""Buttons and menus for what a move still needs: which choice, which cards, how many."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from discord import ButtonStyle, SelectOption
from discord.ui import Item, Select
from msgspec.structs import replace

from bot.chat.widgets.custom_id import CustomId, Kind
from bot.display.markdown import Names, as_text, clipped, plain
from bot.tables.service import card_key
from cards.card import RANK_NAMES, SUIT_NAMES, Card, sort_cards
from cards.moves import Amount, Choice, Pick
from cards.wording import counted

T = TypeVar("T")
Row = list[Item[Any]]
ACROSS, IN_A_MENU = 5, 25
MOST_BUTTONS = 15
MOST_LISTED_AMOUNTS = 75


class Picker(NamedTuple):
    prompt: str
    rows: list[Row]
    extra: Row  # buttons for the last row


class Order(NamedTuple):
    by_rank: bool = False
    ace_high: bool = True


def chunks(items: Sequence[T], size: int) -> list[list[T]]:
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def evenly(items: Sequence[T], most: int) -> list[list[T]]:
    """As few rows as will do, and of like length, so that the last is not a stub."""
    return chunks(items, math.ceil(len(items) / math.ceil(len(items) / most))) if items else []


def picker(custom_id: CustomId, choices: Sequence[Choice], names: Names, order: Order) -> Picker:
    choice = choices[0]
    if len(choices) > 1 or not (choice.cards or choice.amount):
        return Picker("Which one?", _choices(custom_id, choices, names), [])
    custom_id = replace(custom_id, target=choice.target, hand=choice.hand)
    if choice.cards:
        return _cards(custom_id, choice.cards, order)
    assert choice.amount
    return _amounts(custom_id, choice.amount)


def menus(
    custom_id: CustomId, options: Sequence[SelectOption], prompt: str, pick: Pick | None = None
) -> list[Row]:
    parts, rows = evenly(options, IN_A_MENU), list[Row]()
    for number, part in enumerate(parts):
        span = f": {part[0].label} … {part[-1].label}" if len(parts) > 1 else ""
        most = min(pick.most, len(part)) if pick else 1
        menu: Select[Any] = Select(
            custom_id=str(custom_id.then(custom_id.kind, number)),
            placeholder=clipped(prompt + span, 150),
            options=part,
            min_values=min(pick.fewest, most) if pick else 1,
            max_values=most,
        )
        rows.append([menu])
    return rows


def _choices(custom_id: CustomId, choices: Sequence[Choice], names: Names) -> list[Row]:
    hands, targets = {each.hand for each in choices}, {each.target for each in choices}

    def label(choice: Choice) -> str:
        seat = f"Seat {choice.hand}" if len(hands) > 1 else ""
        what = plain(choice.label, names) if len(targets) > 1 or not seat else ""
        return clipped(": ".join(filter(None, [seat, what])) or choice.target, 80)

    if len(choices) <= MOST_BUTTONS:
        taps = [replace(custom_id, target=each.target, hand=each.hand) for each in choices]
        buttons: Row = [
            each.then(Kind.MOVE).button(label(choice), ButtonStyle.primary)
            for each, choice in zip(taps, choices, strict=True)
        ]
        return evenly(buttons, ACROSS)
    options = [SelectOption(label=label(c), value=f"{c.hand}|{c.target}") for c in choices]
    return menus(custom_id.then(Kind.CHOICES), options, "Choose")


def _cards(custom_id: CustomId, pick: Pick, order: Order) -> Picker:
    cards = sort_cards(pick.among, by_rank=order.by_rank, ace_high=order.ace_high)
    span = "" if pick.fewest == pick.most else " or more"
    prompt = f"Choose {counted(pick.fewest)}{span}"
    rows: list[Row] = []
    if pick.fewest == 1 and len(set(cards)) <= (MOST_BUTTONS if pick.most > 1 else 20):
        buttons: Row = [
            custom_id.then(Kind.CARD, card_key(card)).button(str(card), ButtonStyle.primary)
            for card in dict.fromkeys(cards)
        ]
        rows, prompt = evenly(buttons, ACROSS), "Or choose several"
        if pick.most == 1:
            return Picker("Tap a card.", rows, [])
    copies: Counter[Card] = Counter()
    options = []
    for card in cards:
        copies[card] += 1
        spelt = None if card.name else f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
        value = f"{card_key(card)}|{copies[card]}"
        options.append(SelectOption(label=as_text(str(card)), value=value, description=spelt))
    words = "Tap a card." if rows else f"{prompt}."
    return Picker(words, rows + menus(custom_id.then(Kind.CARDS), options, prompt, pick), [])


def _amounts(custom_id: CustomId, amount: Amount) -> Picker:
    every = range(amount.least, amount.most + 1, amount.step)
    offered = amount.suggested or [(f"{n:,}", n) for n in every[:MOST_LISTED_AMOUNTS]]
    labelled = {n: label if label[-1].isdigit() else f"{label} ({n:,})" for label, n in offered}
    form: Row = (
        [custom_id.then(Kind.FORM).button("Type a number")] if len(labelled) < len(every) else []
    )
    buttons: Row = [
        custom_id.then(Kind.AMOUNT, n).button(label, ButtonStyle.primary)
        for n, label in list(labelled.items())[:MOST_BUTTONS]
    ]
    if len(labelled) <= MOST_BUTTONS:
        return Picker(amount.rule, evenly(buttons, ACROSS), form)
    options = [SelectOption(label=label, value=str(n)) for n, label in labelled.items()]
    rows = menus(custom_id.then(Kind.AMOUNTS), options, "Choose a number")
    # The smallest are the commonest, so they get buttons too where there is room.
    return Picker(amount.rule, [buttons[:ACROSS], *rows] if len(rows) < 3 else rows, form)


def paged(custom_id: CustomId, rows: list[Row], page: int, room: int) -> tuple[list[Row], Row]:
    """One page of rows, and the button to the next if there is more than one."""
    pages = chunks(rows, room)
    page %= len(pages)
    label = f"Next page ({page + 1} of {len(pages)})"
    return pages[page], [custom_id.then(Kind.PAGE, page + 1).button(label)] if len(
        pages
    ) > 1 else []
