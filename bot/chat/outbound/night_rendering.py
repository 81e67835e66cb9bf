"""A night as a whole message: words, picture and buttons."""

from functools import partial
from typing import Any

from discord import ButtonStyle
from discord.ui import Item

from bot.chat.message import Message, Picture
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.rows import Row, packed
from bot.club.night import standings
from bot.club.night.service import Night
from bot.display import markdown, night_words
from bot.display.pictures import standings as picture
from bot.display.reader import Reader
from bot.display.words import JOIN_LABEL, LONGEST_ALT_TEXT, Words
from cards.text import BLANK, Text, lines

# Old messages carry these.
START, JOIN, LEAVE, MY_TABLE, STANDINGS, STOP = "start", "join", "leave", "table", "list", "stop"


def night_message(reader: Reader, night: Night, note: Text = BLANK) -> Message:
    words = Words(night_words.message(reader, night, note))
    return Message(words, _buttons(reader, night), _picture(reader, night) if night.round else None)


def _picture(reader: Reader, night: Night) -> Picture:
    rows = [
        picture.Row(place, night_words.called(player), night_words.score(night, player))
        for place, player in standings.best_first(night)
    ]
    heading = night_words.title(night), night_words.status(night)
    podium = bool(night.ending) and rows[-1].place > 1
    draw = partial(picture.standings_picture, *heading, rows, reader, podium=podium)
    alt_text = reader.plain(lines(*heading, *night_words.rows(night)[: picture.MOST_ROWS]))
    return Picture(draw, markdown.clipped(alt_text, LONGEST_ALT_TEXT), (alt_text, len(rows)))


def _buttons(reader: Reader, night: Night) -> list[Row]:
    def button(verb: str, label: Text, style: ButtonStyle = ButtonStyle.secondary) -> Item[Any]:
        return CustomId(Kind.NIGHT, night.id, verb=verb).button(reader, label, style)

    entering = [button(JOIN, JOIN_LABEL), button(LEAVE, Text("Leave"))]
    listing = button(STANDINGS, Text("Standings"))
    if night.ending:
        return [[listing]] if night.round else []
    if night.round:
        my_table = button(MY_TABLE, Text("My table"), ButtonStyle.success)
        return [*packed([my_table, listing]), entering]
    return packed([*entering, button(START, Text("Start"), ButtonStyle.primary)])
