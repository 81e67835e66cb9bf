"""The buttons under the table and under a request."""

from typing import Any

from discord import ButtonStyle
from discord.ui import Item

from bot.chat.widgets import pickers
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.rows import ACROSS, MOST_ROWS, Row, chunks, packed
from bot.display.order import Order
from bot.display.reader import Reader
from bot.display.words import JOIN_LABEL
from bot.tables.service import TableView
from cards.text import Text

MORE, HINT, TOP_UP, RESUME = Text("More"), Text("Hint"), Text("Top up"), Text("Resume")


def id_on(table: TableView, kind: Kind = Kind.MOVE, verb: str = "") -> CustomId:
    return CustomId(kind, table.id, table.revision, verb)


def under_table(reader: Reader, table: TableView) -> list[Row]:
    """The game's buttons stay in their places through a round, whichever of them apply."""

    def button(kind: Kind, label: Text, style: ButtonStyle = ButtonStyle.secondary) -> Item[Any]:
        return id_on(table, kind).button(reader, label, style)

    view, lit = table.view, table.open_verbs
    # Whether a secret control applies is for its player alone to know, so only their hand has it.
    controls = [each for each in view.controls if not each.secret]
    menu = None
    if view.question and (verb := view.question.menu):
        choices = table.choices(table.asked[0], verb)
        menu = pickers.picker(reader, id_on(table, verb=verb), choices, Order())
        controls = [each for each in controls if each.verb in lit]
    moves: Row = [
        id_on(table, verb=each.verb).button(
            reader, each.label, ButtonStyle.primary, enabled=each.verb in lit
        )
        for each in controls
    ]
    if table.is_over and not table.night:
        moves.append(button(Kind.REMATCH, Text("Rematch"), ButtonStyle.primary))
        moves.append(button(Kind.FREE_PLAY, Text("Free play")))
    if table.in_lobby and table.has_room:
        moves.append(button(Kind.COMPUTER, Text("Add a computer")))
    if view.more and not menu:
        moves.append(button(Kind.MORE, MORE))
    if table.has_coach:
        moves.append(button(Kind.HINT, HINT))
    if table.paused:
        moves.append(button(Kind.RESUME, RESUME, ButtonStyle.success))
    if table.may_top_up:
        moves.append(button(Kind.TOP_UP, TOP_UP, ButtonStyle.success))
    standing = [
        button(Kind.JOIN, JOIN_LABEL),
        button(Kind.LEAVE, Text("Leave")),
        button(Kind.RULES, Text("Rules")),
    ]
    if table.night and not table.refereed:
        del standing[:2]
    elif not (table.in_lobby or table.is_over):
        standing.insert(0, button(Kind.HAND, Text("My hand"), ButtonStyle.success))
    above, moves = (menu.rows, moves + menu.extra) if menu else ([], moves)
    rows = [*above, *packed(moves), *packed(standing)]
    return rows if len(rows) <= MOST_ROWS else [*above, *chunks(moves, ACROSS), standing]


def request(reader: Reader, table: TableView, number: int) -> list[Row]:
    custom_id = CustomId(Kind.ANSWER, table.id, number)
    yes = custom_id.then(Kind.ANSWER, "yes").button(reader, Text("Yes"), ButtonStyle.success)
    return [[yes, custom_id.then(Kind.ANSWER, "no").button(reader, Text("No"), ButtonStyle.danger)]]
