"""What each viewer sees of a game of Go Fish."""

from cards.card import PACK
from cards.go_fish.memory import Known
from cards.go_fish.state import Asked, Rules, State
from cards.names import rank_plural
from cards.seats import Seat
from cards.text import BLANK, Text, dotted
from cards.view import Group, Place

_PACK = Text.in_context("zone", "Pack")
_BOOKS, _PAIRS = Text.in_context("zone", "Books"), Text.in_context("zone", "Pairs")


def book_count(rules: Rules, count: int) -> Text:
    if rules.pairs:
        return Text.plural("{count} pair", "{count} pairs", count)
    return Text.plural("{count} book", "{count} books", count)


def known(state: State, seat: Seat) -> Known:
    return Known(state.rules, seat, state.order, state.hands[seat], len(state.pack), state.heard)


def status(state: State) -> Text:
    if not state.playing:
        return BLANK
    left = len(PACK) // state.rules.book_size - sum(state.scores.values())
    if state.rules.pairs:
        return Text.plural("{count} pair to go", "{count} pairs to go", left)
    return Text.plural("{count} book to go", "{count} books to go", left)


def middle(state: State) -> tuple[Group, ...]:
    return (Group(_PACK, hidden=len(state.pack), stacked=True),)


def place(state: State, seat: Seat) -> Place:
    """A book lies squared up, so its top card stands for it."""
    groups = [Group(hidden=len(state.hands[seat]))] if state.hands[seat] else []
    if books := state.books[seat]:
        groups.append(Group(_PAIRS if state.rules.pairs else _BOOKS, tuple(b[0] for b in books)))
    note = dotted(book_count(state.rules, len(books)), _latest(state, seat))
    return Place(seat, tuple(groups), note, on_turn=state.playing and seat == state.turn)


def _latest(state: State, seat: Seat) -> Text:
    """Several turns may pass in a moment, and their lines scroll away unread."""
    if not state.playing:
        return BLANK
    if not state.hands[seat] and not state.pack:
        return Text("out of cards")
    for heard in reversed(state.heard):
        if isinstance(heard, Asked) and heard.by == seat:
            return Text("asked for {rank}", rank=rank_plural(heard.rank))
    return BLANK


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    return (Group(cards=state.hands[seat]),) if state.hands[seat] else ()
