"""The buttons under the table, a request and a private hand."""

from collections.abc import Collection

from discord import ButtonStyle, SelectOption

from bot.chat import pickers
from bot.chat.pickers import ACROSS, Order, Row, evenly
from bot.chat.taps import Kind, Tap
from bot.tables.sight import Sight


def tap_on(sight: Sight, kind: Kind = Kind.MOVE, verb: str = "") -> Tap:
    return Tap(kind, sight.id, sight.revision, verb)


def moves(sight: Sight, enabled: Collection[str] | None = None) -> list[Row]:
    """The game's own buttons, in the same places whichever of them apply."""
    buttons: Row = [
        tap_on(sight, verb=control.verb).button(
            control.label, ButtonStyle.primary, enabled=enabled is None or control.verb in enabled
        )
        for control in sight.view.controls
    ]
    return evenly(buttons, ACROSS)


def helps(sight: Sight) -> Row:
    if sight.in_lobby:
        return [tap_on(sight, Kind.COMPUTER).button("Add a computer")]
    more: Row = [tap_on(sight, Kind.MORE).button("More")] if sight.view.more else []
    return [*more, *([tap_on(sight, Kind.HINT).button("Hint")] if sight.has_coach else [])]


def table(sight: Sight) -> list[Row]:
    rows = moves(sight, sight.open_verbs)
    if (question := sight.view.question) and question.menu:
        tap, choices = (
            tap_on(sight, verb=question.menu),
            sight.choices(sight.asked[0], question.menu),
        )
        menu = pickers.picker(tap, choices, sight.names, Order())
        rows = [*menu.rows, rows[-1] + menu.extra]
    hand: Row = [tap_on(sight, Kind.HAND).button("My hand", ButtonStyle.success)]
    standing: Row = [
        *([] if sight.in_lobby else hand),
        *helps(sight),
        tap_on(sight, Kind.JOIN).button("Join"),
        tap_on(sight, Kind.LEAVE).button("Leave"),
        tap_on(sight, Kind.RULES).button("Rules"),
    ]
    return [*rows, standing]


def request(sight: Sight, number: int) -> list[Row]:
    tap = Tap(Kind.ANSWER, sight.id, number)
    yes = tap.then(Kind.ANSWER, "yes").button("Yes", ButtonStyle.success)
    return [[yes, tap.then(Kind.ANSWER, "no").button("No", ButtonStyle.danger)]]


def more(sight: Sight, user: int) -> list[Row]:
    """Menus of the rarer moves that `user` can make now."""
    options = [
        SelectOption(label=control.label, value=control.verb)
        for control in sight.view.more
        if sight.choices(user, control.verb)
    ]
    return pickers.menus(tap_on(sight, Kind.VERBS), options, "More")
