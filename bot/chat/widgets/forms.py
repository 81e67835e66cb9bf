"""Forms, for the few things that have to be typed."""

import re
from typing import Any

import discord
from discord.ui import Label, Modal, TextInput

from bot.chat.widgets.custom_id import CustomId
from bot.display.markdown import clipped
from cards import IllegalMove
from cards.free.recipes import MOST_NAMES
from cards.moves import Choice
from cards.wording import quoted

LONGEST_INPUT = 4000  # Discord's limit


def _form(custom_id: CustomId, title: str, fields: dict[str, TextInput[Modal]]) -> Modal:
    form = Modal(title=clipped(title, 45), custom_id=str(custom_id))
    for label, field in fields.items():
        form.add_item(Label(text=clipped(label, 45), component=field))
    form.stop()  # like a button, it is understood from its id
    return form


def for_choice(custom_id: CustomId, title: str, choice: Choice) -> Modal:
    span = choice.amount
    label = f"From {span.least:,} to {span.most:,}" if span else "Text"
    field: TextInput[Modal] = TextInput(custom_id="text", max_length=choice.text or 20)
    return _form(custom_id, title, {label: field})


def for_names(custom_id: CustomId) -> Modal:
    """Two boxes, since 200 names may not fit in one."""
    long = discord.TextStyle.paragraph
    fields: dict[str, TextInput[Modal]] = {
        f"Up to {MOST_NAMES} cards, one a line": TextInput(
            custom_id="text", style=long, max_length=LONGEST_INPUT
        ),
        "The rest, if the first box is full": TextInput(
            custom_id="rest", style=long, max_length=LONGEST_INPUT, required=False
        ),
    }
    return _form(custom_id, "Your own deck", fields)


def typed_in(data: Any) -> str:
    """Everything typed in a submitted form, a box to a line."""
    boxes = [row.get("component") or row["components"][0] for row in data["components"]]
    return "\n".join(box.get("value") or "" for box in boxes)


def number(text: str) -> int:
    digits = text.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]? ?(\d{1,12}|\d{1,3}([, .'\u00a0]\d{3}){1,3})", digits):
        raise IllegalMove(f"{quoted(text[:20])} is not a whole number. Type digits, like `12`.")
    return int(re.sub(r"[^\d-]", "", digits))
