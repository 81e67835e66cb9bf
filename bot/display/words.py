"""A table and a hand in words that are complete without the picture."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.display import markdown
from bot.display.markdown import LONGEST_MESSAGE, Names, filled, said
from bot.tables.service import Asking, Line, Settings, TableView
from cards.card import sort_cards
from cards.seats import NO_SEAT, Seat
from cards.view import Group, Place, View
from cards.wording import counted, joined, listed, who

YES, NO = "🇾", "🇳"
LONGEST_ALT_TEXT = 1024
LONGEST_EVENT = 300
CLOSED = "This table is closed. `/cards` or `/blackjack` opens a new one."


class Words(NamedTuple):
    text: str
    overflow: str = ""  # all of it as plain text, if the message had to leave cards out


def group(cards: Group, most: int | None = None) -> str:
    shown = cards.cards[:most]
    if cards.played_by:
        parts = [
            f"{listed([card])} {who(by)}" for card, by in zip(shown, cards.played_by, strict=False)
        ]
    else:
        parts = [listed(shown)] if shown else []
    if len(shown) < len(cards.cards):
        parts.append(f"{len(cards.cards) - len(shown)} more")
    if cards.hidden and cards.stacked:
        parts.append(f"{cards.hidden} under it" if cards.cards else counted(cards.hidden))
    elif cards.hidden:
        players = dict.fromkeys(cards.played_by[len(cards.cards) :])
        by = f" from {joined(map(who, players))}" if players else ""
        parts.append(f"{cards.hidden} face down{by}")
    label = f"{cards.label}{' (in play)' * cards.active}: " if cards.label else ""
    if not parts:
        return label + (cards.note or "no cards")
    return label + ", ".join(parts) + (f" ({cards.note})" if cards.note else "")


def _place(place: Place, host: Seat, most: int | None, bold: str) -> str:
    name = f"Seat {place.seat} ({who(place.held_by)})" if place.held_by else who(place.seat)
    number = "" if place.held_by else f"{place.seat} · "
    title = " (host)" if place.seat == host and not place.held_by else ""
    lying = "; ".join(group(each, most) for each in place.groups)
    details = " · ".join(filter(None, [lying, place.note]))
    return f"{'► ' * place.on_turn}{number}{bold}{name}{bold}{title}" + (
        f": {details}" if details else ""
    )


def _cards_and_seats(
    view: View, host: Seat, most: int | None = None, bold: str = "**"
) -> list[str]:
    return [
        *(group(each, most) for each in view.middle),
        *(_place(place, host, most, bold) for place in view.places),
    ]


def table_words(table: TableView, notes: Sequence[str] = (), *, ping: bool = False) -> Words:
    """The question comes last, next to the picture and the buttons that answer it."""
    view, names = table.view, table.names
    state = filter(None, [f"**{view.title}**", view.status, "locked" * table.locked])
    head = [" · ".join(state), *([f"-# {view.rules}"] if view.rules else [])]
    onlookers = [f"Not playing: {joined(map(who, table.onlookers))}"] if table.onlookers else []
    events = [f"> {markdown.shortened(said(line), LONGEST_EVENT)}" for line in table.recent]
    foot = [*(f"-# {note}" for note in notes), *filter(None, [question(table, ping=ping)])]
    foot = ["", *foot] if foot else []

    def text(most: int | None, events: list[str]) -> str:
        top = [
            filled(line, names)
            for line in (*head, *_cards_and_seats(view, table.host, most), *onlookers)
        ]
        return "\n".join([*top, *events, *foot])

    for kept in (events, events[-2:], events[-1:]):
        if markdown.length(whole := text(None, kept)) <= LONGEST_MESSAGE:
            return Words(whole)
    brief = markdown.first_that_fits(text(most, events[-1:]) for most in (13, 5, 1, 0))
    return Words(brief, "\n".join(_described(view, names)))


def question(table: TableView, *, ping: bool = False) -> str:
    if not (asked := table.view.question):
        return ""
    users = {seat: user for user, seat in table.seats.items()}
    people = [f"<@{users[seat]}>" if ping else who(seat) for seat in asked.seats]
    labels = {"join": "Join"} | {control.verb: control.label for control in table.view.controls}
    answers = [
        f"{emoji} {labels[verb]}" for emoji, verb in ((YES, asked.yes), (NO, asked.no)) if verb
    ]
    parts = [f"**{', '.join(people)}{': ' * bool(people)}{asked.text}**", *answers]
    if table.deadline:
        parts.append(f"time is up {markdown.moment(table.deadline)}")
    return filled(" · ".join(parts), table.names)


def _described(view: View, names: Names) -> Iterator[str]:
    for line in (view.title, view.status, *_cards_and_seats(view, NO_SEAT, bold="")):
        if line:
            yield markdown.plain(line, names)


def table_alt_text(view: View, names: Names) -> str:
    return markdown.clipped(". ".join(_described(view, names)), LONGEST_ALT_TEXT)


def arranged(groups: Sequence[Group], settings: Settings, ace_high: bool) -> list[Group]:
    return [
        replace(each, cards=sort_cards(each.cards, by_rank=settings.by_rank, ace_high=ace_high))
        for each in groups
    ]


def hand(
    groups: Sequence[Group], names: Names, above: Sequence[str], below: Sequence[str]
) -> Words:
    def text(most: int | None) -> str:
        cards = [filled(group(each, most), names) for each in groups] or ["You hold no cards."]
        return "\n".join([*above, *cards, *below])

    if markdown.length(whole := text(None)) <= LONGEST_MESSAGE:
        return Words(whole)
    brief = markdown.first_that_fits(map(text, (150, 30, 5, 0)))
    return Words(brief, "\n".join(markdown.plain(group(each), names) for each in groups))


def hand_alt_text(groups: Sequence[Group], names: Names) -> str:
    cards = ". ".join(markdown.plain(group(each), names) for each in groups)
    return markdown.clipped(f"Your hand: {cards}", LONGEST_ALT_TEXT)


def quotes(lines: Sequence[Line]) -> list[str]:
    """The last gets the most room, since it may be a peek at many cards."""
    rooms = [*[LONGEST_EVENT // 2] * (len(lines) - 1), 3 * LONGEST_EVENT]
    return [
        f"> {markdown.shortened(said(line), room)}"
        for line, room in zip(lines, rooms, strict=False)
    ]


def request(asking: Asking, *, hint: bool = False) -> str:
    people = ", ".join(f"<@{person.user}>" for person in asking.waiting)
    lines = [
        f"{said(asking.wish)}.",
        f"**{people}: all right?** {YES} Yes · {NO} No",
        f"-# It lapses {markdown.moment(asking.ends)}, and no answer is a no.",
    ]
    return "\n".join([*lines, *[f"-# Answer with {YES} or {NO}, please."] * hint])
