"""Buttons and menus for what a move still needs: which choice, which cards, how many."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, SelectOption
from discord.ui import Item, Select
from msgspec.structs import replace

from bot.chat.widgets.custom_id import SURE, CustomId, Kind
from bot.chat.widgets.rows import ACROSS, MOST_ROWS, LazyRows, Row, evenly, packed
from bot.display.markdown import as_text, clipped
from bot.display.order import Order
from bot.display.reader import Reader, seat_name
from bot.tables.service import card_key
from cards.card import Card
from cards.moves import Amount, Choice, Pick
from cards.names import card_name
from cards.text import BLANK, Text, card_count, listed, number, separated

IN_A_MENU = 25
MOST_CARD_BUTTONS = 16  # four rows
MOST_BUTTON_ROWS = 3  # of choices or amounts, past which a menu is easier
MOST_LISTED_AMOUNTS = 75


class Picker(NamedTuple):
    prompt: Text
    rows: Sequence[Row]
    extra: Row  # buttons for the last row
    page_names: tuple[Text, ...] = ()  # if its pages are ways to choose, and not more of the same


def picker(reader: Reader, custom_id: CustomId, choices: Sequence[Choice], order: Order) -> Picker:
    choice = choices[0]
    if len(choices) == 1 and choice.warning:
        go = custom_id.then(Kind.MOVE, SURE).button(reader, Text("Go ahead"), ButtonStyle.danger)
        return Picker(choice.warning, [[go]], [])
    if len(choices) > 1 or not (choice.cards or choice.amount):
        return Picker(Text("Which one?"), _choices(reader, custom_id, choices), [])
    custom_id = replace(custom_id, target=choice.target, hand=choice.hand)
    if choice.cards:
        return _cards(reader, custom_id, choice.cards, order)
    assert choice.amount
    return _amounts(reader, custom_id, choice.amount)


def menus(
    reader: Reader, custom_id: CustomId, options: Sequence[SelectOption], prompt: Text
) -> list[Row]:
    parts = evenly(options, IN_A_MENU)
    return [
        _menu(custom_id.then(custom_id.kind, index), part, reader.plain(prompt), len(parts))
        for index, part in enumerate(parts)
    ]


def _menu(
    custom_id: CustomId, part: list[SelectOption], prompt: str, of: int, pick: Pick | None = None
) -> Row:
    span = f": {part[0].label} … {part[-1].label}" if of > 1 else ""
    most = min(pick.most, len(part)) if pick else 1
    menu: Select[Any] = Select(
        custom_id=str(custom_id),
        placeholder=clipped(prompt + span, 150),
        options=part,
        min_values=min(pick.fewest, most) if pick else 1,
        max_values=most,
    )
    return [menu]


def _card_menus(
    reader: Reader, custom_id: CustomId, cards: Sequence[Card], prompt: Text, pick: Pick
) -> Sequence[Row]:
    parts = evenly(cards, IN_A_MENU)

    def row(index: int) -> Row:
        options, menu_id = _card_options(reader, parts[index]), custom_id.then(Kind.CARDS, index)
        return _menu(menu_id, options, reader.plain(prompt), len(parts), pick)

    return LazyRows(len(parts), row)


def _choices(reader: Reader, custom_id: CustomId, choices: Sequence[Choice]) -> list[Row]:
    hands, targets = {each.hand for each in choices}, {each.target for each in choices}

    def label(choice: Choice) -> Text:
        seat = seat_name(choice.hand) if len(hands) > 1 else BLANK
        what = choice.label if len(targets) > 1 or not seat else BLANK
        return separated(": ", [seat, what]) or Text("Choose")

    def button(choice: Choice) -> Item[Any]:
        chosen = replace(custom_id, target=choice.target, hand=choice.hand).then(Kind.MOVE)
        return chosen.button(reader, label(choice), ButtonStyle.primary)

    if len(choices) <= ACROSS * MOST_BUTTON_ROWS:
        rows = packed([button(choice) for choice in choices])
        if len(rows) <= MOST_BUTTON_ROWS:
            return rows
    options = [
        SelectOption(
            label=clipped(reader.plain(label(each)), 80), value=f"{each.hand}|{each.target}"
        )
        for each in choices
    ]
    return menus(reader, custom_id.then(Kind.CHOICES), options, Text("Choose"))


def _cards(reader: Reader, custom_id: CustomId, pick: Pick, order: Order) -> Picker:
    cards = order.sorted(pick.among)
    rows = card_buttons(reader, custom_id, cards) if pick.fewest == 1 else []
    if not rows:
        prompt, placeholder = _how_many(pick)
        return Picker(prompt, _card_menus(reader, custom_id, cards, placeholder, pick), [])
    if pick.most == 1:
        return Picker(Text("Tap a card."), rows, [])
    names = (Text("Choose one"), Text("Choose several")) if len(rows) == MOST_ROWS - 1 else ()
    rows += _card_menus(reader, custom_id, cards, Text("Or choose several"), pick)
    return Picker(Text("Tap a card."), rows, [], names)


def card_buttons(reader: Reader, custom_id: CustomId, cards: Sequence[Card]) -> list[Row]:
    """None, if they would not leave a row for the other controls."""
    if len(different := dict.fromkeys(cards)) > MOST_CARD_BUTTONS:
        return []
    rows = packed(
        [
            custom_id.then(Kind.CARD, card_key(card)).button(
                reader, listed([card]), ButtonStyle.primary
            )
            for card in different
        ]
    )
    return rows if len(rows) < MOST_ROWS else []


def _how_many(pick: Pick) -> tuple[Text, Text]:
    """As a sentence, and as a menu's placeholder."""
    cards = card_count(pick.fewest)
    if pick.fewest == pick.most:
        return Text("Choose {cards}.", cards=cards), Text("Choose {cards}", cards=cards)
    return Text("Choose {cards} or more.", cards=cards), Text("Choose {cards} or more", cards=cards)


def _card_options(reader: Reader, cards: Sequence[Card]) -> list[SelectOption]:
    copies: Counter[Card] = Counter()
    options = []
    for card in cards:
        copies[card] += 1
        spelt = None if card.name else reader.plain(card_name(card))
        label, value = as_text(reader.plain(listed([card]))), f"{card_key(card)}|{copies[card]}"
        options.append(SelectOption(label=label, value=value, description=spelt))
    return options


def _amounts(reader: Reader, custom_id: CustomId, amount: Amount) -> Picker:
    every = range(amount.least, amount.most + 1, amount.step)
    offered = amount.offers or [(number(n), n) for n in every[:MOST_LISTED_AMOUNTS]]
    labelled = {n: label for label, n in offered}
    form: Row = []
    if len(labelled) < len(every):
        form.append(custom_id.then(Kind.FORM).button(reader, Text("Type a number")))
    buttons: Row = [
        custom_id.then(Kind.AMOUNT, n).button(reader, label, ButtonStyle.primary)
        for n, label in list(labelled.items())[: ACROSS * MOST_BUTTON_ROWS]
    ]
    quick = packed(buttons)
    if len(buttons) == len(labelled) and len(quick) <= MOST_BUTTON_ROWS:
        return Picker(amount.rule, quick, form)
    options = [SelectOption(label=reader.plain(each), value=str(n)) for n, each in labelled.items()]
    rows = menus(reader, custom_id.then(Kind.AMOUNTS), options, Text("Choose a number"))
    # The smallest are the commonest, so they get buttons too where there is room.
    return Picker(amount.rule, [quick[0], *rows] if len(rows) < 3 else rows, form)


def paged(
    reader: Reader, custom_id: CustomId, picker: Picker, page: int, room: int
) -> tuple[list[Row], Row]:
    """One page of rows, and the button to the next if there is more than one."""
    rows = picker.rows
    pages = math.ceil(len(rows) / room)
    page %= pages
    shown = list(rows[page * room : (page + 1) * room])
    if pages == 1:
        return shown, []
    label = Text("Next page ({page} of {pages})", page=page + 1, pages=pages)
    if len(picker.page_names) == pages:
        label = picker.page_names[(page + 1) % pages]
    return shown, [custom_id.then(Kind.PAGE, page + 1).button(reader, label)]
