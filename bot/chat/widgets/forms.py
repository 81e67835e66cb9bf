"""Forms, for the few things that have to be typed."""

import re
from typing import Any

import discord
from discord.ui import Label, Modal, TextInput

from bot.chat.widgets.custom_id import CustomId
from bot.display.markdown import clipped
from bot.display.reader import Reader
from cards import IllegalMove
from cards.free.lists import LONGEST_MEANING
from cards.free.recipes import LONGEST_NAME, MOST_NAMES
from cards.moves import Choice
from cards.text import Text, quoted

LONGEST_INPUT = 4000  # Discord's limit
_BOXES = ("text", "rest", "third", "fourth", "fifth")  # as many as a form can have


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


def for_list(reader: Reader, custom_id: CustomId, text: str = "", *, plain: bool = False) -> Modal:
    """As many boxes as `text` fills, and one to spare. A `plain` list has only names."""
    if plain:
        how = Text("Up to {length} characters each.", length=LONGEST_NAME)
    else:
        how = Text(
            "“3x Goblin: what it means”. A name takes {name} characters, a meaning {meaning}.",
            name=LONGEST_NAME,
            meaning=LONGEST_MEANING,
        )
    form = _form(reader, custom_id, Text("Your own deck"), {})
    parts = [*(in_boxes(text) or [""]), ""]
    for at, (box_id, part) in enumerate(zip(_BOXES, parts, strict=False)):
        box: TextInput[Modal] = TextInput(
            custom_id=box_id,
            style=discord.TextStyle.paragraph,
            default=part or None,
            max_length=LONGEST_INPUT,
            required=not at,
        )
        label = (
            Text("More, if the box above is full")
            if at
            else Text("Up to {most} cards, one a line", most=MOST_NAMES)
        )
        description = None if at else clipped(reader.plain(how), 100)
        form.add_item(
            Label(text=clipped(reader.plain(label), 45), description=description, component=box)
        )
    return form


def in_boxes(text: str) -> list[str]:
    """Parted between lines. It may need more boxes than a form has."""
    boxes: list[str] = []
    for line in text.rstrip().splitlines():
        if boxes and len(boxes[-1]) + len(line) < LONGEST_INPUT:
            boxes[-1] += f"\n{line}"
        else:
            boxes.append(line)
    return boxes


def fits(text: str) -> bool:
    boxes = in_boxes(text)
    return len(boxes) <= len(_BOXES) and all(len(box) <= LONGEST_INPUT for box in boxes)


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
