"""My hand: a player's cards and controls, shown in the channel to them alone."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.chat import controls, letters, pickers, rendering
from bot.chat.failures import CALL_FAILED, may_pass
from bot.chat.message import Message
from bot.chat.pickers import Order, Row
from bot.chat.reply import Reply, Sent
from bot.chat.taps import Kind, Tap
from bot.display import markdown, words
from bot.tables import store
from bot.tables.manager import Manager
from bot.tables.sight import Sight
from bot.tables.store import Settings
from cards.moves import Choice
from cards.view import Control, Group

TOKEN_SECONDS = 14 * 60  # a minute short of Discord's limit
MOST_KEPT_FRESH = 500
ROWS = 5


class Choosing(NamedTuple):
    tap: Tap
    choices: Sequence[Choice]
    page: int = 0


class _Panel(NamedTuple):
    sent: Sent
    at: float
    files: bool
    shows: tuple[object, ...]
    controls: tuple[Control, ...]


class Panels:
    """Each player's latest panel at each table is kept fresh while its token lasts."""

    def __init__(self, manager: Manager, on_shown: Callable[[Sight], None]) -> None:
        self._manager = manager
        self._on_shown = on_shown
        self._live: OrderedDict[tuple[int, int], _Panel] = OrderedDict()

    def is_live(self, channel: int, user: int) -> bool:
        panel = self._live.get((channel, user))
        return bool(panel and self._manager.clock() - panel.at < TOKEN_SECONDS)

    def forget(self, channel: int, user: int) -> None:
        self._live.pop((channel, user), None)

    async def show(
        self,
        reply: Reply,
        sight: Sight,
        above: Sequence[str] = (),
        choosing: Choosing | None = None,
        rows: Sequence[Row] = (),
        only: Sequence[Group] = (),
    ) -> None:
        key = (sight.channel, reply.user)
        replaced = self.is_live(*key) and not (reply.on_private_message and reply.unanswered)
        old = self._live.pop(key, None)  # or a refresh would race this answer
        settings = await self._manager.read(store.settings, sight.guild, reply.user)
        message = _panel(sight, reply.user, settings, above, choosing, only)
        if rows:
            message = message._replace(rows=[*rows, _back(sight)])
        if sent := await reply.in_place(message):
            files, shows = reply.may_upload, _shows(sight, reply.user)
            self._live[key] = _Panel(sent, self._manager.clock(), files, shows, sight.view.controls)
            while len(self._live) > MOST_KEPT_FRESH or not self.is_live(*next(iter(self._live))):
                self._live.popitem(last=False)
            self._on_shown(sight)
            if old and replaced:  # it would go stale, and push the table up the screen
                with suppress(*CALL_FAILED):
                    await old.sent.delete()

    def stale(self, sight: Sight) -> list[int]:
        """Another player's move alone redraws no panel, which keeps a move to three calls."""

        def is_stale(user: int, panel: _Panel) -> bool:
            new_buttons = user in sight.asked and panel.controls != sight.view.controls
            return new_buttons or panel.shows != _shows(sight, user)

        live = [user for user in sight.seats if self.is_live(sight.channel, user)]
        return [user for user in live if is_stale(user, self._live[sight.channel, user])]

    async def refresh(self, sight: Sight, user: int, settings: Settings) -> None:
        key = (sight.channel, user)
        if not (panel := self._live.get(key)):
            return
        message, fresh = _panel(sight, user, settings), None
        try:
            await panel.sent.edit(**(message if panel.files else message.without_files()).to_edit())
            fresh = panel._replace(shows=_shows(sight, user), controls=sight.view.controls)
        except CALL_FAILED as error:
            if may_pass(error):
                raise
        if self._live.get(key) is not panel:  # a press has answered with a newer one
            return
        if fresh:
            self._live[key] = fresh
        else:  # most likely dismissed; My hand opens another
            del self._live[key]


def _shows(sight: Sight, user: int) -> tuple[object, ...]:
    return sight.id, sight.dealt, sight.moved(user), letters.digest(sight.hand(user))


def _panel(
    sight: Sight,
    user: int,
    settings: Settings,
    above: Sequence[str] = (),
    choosing: Choosing | None = None,
    only: Sequence[Group] = (),
) -> Message:
    hand, seat = sight.hand(user), sight.seats[user]
    own = [group for place in sight.view.places if place.seat == seat for group in place.groups]
    below = words.quotes(hand.whispers)
    # Off their turn nothing is greyed out, since the panel is not redrawn when the turn comes.
    on_turn = sight.refereed and user in sight.asked
    enabled = {choice.verb for choice in sight.choices(user)} if on_turn else None
    rows, last = controls.moves(sight, enabled), controls.helps(sight)
    if choosing:
        last = _back(sight)
    elif choosing := _cards_to_play(sight, user):
        last = [*_other_moves(sight, user, choosing.tap.verb), *last]
    if choosing:
        tap, order = choosing.tap, Order(settings.by_rank, sight.view.ace_high)
        picker = pickers.picker(tap, choosing.choices, sight.names, order)
        rows, turn_page = pickers.paged(tap, picker.rows, choosing.page, ROWS - 1)
        last = [*turn_page, *picker.extra, *last]
        below += [*_context(sight, user), f"**{label(sight, tap.verb)}**: {picker.prompt}"]
    title = [*above, "**Your hand**"]
    return rendering.hand(
        sight, only or hand.groups or own, settings, title, below, [*rows, last] if last else rows
    )


def _back(sight: Sight) -> Row:
    return [controls.tap_on(sight, Kind.HAND).button("Back")]


def label(sight: Sight, verb: str) -> str:
    named = (each.label for each in (*sight.view.controls, *sight.view.more) if each.verb == verb)
    return next(named, "Choose")


def _cards_to_play(sight: Sight, user: int) -> Choosing | None:
    """On a player's turn, the legal cards are offered at once."""
    picks = [each for each in sight.choices(user) if each.cards] if sight.refereed else []
    return Choosing(controls.tap_on(sight, verb=picks[0].verb), picks) if len(picks) == 1 else None


def _other_moves(sight: Sight, user: int, verb: str) -> Row:
    verbs = dict.fromkeys(each.verb for each in sight.choices(user) if each.verb != verb)
    return [controls.tap_on(sight, verb=other).button(label(sight, other)) for other in verbs]


def _context(sight: Sight, user: int) -> list[str]:
    """On a phone the panel hides the table, so it repeats what the choice depends on."""
    lines = [words.group(group, most=8) for group in sight.view.middle if group.cards][:3]
    if sight.view.question and user in sight.asked:
        lines.append(sight.view.question.text)
    return [markdown.filled(line, sight.names) for line in lines]
