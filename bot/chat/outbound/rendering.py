"""The table as a whole message: words, picture and controls."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat import permissions
from bot.chat.message import Message, Picture, text
from bot.chat.outbound.posted import Screen
from bot.chat.widgets import controls
from bot.chat.widgets.custom_id import Kind
from bot.display import markdown, words
from bot.display.pictures import table_picture
from bot.display.pictures.abridge import both_ends
from bot.display.reader import Reader
from bot.tables.service import TableView, UserId
from cards.text import Text, dotted, joined, name, verbatim
from cards.view import View

MOST_DRAWN = 16  # groups in the middle: more cannot be read on a phone, and are dear to lay out


def table_message(
    reader: Reader, table: TableView, screen: Screen, now: float, *, ping: bool = False
) -> Message:
    if table.closed:
        return text(reader.markdown(words.CLOSED))
    notes, rows = _notes(table, screen, ping), controls.under_table(reader, table)
    if _offers_a_thread(table, screen) and not screen.access.lacks(permissions.FOR_THREADS):
        move = controls.id_on(table, Kind.THREAD).button(reader, Text("Move to a thread"))
        rows.insert(-1, [move])
    whole = partial(words.whole_table, reader, table, notes, ping=ping)
    if not screen.access.may_upload(now):
        return Message(whole(), rows)
    described = words.described(reader, table)
    alt_text = markdown.clipped(described, words.LONGEST_ALT_TEXT)
    overflow = described if alt_text != described else ""
    notes = [*notes, words.IN_THE_FILE] if overflow else notes
    brief = words.brief_table(reader, table, notes, ping=ping)._replace(overflow=overflow)
    view = _as_drawn(table)
    picture = Picture(partial(table_picture, view, reader), alt_text, (view, table.people))
    return Message(brief, rows, picture, whole)


def _offers_a_thread(table: TableView, screen: Screen) -> bool:
    return table.is_slow and table.in_lobby and screen.access.takes_threads


def _as_drawn(table: TableView) -> View:
    """With who is host and who is only watching, which the rules do not know."""
    view, places = table.view, table.view.places
    if table.in_lobby or not table.refereed:
        places = tuple(
            replace(each, note=dotted(each.note, words.HOST))
            if each.seat == table.host and not each.held_by
            else each
            for each in places
        )
    status = dotted(view.status, words.not_playing(table))
    middle = tuple(both_ends(view.middle, MOST_DRAWN))
    return replace(view, status=status, middle=middle, places=places, controls=(), more=())


def _notes(table: TableView, screen: Screen, ping: bool) -> list[Text]:
    def named(users: Sequence[UserId]) -> Text:
        return joined(name(table.names[user]) for user in users)

    access, notes = screen.access, []
    if missing := access.lacks(permissions.for_posting(thread=access.thread)):
        notes.append(Text("I lack {permissions} here, so I cannot post.", permissions=missing))
    if missing := access.lacks(permissions.FOR_PICTURES):
        notes.append(
            Text("I lack {permissions} here, so there are no pictures.", permissions=missing)
        )
    if missing := access.lacks(permissions.FOR_REACTIONS):
        notes.append(
            Text("I lack {permissions} here, so answer with the buttons.", permissions=missing)
        )
    if _offers_a_thread(table, screen) and (missing := access.lacks(permissions.FOR_THREADS)):
        notes.append(
            Text("With {permissions}, I could move this game to a thread.", permissions=missing)
        )
    hands = [(user, screen.sent_hands[user]) for user in table.seats if user in screen.sent_hands]
    if closed := [user for user in screen.refused_dms if user in table.seats]:
        notes.append(
            Text("I can't DM {players}. Press My hand to see your cards.", players=named(closed))
        )
    if ping and any(
        user in (*table.pinged, *screen.to_ping) and not sent.wanted for user, sent in hands
    ):
        notes.append(Text("Press My hand to see your cards."))
    if puzzled := [user for user in table.asked if (user, screen.message.id) in screen.hints]:
        notes.append(
            Text(
                "{players}, I need {yes} for yes or {no} for no.",
                players=named(puzzled),
                **words.EMOJI,
            )
        )
    if broke := table.may_top_up:
        notes.append(
            Text.plural(
                "{players} is out of chips, and can top up.",
                "{players} are out of chips, and can top up.",
                len(broke),
                players=named(broke),
            )
        )
    if table.night and table.is_over:
        channel = verbatim(f"<#{table.night}>")
        notes.append(Text("The night goes on in {channel}.", channel=channel))
    if table.in_lobby and not table.practice:
        notes.append(Text("Once you are in, `/luck` mixes a word of yours into the first shuffle."))
    return notes
