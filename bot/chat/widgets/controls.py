"""The buttons under the table, a request and a private hand."""

from collections.abc import Collection

from discord import ButtonStyle, SelectOption

from bot.chat.widgets import pickers
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.pickers import ACROSS, Order, Row, evenly
from bot.tables.service import TableView, UserId


def id_on(table: TableView, kind: Kind = Kind.MOVE, verb: str = "") -> CustomId:
    return CustomId(kind, table.id, table.revision, verb)


def moves(table: TableView, enabled: Collection[str] | None = None) -> list[Row]:
    """The game's own buttons, in the same places whichever of them apply."""
    buttons: Row = [
        id_on(table, verb=control.verb).button(
            control.label, ButtonStyle.primary, enabled=enabled is None or control.verb in enabled
        )
        for control in table.view.controls
    ]
    return evenly(buttons, ACROSS)


def helps(table: TableView) -> Row:
    if table.in_lobby:
        return [id_on(table, Kind.COMPUTER).button("Add a computer")]
    more: Row = [id_on(table, Kind.MORE).button("More")] if table.view.more else []
    return [*more, *([id_on(table, Kind.HINT).button("Hint")] if table.has_coach else [])]


def under_table(table: TableView) -> list[Row]:
    rows = moves(table, table.open_verbs)
    if (question := table.view.question) and question.menu:
        custom_id, choices = (
            id_on(table, verb=question.menu),
            table.choices(table.asked[0], question.menu),
        )
        menu = pickers.picker(custom_id, choices, table.names, Order())
        rows = [*menu.rows, rows[-1] + menu.extra]
    hand: Row = [id_on(table, Kind.HAND).button("My hand", ButtonStyle.success)]
    standing: Row = [
        *([] if table.in_lobby else hand),
        *helps(table),
        id_on(table, Kind.JOIN).button("Join"),
        id_on(table, Kind.LEAVE).button("Leave"),
        id_on(table, Kind.RULES).button("Rules"),
    ]
    return [*rows, standing]


def request(table: TableView, number: int) -> list[Row]:
    custom_id = CustomId(Kind.ANSWER, table.id, number)
    yes = custom_id.then(Kind.ANSWER, "yes").button("Yes", ButtonStyle.success)
    return [[yes, custom_id.then(Kind.ANSWER, "no").button("No", ButtonStyle.danger)]]


def more(table: TableView, user: UserId) -> list[Row]:
    """Menus of the rarer moves that `user` can make now."""
    options = [
        SelectOption(label=control.label, value=control.verb)
        for control in table.view.more
        if table.choices(user, control.verb)
    ]
    return pickers.menus(id_on(table, Kind.VERBS), options, "More")
