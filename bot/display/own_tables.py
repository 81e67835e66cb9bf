"""The tables where somebody sits, for `/games`."""

import math
from collections.abc import Sequence

from bot.display.words import time_left
from bot.tables.service import TableView, UserId
from cards.text import BLANK, Text, dotted, lines, separated, verbatim

MOST_LISTED = 15


def listed(tables: Sequence[TableView], user: UserId) -> Text:
    if not tables:
        return Text("You sit at no table. `/help` has the games.")
    tables = sorted(tables, key=lambda each: (user not in each.asked, each.deadline or math.inf))
    rows = [separated(" ", [verbatim("-"), _row(each, user)]) for each in tables[:MOST_LISTED]]
    if more := len(tables) - len(rows):
        rows.append(Text.plural("There is {count} more.", "There are {count} more.", more))
    return lines(Text("**Your tables**"), *rows)


def _row(table: TableView, user: UserId) -> Text:
    turn = Text("**Your turn**") if user in table.asked else BLANK
    where, over = verbatim(f"<#{table.channel}>"), table.view.status if table.is_over else BLANK
    return dotted(turn, table.view.title, over, where, time_left(table) if turn else BLANK)
