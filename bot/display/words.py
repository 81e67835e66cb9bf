"""A table and a hand in words that are complete without the picture."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.display import markdown
from bot.display.markdown import LONGEST_MESSAGE
from bot.display.reader import Reader
from bot.tables.service import Asking, Line, Settings, TableView
from cards.card import sort_cards
from cards.moves import JOIN
from cards.seats import NO_SEAT, Seat
from cards.text import BLANK, Text, card_count, joined, listed, separated, verbatim, who
from cards.view import Group, Place, View

YES, NO = "🇾", "🇳"
EMOJI = {"yes": verbatim(YES), "no": verbatim(NO)}  # as a sentence's arguments
LONGEST_ALT_TEXT = 1024
LONGEST_EVENT = 300
CLOSED = Text("This table is closed. `/cards` or `/blackjack` opens a new one.")
JOIN_LABEL = Text("Join")
YOUR_HAND = Text("Your hand")
_HOST = Text("host")

Say = Callable[[Text], str]  # a reader's `markdown` or `plain`


class Words(NamedTuple):
    text: str
    overflow: str = ""  # all of it as plain text, if the message had to leave cards out


def group(say: Say, cards: Group, most: int | None = None) -> str:
    lying = ", ".join(map(say, _lying(cards, most)))
    if not lying:
        words = say(cards.note or Text("no cards"))
    else:
        words = f"{lying} ({say(cards.note)})" if cards.note else lying
    if not cards.label:
        return words
    label = Text("{hand} (in play)", hand=cards.label) if cards.active else cards.label
    return f"{say(label)}: {words}"


def _lying(cards: Group, most: int | None) -> Iterator[Text]:
    shown, hidden = cards.cards[:most], cards.hidden
    if cards.played_by:
        for card, seat in zip(shown, cards.played_by, strict=False):
            yield separated(" ", [listed([card]), who(seat)])
    elif shown:
        yield listed(shown)
    if more := len(cards.cards) - len(shown):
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


def _place(say: Say, place: Place, host: Seat, most: int | None, bold: str) -> str:
    if place.held_by:
        name = f"{bold}{say(extra_hand(place.seat, who(place.held_by)))}{bold}"
    else:
        title = f" ({say(_HOST)})" if place.seat == host else ""
        name = f"{place.seat} · {bold}{say(who(place.seat))}{bold}{title}"
    lying = "; ".join([group(say, each, most) for each in place.groups])
    details = " · ".join(filter(None, [lying, say(place.note)]))
    line = f"{name}: {details}" if details else name
    return f"► {line}" if place.on_turn else line


def _cards_and_seats(
    say: Say, view: View, host: Seat, most: int | None = None, bold: str = "**"
) -> list[str]:
    return [
        *([f"{bold}{say(view.verdict)}{bold}"] if view.verdict else []),
        *map(say, view.standings),
        *(group(say, each, most) for each in view.middle),
        *(_place(say, place, host, most, bold) for place in view.places),
    ]


def table_words(
    reader: Reader, table: TableView, notes: Sequence[Text] = (), *, ping: bool = False
) -> Words:
    """The question comes last, next to the picture and the buttons that answer it."""
    view, say = table.view, reader.markdown
    locked = Text("locked") if table.locked else BLANK
    head = [" · ".join(filter(None, [f"**{say(view.title)}**", say(view.status), say(locked)]))]
    if view.rules:
        head.append(f"-# {say(view.rules)}")
    onlookers = []
    if seats := table.onlookers:
        onlookers.append(say(Text("Not playing: {players}", players=joined(map(who, seats)))))
    events = [f"> {markdown.shortened(reader.line(line), LONGEST_EVENT)}" for line in table.recent]
    foot = [f"-# {say(note)}" for note in notes]
    if view.question:
        foot.append(question(reader, table, ping=ping))
    foot = ["", *foot] if foot else []

    def text(most: int | None, events: list[str]) -> str:
        lying = _cards_and_seats(say, view, table.host, most)
        return "\n".join([*head, *lying, *onlookers, *events, *foot])

    for kept in (events, events[-2:], events[-1:]):
        if markdown.length(whole := text(None, kept)) <= LONGEST_MESSAGE:
            return Words(whole)
    brief = markdown.first_that_fits(text(most, events[-1:]) for most in (13, 5, 1, 0))
    return Words(brief, "\n".join(_described(reader, view)))


def question(reader: Reader, table: TableView, *, ping: bool = False) -> str:
    asked, say = table.view.question, reader.markdown
    assert asked
    users = {seat: user for user, seat in table.seats.items()}
    people = [say(markdown.mention(users[seat]) if ping else who(seat)) for seat in asked.seats]
    parts = [f"**{', '.join(people)}: {say(asked.text)}**" if people else f"**{say(asked.text)}**"]
    labels = {JOIN: JOIN_LABEL} | {control.verb: control.label for control in table.view.controls}
    for emoji, verb in ((YES, asked.yes), (NO, asked.no)):
        if verb:
            parts.append(f"{emoji} {say(labels[verb])}")
    if table.deadline:
        parts.append(say(Text("time is up {when}", when=markdown.moment(table.deadline))))
    return " · ".join(parts)


def _described(reader: Reader, view: View) -> Iterator[str]:
    lying = _cards_and_seats(reader.plain, view, NO_SEAT, bold="")
    return filter(None, [reader.plain(view.title), reader.plain(view.status), *lying])


def table_alt_text(reader: Reader, view: View) -> str:
    return markdown.clipped(". ".join(_described(reader, view)), LONGEST_ALT_TEXT)


def arranged(groups: Sequence[Group], settings: Settings, ace_high: bool) -> list[Group]:
    return [
        replace(each, cards=sort_cards(each.cards, by_rank=settings.by_rank, ace_high=ace_high))
        for each in groups
    ]


def hand(
    reader: Reader, groups: Sequence[Group], above: Sequence[str], below: Sequence[str]
) -> Words:
    def text(most: int | None) -> str:
        cards = [group(reader.markdown, each, most) for each in groups]
        return "\n".join(
            [*above, *(cards or [reader.markdown(Text("You hold no cards."))]), *below]
        )

    if markdown.length(whole := text(None)) <= LONGEST_MESSAGE:
        return Words(whole)
    brief = markdown.first_that_fits(map(text, (150, 30, 5, 0)))
    return Words(brief, "\n".join(group(reader.plain, each) for each in groups))


def hand_alt_text(reader: Reader, groups: Sequence[Group]) -> str:
    cards = ". ".join(group(reader.plain, each) for each in groups)
    return markdown.clipped(f"{reader.plain(YOUR_HAND)}: {cards}", LONGEST_ALT_TEXT)


def quotes(reader: Reader, lines: Sequence[Line]) -> list[str]:
    """The last gets the most room, since it may be a peek at many cards."""
    quoted = []
    for number, line in enumerate(lines, 1):
        room = 3 * LONGEST_EVENT if number == len(lines) else LONGEST_EVENT // 2
        quoted.append(f"> {markdown.shortened(reader.line(line), room)}")
    return quoted


def request(reader: Reader, asking: Asking, *, hint: bool = False) -> str:
    people = separated(", ", [markdown.mention(person.user) for person in asking.waiting])
    when = markdown.moment(asking.ends)
    texts = [
        Text("**{players}: all right?** {yes} Yes · {no} No", players=people, **EMOJI),
        Text("-# It lapses {when}, and no answer is a no.", when=when),
    ]
    if hint:
        texts.append(Text("-# Answer with {yes} or {no}, please.", **EMOJI))
    return "\n".join([reader.line(asking.wish), *map(reader.markdown, texts)])
