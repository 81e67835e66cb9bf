"""A table, and its parts, in words."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.display import markdown, sides
from bot.display.markdown import LONGEST_MESSAGE
from bot.display.reader import Reader
from bot.tables.service import Asking, Line, TableView
from cards.moves import JOIN
from cards.pace import Wait
from cards.seats import NO_SEAT, Seat
from cards.text import (
    BLANK,
    Text,
    card_count,
    dotted,
    joined,
    listed,
    sentences,
    separated,
    verbatim,
    who,
)
from cards.view import Group, Place, View

YES, NO = "🇾", "🇳"
EMOJI = {"yes": verbatim(YES), "no": verbatim(NO)}  # as a sentence's arguments
LONGEST_ALT_TEXT = 1024
LONGEST_EVENT = 300
LONGEST_NOTICE = 9400  # five messages, which hold a deck of 200 long names
MOST_IN_A_MESSAGE = LONGEST_MESSAGE // len("`x` ")  # cards
BRIEF_LINES, MOST_EVENTS = 5, 3
_RESULT_LINES = 2  # the most that the table repeats
CLOSED = Text("This table is closed. `/cards` or `/blackjack` opens a new one.")
IN_THE_FILE = Text("The file has all the cards.")
JOIN_LABEL = Text("Join")
HOST = Text("host")

Say = Callable[[Text], str]  # a reader's `markdown` or `plain`


class Words(NamedTuple):
    text: str
    overflow: str = ""  # all of it as plain text, if the message had to leave cards out


def group(
    say: Say, cards: Group, most: int | None = MOST_IN_A_MESSAGE, partner: Seat = NO_SEAT
) -> str:
    """With no `most` it is for a file, and plain."""
    if most:  # more than fill a message are not worth wording
        starts = accumulate((len(card.name) for card in cards.cards[: most - 1]), initial=0)
        most = sum(start <= LONGEST_MESSAGE for start in starts)
    lying = ", ".join([*_face_up(say, cards, most, partner), *map(say, _unlisted(cards, most))])
    if not lying:
        words = say(cards.note or Text("no cards"))
    else:
        words = f"{lying} ({say(cards.note)})" if cards.note else lying
    if not cards.label:
        return words
    label = Text("{hand} (in play)", hand=cards.label) if cards.active else cards.label
    return f"{say(label)}: {words}"


def _face_up(say: Say, cards: Group, most: int | None, partner: Seat) -> list[str]:
    shown = cards.cards[:most]
    played = zip(shown, cards.played_by, strict=False)
    if len(shown) > MOST_IN_A_MESSAGE:  # a file needs no markup, which is dear for thousands
        names = {seat: say(who(seat)) for seat in set(cards.played_by)}
        return [f"{card} {names[seat]}" for card, seat in played] or list(map(str, shown))
    if cards.played_by:
        return [
            say(separated(" ", [listed([card]), _called(seat, partner)])) for card, seat in played
        ]
    return [say(listed(shown))] if shown else []


def _called(seat: Seat, partner: Seat) -> Text:
    is_partner = partner and seat == partner
    return Text("{player} (your partner)", player=who(seat)) if is_partner else who(seat)


def _unlisted(cards: Group, most: int | None) -> Iterator[Text]:
    hidden = cards.hidden
    if more := len(cards.cards) - len(cards.cards[:most]):
        yield Text.plural("{count} more", "{count} more", more)
    if not hidden:
        return
    if cards.stacked and cards.cards:
        yield Text.plural("{count} under it", "{count} under it", hidden)
    elif cards.stacked:
        yield card_count(hidden)
    elif seats := dict.fromkeys(cards.played_by[len(cards.cards) :]):
        yield Text.plural(
            "{count} face down from {players}",
            "{count} face down from {players}",
            hidden,
            players=joined(map(who, seats)),
        )
    else:
        yield Text.plural("{count} face down", "{count} face down", hidden)


def extra_hand(seat: Seat, holder: Text) -> Text:
    return Text("Seat {seat} ({player})", seat=seat, player=holder)


def place(
    say: Say,
    lying: Place,
    most: int | None = MOST_IN_A_MESSAGE,
    bold: str = "",
    partner: Seat = NO_SEAT,
) -> str:
    player = _called(lying.seat, partner)
    if lying.held_by:
        player = extra_hand(lying.seat, who(lying.held_by))
    return _with_details(say, f"{bold}{say(player)}{bold}", lying, most)


def _with_details(say: Say, name: str, lying: Place, most: int | None) -> str:
    cards = "; ".join([group(say, each, most) for each in lying.groups])
    details = " · ".join(filter(None, [cards, say(lying.note)]))
    return f"{name}: {details}" if details else name


def _seat(say: Say, lying: Place, host: Seat, most: int | None, bold: str) -> str:
    if lying.held_by:
        line = place(say, lying, most, bold)
    else:
        title = f" ({say(HOST)})" if lying.seat == host else ""
        name = f"{lying.seat} · {bold}{say(who(lying.seat))}{bold}{title}"
        line = _with_details(say, name, lying, most)
    return f"► {line}" if lying.on_turn else line


def cards_and_seats(
    say: Say, table: TableView, most: int | None = MOST_IN_A_MESSAGE, bold: str = ""
) -> list[str]:
    """All that the picture shows, a line to each part."""
    view = table.view
    rows = [
        *([f"{bold}{say(view.verdict)}{bold}"] if view.verdict else []),
        *map(say, view.standings),
        *filter(None, [say(sides.partners(view.places))]),
        *([say(sides.pegboard(view.pegboard))] if view.pegboard else []),
        *(group(say, each, most) for each in view.middle),
        *(_seat(say, each, table.host, most, bold) for each in view.places),
    ]
    return [*rows, say(not_playing(table))] if table.onlookers else rows


def not_playing(table: TableView) -> Text:
    seats = table.onlookers
    return Text("Not playing: {players}", players=joined(map(who, seats))) if seats else BLANK


def _heading(reader: Reader, table: TableView) -> str:
    state = reader.markdown(dotted(table.view.status, Text("locked") if table.locked else BLANK))
    return " · ".join(filter(None, [f"**{reader.markdown(table.view.title)}**", state]))


def is_between_hands(view: View) -> bool:
    return bool(view.question and view.question.wait is Wait.PAUSE)


def _events(reader: Reader, table: TableView, count: int) -> list[str]:
    """Kept lines have messages of their own, which scroll away.

    So cards just shown are repeated, and a hand's result until the next is dealt. One of many
    lines is not: with its own message beneath, it would push the table off a phone's screen.
    """
    shown = [] if table.refereed or table.is_over else table.recent[-1:]
    most = 1
    if is_between_hands(table.view):
        shown, most = [line for line in table.recent if line.kept][-1:], _RESULT_LINES
    shown = [line for line in shown if reader.line(line).count("\n") < most]
    told = [line for line in table.recent if not line.kept or any(line is each for each in shown)]
    return [
        markdown.block_quote(markdown.shortened(reader.line(line), LONGEST_EVENT))
        for line in told[max(0, len(told) - count) :]
    ]


def _foot(reader: Reader, table: TableView, notes: Sequence[Text], ping: bool) -> list[str]:
    """The question comes last, next to the picture and the buttons that answer it."""
    foot = [f"-# {reader.markdown(sentences(*notes))}"] if notes else []
    return [*foot, question(reader, table, ping=ping)] if table.view.question else foot


def brief_table(
    reader: Reader, table: TableView, notes: Sequence[Text] = (), *, ping: bool = False
) -> Words:
    """To stand above the picture, and fit a phone's screen with it."""
    view, head = table.view, [_heading(reader, table)]
    # The picture has the standings. Someone who played alone has one, and no verdict.
    if outcome := view.verdict or dotted(*view.standings):
        head.append(f"**{markdown.shortened(reader.markdown(outcome), 900)}**")
    elif partners := sides.partners(view.places):
        head.append(f"-# {reader.markdown(partners)}")
    foot = _foot(reader, table, notes, ping)
    events = _events(reader, table, min(MOST_EVENTS, BRIEF_LINES - len(head) - len(foot)))
    return Words(markdown.shortened("\n".join([*head, *events, *foot]), LONGEST_MESSAGE))


def whole_table(
    reader: Reader, table: TableView, notes: Sequence[Text] = (), *, ping: bool = False
) -> Words:
    """For where there can be no picture."""
    rules = [f"-# {reader.markdown(table.view.rules)}"] if table.view.rules else []
    head, events = [_heading(reader, table), *rules], _events(reader, table, MOST_EVENTS + 1)
    foot = _foot(reader, table, notes, ping)

    def text(most: int | None, events: list[str]) -> str:
        lying = cards_and_seats(reader.markdown, table, most, "**")
        return "\n".join([*head, *lying, *events, *foot])

    attempts = [
        (MOST_IN_A_MESSAGE, events),
        (MOST_IN_A_MESSAGE, events[-1:]),
        *((most, events[-1:]) for most in (13, 5, 1, 0)),
    ]
    return Words(markdown.first_that_fits(text(*each) for each in attempts))


def question(reader: Reader, table: TableView, *, ping: bool = False) -> str:
    asked, say = table.view.question, reader.markdown
    assert asked
    users = {seat: user for user, seat in table.seats.items()}
    people = [say(markdown.mention(users[seat]) if ping else who(seat)) for seat in asked.seats]
    parts = [f"**{', '.join(people)}: {say(asked.text)}**" if people else f"**{say(asked.text)}**"]
    labels = {JOIN: JOIN_LABEL} | {control.verb: control.label for control in table.view.controls}
    if asked.yes_label:
        labels[asked.yes] = asked.yes_label
    for emoji, verb in ((YES, asked.yes), (NO, asked.no)):
        if verb:
            parts.append(f"{emoji} {say(labels[verb])}")
    return " · ".join(filter(None, [*parts, say(time_left(table))]))


def time_left(table: TableView) -> Text:
    if table.paused:
        return Text("the clock is stopped")
    if not table.deadline:
        return BLANK
    return Text("time is up {when}", when=markdown.moment(table.deadline))


def described(reader: Reader, table: TableView) -> str:
    """What the picture shows, for its alt text."""
    title = reader.plain(dotted(table.view.title, table.view.status))
    # Where no cards lie in the middle, the picture has the rules there.
    rules = [reader.plain(table.view.rules)] if table.view.rules and not table.view.middle else []
    return "\n".join([title, *rules, *cards_and_seats(reader.plain, table, None)])


def notice(reader: Reader, table: TableView, line: Line) -> str:
    """A hash is the end of a link's address, where it stays checkable and takes no room."""
    told = reader.line(line)
    if markdown.length(told) > LONGEST_NOTICE:
        rest = reader.markdown(Text("`/history` has the rest."))
        told = f"{markdown.shortened(told, LONGEST_NOTICE)} {rest}"
    if not line.promise:
        return told
    label = reader.markdown(Text("next shuffle"))
    return f"{told} · [{label}](<{link(table)}#{line.promise}>)"


def link(table: TableView) -> str:
    return f"https://discord.com/channels/{table.guild}/{table.channel}"


def request(reader: Reader, asking: Asking, *, hint: bool = False) -> str:
    people = separated(", ", [markdown.mention(person.user) for person in asking.waiting])
    when = markdown.moment(asking.ends)
    texts = [
        Text("**{players}: all right?** {yes} Yes · {no} No", players=people, **EMOJI),
        Text("-# It lapses {when}. {warning}", when=when, warning=asking.if_silent),
    ]
    if hint:
        texts.append(Text("-# Answer with {yes} or {no}, please.", **EMOJI))
    return "\n".join([reader.line(asking.wish), *map(reader.markdown, texts)])
