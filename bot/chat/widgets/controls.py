"""The buttons under the table, a request and a private hand."""

from collections.abc import Collection

from discord import ButtonStyle, SelectOption

from bot.chat.widgets import pickers
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.pickers import ACROSS, Order, Row, evenly
from bot.display.reader import Reader
from bot.display.words import JOIN_LABEL
from bot.tables.service import TableView, UserId
from cards.text import Text


def id_on(table: TableView, kind: Kind = Kind.MOVE, verb: str = "") -> CustomId:
    return CustomId(kind, table.id, table.revision, verb)


def moves(reader: Reader, table: TableView, enabled: Collection[str] | None = None) -> list[Row]:
    """The game's own buttons, in the same places whichever of them apply."""
    buttons: Row = [
        id_on(table, verb=control.verb).button(
            reader,
            control.label,
            ButtonStyle.primary,
            enabled=enabled is None or control.verb in enabled,
        )
        for control in table.view.controls
    ]
    return evenly(buttons, ACROSS)


def helps(reader: Reader, table: TableView) -> Row:
    if table.in_lobby:
        return [id_on(table, Kind.COMPUTER).button(reader, Text("Add a computer"))]
    more: Row = [id_on(table, Kind.MORE).button(reader, Text("More"))] if table.view.more else []
    return [
        *more,
        *([id_on(table, Kind.HINT).button(reader, Text("Hint"))] if table.has_coach else []),
    ]


def under_table(reader: Reader, table: TableView) -> list[Row]:
    rows = moves(reader, table, table.open_verbs)
    if table.is_over:
        rematch = id_on(table, Kind.REMATCH).button(reader, Text("Rematch"), ButtonStyle.primary)
        rows = [[rematch, id_on(table, Kind.FREE_PLAY).button(reader, Text("Free play"))]]
    if table.may_top_up:
        rows.append([id_on(table, Kind.TOP_UP).button(reader, Text("Top up"), ButtonStyle.success)])
    if (question := table.view.question) and question.menu:
        custom_id, choices = (
            id_on(table, verb=question.menu),
            table.choices(table.asked[0], question.menu),
        )
        menu = pickers.picker(reader, custom_id, choices, Order())
        rows = [*menu.rows, rows[-1] + menu.extra]
    hand: Row = [id_on(table, Kind.HAND).button(reader, Text("My hand"), ButtonStyle.success)]
    standing: Row = [
        *([] if table.in_lobby or table.is_over else hand),
        *helps(reader, table),
        id_on(table, Kind.JOIN).button(reader, JOIN_LABEL),
        id_on(table, Kind.LEAVE).button(reader, Text("Leave")),
        id_on(table, Kind.RULES).button(reader, Text("Rules")),
    ]
    return [*rows, standing]


def request(reader: Reader, table: TableView, number: int) -> list[Row]:
    custom_id = CustomId(Kind.ANSWER, table.id, number)
    yes = custom_id.then(Kind.ANSWER, "yes").button(reader, Text("Yes"), ButtonStyle.success)
    return [[yes, custom_id.then(Kind.ANSWER, "no").button(reader, Text("No"), ButtonStyle.danger)]]


def more(reader: Reader, table: TableView, user: UserId) -> list[Row]:
    """Menus of the rarer moves that `user` can make now."""
    options = [
        SelectOption(label=reader.plain(control.label), value=control.verb)
        for control in table.view.more
        if table.choices(user, control.verb)
    ]
    return pickers.menus(reader, id_on(table, Kind.VERBS), options, Text("More"))
