"""The controls of a player's own hand: exactly what that player may do now."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, SelectOption
from discord.ui import Item
from msgspec.structs import replace

from bot.chat.widgets import pickers
from bot.chat.widgets.controls import HINT, MORE, RESUME, TOP_UP
from bot.chat.widgets.custom_id import TAKE_BACK, CustomId, Kind
from bot.chat.widgets.rows import MOST_ROWS, Row, packed
from bot.display.order import Order
from bot.display.reader import Reader
from bot.display.words import JOIN_LABEL
from bot.tables.service import TableView, UserId
from cards.moves import Move
from cards.text import BLANK, Text
from cards.view import View


class Controls(NamedTuple):
    rows: list[Row]
    prompt: Text = BLANK


def label_of(view: View, verb: str) -> Text:
    named = (each.label for each in (*view.controls, *view.more) if each.verb == verb)
    return next(named, Text("Choose"))


class HandControls:
    def __init__(
        self, reader: Reader, table: TableView, user: UserId, *, by_rank: bool, in_dm: bool
    ) -> None:
        self._reader, self._table, self._user = reader, table, user
        self._hand = table.hand(user)
        self._order = Order.of(self._hand.view, by_rank=by_rank)
        # The ids change only with the player's question, so another's move resets no open menu.
        where = f"{table.id}@{table.channel}" if in_dm else table.id
        self._id = CustomId(Kind.MOVE, where, self._hand.revision)

    def usual(self) -> Controls:
        """On their turn, the cards that they may play are the buttons."""
        verb = self._card_verb()
        if not verb:
            return Controls(self._beneath([]))
        choices, custom_id = self._table.choices(self._user, verb), replace(self._id, verb=verb)
        if self._hand.view.more and (pick := choices[0].cards):  # the rarer picker has several
            cards = self._order.sorted(pick.among)
            rows = pickers.card_buttons(
                self._reader, replace(custom_id, hand=choices[0].hand), cards
            )
            prompt = self._prompt(verb, Text("Tap a card.")) if rows else BLANK
            return Controls([*rows, *self._beneath(rows, but=verb if rows else "")], prompt)
        picker = pickers.picker(self._reader, custom_id, choices, self._order)
        rows = [*picker.rows, *self._beneath(picker.rows, picker.extra, but=verb)]
        return Controls(rows, self._prompt(verb, picker.prompt))

    def picker(self, move: Move, page: int) -> Controls | None:
        """For what `move` leaves to be chosen, if it is still on offer."""
        offered = self._table.choices(self._user, move.verb)
        if not (choices := [each for each in offered if each.covers(move)]):
            return None
        custom_id = replace(self._id, verb=move.verb, target=move.target, hand=move.hand)
        picker = pickers.picker(self._reader, custom_id, choices, self._order)
        rows, turn_page = pickers.paged(self._reader, custom_id, picker, page, MOST_ROWS - 1)
        last = [*turn_page, *picker.extra, self._button(Kind.HAND, Text("Back"))]
        prompt = self._prompt(move.verb, picker.prompt)
        if not prompt and len(choices) == 1 < len(offered) and (chosen := choices[0].label):
            prompt = Text("You chose **{choice}**. {prompt}", choice=chosen, prompt=picker.prompt)
        return Controls([*rows, last], prompt)

    def more(self) -> Controls:
        """Menus of every move that they can make."""
        view = self._hand.view
        options = [
            SelectOption(label=self._reader.plain(control.label), value=control.verb)
            for control in (*view.more, *view.controls)
            if self._table.choices(self._user, control.verb)
        ]
        menus = pickers.menus(self._reader, self._id.then(Kind.VERBS), options, MORE)
        return Controls([*menus, [self._button(Kind.HAND, Text("Back"))]])

    def _card_verb(self) -> str:
        """The move whose choices are worth laying out before it is asked for."""
        table, view, seat = self._table, self._hand.view, self._hand.seat
        if view.question and seat in view.question.seats and view.question.menu:
            return view.question.menu
        on_turn = any(place.on_turn and place.seat == seat for place in view.places)
        verbs = [
            each.verb for each in view.controls if table.refereed or (each.repeats and on_turn)
        ]
        picks = [each for verb in verbs for each in table.choices(self._user, verb) if each.cards]
        return picks[0].verb if len(picks) == 1 else ""

    def _beneath(self, above: Sequence[Row], extra: Row | None = None, but: str = "") -> list[Row]:
        """The other buttons, in the rows that are left. More has any move that does not fit."""
        moves = [
            replace(self._id, verb=each.verb).button(self._reader, each.label, ButtonStyle.primary)
            for each in self._hand.view.controls
            if each.verb != but and self._table.choices(self._user, each.verb)
        ]
        others = [*(extra or []), *self._plans(), *self._helps()]
        while len(rows := packed([*moves, *others])) > MOST_ROWS - len(above) and moves:
            moves.pop()
        return rows[: MOST_ROWS - len(above)]

    def _plans(self) -> Row:
        buttons: Row = []
        for plan in self._table.plans(self._user):
            custom_id = replace(self._id, kind=Kind.PLAN, verb=plan.name, target=plan.terms)
            if plan.name == self._table.planned(self._user):
                label = Text("✓ {move}", move=plan.label)
                taking_back = custom_id.then(Kind.PLAN, TAKE_BACK)
                buttons.append(taking_back.button(self._reader, label, ButtonStyle.success))
            else:
                buttons.append(custom_id.button(self._reader, plan.label))
        return buttons

    def _helps(self) -> Row:
        table, user = self._table, self._user
        offered = (
            (Kind.MORE, MORE, self._hand.view.more),
            (Kind.HINT, HINT, table.problem(user)),
            (Kind.RESUME, RESUME, table.paused),
            (Kind.TOP_UP, TOP_UP, user in table.may_top_up),
            (Kind.JOIN, JOIN_LABEL, table.may_come_back(user)),
        )
        return [self._button(kind, label) for kind, label, applies in offered if applies]

    def _button(self, kind: Kind, label: Text) -> Item[Any]:
        return self._id.then(kind).button(self._reader, label)

    def _prompt(self, verb: str, prompt: Text) -> Text:
        if self._table.refereed and verb == self._card_verb():  # the question has asked for them
            return BLANK
        return Text("**{move}**: {prompt}", move=label_of(self._hand.view, verb), prompt=prompt)
