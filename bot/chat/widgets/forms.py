"""Forms, for the few things that have to be typed."""

import re
from typing import Any

import discord
from discord.ui import Label, Modal, TextInput

from bot.chat.widgets.custom_id import CustomId
from bot.display.markdown import clipped
from bot.display.reader import Reader
from cards import IllegalMove
from cards.free.recipes import MOST_NAMES
from cards.moves import Choice
from cards.text import Text, quoted

LONGEST_INPUT = 4000  # Discord's limit


def _form(
    reader: Reader, custom_id: CustomId, title: Text, fields: dict[Text, TextInput[Modal]]
) -> Modal:
    form = Modal(title=clipped(reader.plain(title), 45), custom_id=str(custom_id))
    for label, field in fields.items():
        form.add_item(Label(text=clipped(reader.plain(label), 45), component=field))
    form.stop()  # like a button, it is understood from its id
    return form


def for_choice(reader: Reader, custom_id: CustomId, title: Text, choice: Choice) -> Modal:
    label = Text("Text")
    if span := choice.amount:
        label = Text("From {least} to {most}", least=span.least, most=span.most)
    field: TextInput[Modal] = TextInput(custom_id="text", max_length=choice.text or 20)
    return _form(reader, custom_id, title, {label: field})


def for_names(reader: Reader, custom_id: CustomId) -> Modal:
    """Two boxes, since 200 names may not fit in one."""
    long = discord.TextStyle.paragraph
    fields: dict[Text, TextInput[Modal]] = {
        Text("Up to {most} cards, one a line", most=MOST_NAMES): TextInput(
            custom_id="text", style=long, max_length=LONGEST_INPUT
        ),
        Text("The rest, if the first box is full"): TextInput(
            custom_id="rest", style=long, max_length=LONGEST_INPUT, required=False
        ),
    }
    return _form(reader, custom_id, Text("Your own deck"), fields)


def typed_in(data: Any) -> str:
    """Everything typed in a submitted form, a box to a line."""
    boxes = [row.get("component") or row["components"][0] for row in data["components"]]
    return "\n".join(box.get("value") or "" for box in boxes)


def number(text: str) -> int:
    digits = text.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]? ?(\d{1,12}|\d{1,3}([, .'\u00a0]\d{3}){1,3})", digits):
        raise IllegalMove(
            Text("{typed} is not a whole number. Type digits, like `12`.", typed=quoted(text[:20]))
        )
    return int(re.sub(r"[^\d-]", "", digits))
