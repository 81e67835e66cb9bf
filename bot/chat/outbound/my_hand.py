"""My hand: a player's cards and controls, shown in the channel to them alone."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.chat.failures import CALL_FAILED, may_pass
from bot.chat.message import Message
from bot.chat.outbound import dm_hand, rendering
from bot.chat.reply import Reply, Sent
from bot.chat.widgets import controls, pickers
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.pickers import Order, Row
from bot.display import words
from bot.display.reader import Reader
from bot.tables.service import Settings, TableService, TableView, UserId
from cards.moves import Choice
from cards.text import Text
from cards.view import Control, Group

TOKEN_SECONDS = 14 * 60  # a minute short of Discord's limit
MOST_KEPT_FRESH = 500
ROWS = 5


class Choosing(NamedTuple):
    custom_id: CustomId
    choices: Sequence[Choice]
    page: int = 0


class _Panel(NamedTuple):
    sent: Sent
    at: float
    files: bool
    shows: tuple[object, ...]
    controls: tuple[Control, ...]


class MyHands:
    """Each player's latest panel at each table is kept fresh while its token lasts."""

    def __init__(self, tables: TableService, on_shown: Callable[[TableView], None]) -> None:
        self._tables = tables
        self._on_shown = on_shown
        self._live: OrderedDict[tuple[int, UserId], _Panel] = OrderedDict()

    def is_live(self, channel: int, user: UserId) -> bool:
        panel = self._live.get((channel, user))
        return bool(panel and self._tables.clock() - panel.at < TOKEN_SECONDS)

    def forget(self, channel: int, user: UserId) -> None:
        self._live.pop((channel, user), None)

    async def show(
        self,
        reply: Reply,
        table: TableView,
        above: Sequence[str] = (),
        choosing: Choosing | None = None,
        rows: Sequence[Row] = (),
        only: Sequence[Group] = (),
    ) -> None:
        key = (table.channel, reply.user)
        replaced = self.is_live(*key) and not (reply.on_private_message and reply.unanswered)
        old = self._live.pop(key, None)  # or a refresh would race this answer
        settings = await self._tables.settings(table.guild, reply.user)
        reader = reply.reader.at(table.people)
        message = _panel(reader, table, reply.user, settings, above, choosing, only)
        if rows:
            message = message._replace(rows=[*rows, _back(reader, table)])
        if sent := await reply.in_place(message):
            files, shows = reply.may_upload, _shows(table, reply.user)
            self._live[key] = _Panel(sent, self._tables.clock(), files, shows, table.view.controls)
            while len(self._live) > MOST_KEPT_FRESH or not self.is_live(*next(iter(self._live))):
                self._live.popitem(last=False)
            self._on_shown(table)
            if old and replaced:  # it would go stale, and push the table up the screen
                with suppress(*CALL_FAILED):
                    await old.sent.delete()

    def stale(self, table: TableView) -> list[UserId]:
        """Another player's move alone redraws no panel, which keeps a move to three calls."""

        def is_stale(user: UserId, panel: _Panel) -> bool:
            new_buttons = user in table.asked and panel.controls != table.view.controls
            return new_buttons or panel.shows != _shows(table, user)

        live = [user for user in table.seats if self.is_live(table.channel, user)]
        return [user for user in live if is_stale(user, self._live[table.channel, user])]

    async def refresh(
        self, reader: Reader, table: TableView, user: UserId, settings: Settings
    ) -> None:
        key = (table.channel, user)
        if not (panel := self._live.get(key)):
            return
        message, fresh = _panel(reader, table, user, settings), None
        try:
            await panel.sent.edit(**(message if panel.files else message.without_files()).to_edit())
            fresh = panel._replace(shows=_shows(table, user), controls=table.view.controls)
        except CALL_FAILED as error:
            if may_pass(error):
                raise
        if self._live.get(key) is not panel:  # a press has answered with a newer one
            return
        if fresh:
            self._live[key] = fresh
        else:  # most likely dismissed; My hand opens another
            del self._live[key]


def _shows(table: TableView, user: UserId) -> tuple[object, ...]:
    return (
        table.id,
        table.deal_revision,
        table.move_revision(user),
        dm_hand.digest(table.hand(user)),
    )


def _panel(
    reader: Reader,
    table: TableView,
    user: UserId,
    settings: Settings,
    above: Sequence[str] = (),
    choosing: Choosing | None = None,
    only: Sequence[Group] = (),
) -> Message:
    hand, seat = table.hand(user), table.seats[user]
    own = [group for place in table.view.places if place.seat == seat for group in place.groups]
    own = [] if table.is_over else own
    below = words.quotes(reader, hand.private_lines)
    # Off their turn nothing is greyed out, since the panel is not redrawn when the turn comes.
    on_turn = table.refereed and user in table.asked
    enabled = {choice.verb for choice in table.choices(user)} if on_turn else None
    rows, last = controls.moves(reader, table, enabled), controls.helps(reader, table)
    if choosing:
        last = _back(reader, table)
    elif choosing := _cards_to_play(table, user):
        last = [*_other_moves(reader, table, user, choosing.custom_id.verb), *last]
    if choosing:
        custom_id, order = choosing.custom_id, Order(settings.by_rank, table.view.ace_high)
        picker = pickers.picker(reader, custom_id, choosing.choices, order)
        rows, turn_page = pickers.paged(reader, custom_id, picker.rows, choosing.page, ROWS - 1)
        last = [*turn_page, *picker.extra, *last]
        prompt = Text(
            "**{move}**: {prompt}", move=label(table, custom_id.verb), prompt=picker.prompt
        )
        below += [*_context(reader, table, user), reader.markdown(prompt)]
    title = [*above, f"**{reader.markdown(words.YOUR_HAND)}**"]
    return rendering.hand_message(
        reader,
        table,
        only or hand.groups or own,
        settings,
        title,
        below,
        [*rows, last] if last else rows,
    )


def _back(reader: Reader, table: TableView) -> Row:
    return [controls.id_on(table, Kind.HAND).button(reader, Text("Back"))]


def label(table: TableView, verb: str) -> Text:
    named = (each.label for each in (*table.view.controls, *table.view.more) if each.verb == verb)
    return next(named, Text("Choose"))


def _cards_to_play(table: TableView, user: UserId) -> Choosing | None:
    """On a player's turn, the legal cards are offered at once."""
    picks = [each for each in table.choices(user) if each.cards] if table.refereed else []
    return Choosing(controls.id_on(table, verb=picks[0].verb), picks) if len(picks) == 1 else None


def _other_moves(reader: Reader, table: TableView, user: UserId, verb: str) -> Row:
    verbs = dict.fromkeys(each.verb for each in table.choices(user) if each.verb != verb)
    return [
        controls.id_on(table, verb=other).button(reader, label(table, other)) for other in verbs
    ]


def _context(reader: Reader, table: TableView, user: UserId) -> list[str]:
    """On a phone the panel hides the table, so it repeats what the choice depends on."""
    middle = [group for group in table.view.middle if group.cards][:3]
    shown = [words.group(reader.markdown, group, most=8) for group in middle]
    if table.view.question and user in table.asked:
        shown.append(reader.markdown(table.view.question.text))
    return shown
