"""The table and a private hand as whole messages: words, picture and controls."""

from collections.abc import Sequence

from bot.chat import permissions
from bot.chat.message import Message, Picture, Rows, text
from bot.chat.outbound.posted import Screen
from bot.chat.widgets import controls
from bot.display import words
from bot.display.pictures import hand_picture, table_picture
from bot.display.reader import Reader
from bot.tables.service import Settings, TableView, UserId
from cards.text import Text, joined, name
from cards.view import Group


def table_message(
    reader: Reader, table: TableView, screen: Screen, now: float, *, ping: bool = False
) -> Message:
    if table.closed:
        return text(reader.markdown(words.CLOSED))
    said = words.table_words(reader, table, _notes(table, screen), ping=ping)
    message = Message(said, controls.under_table(reader, table))
    if not screen.access.may_upload(now):
        return message.without_files()
    picture = Picture(table_picture(table.view, reader), words.table_alt_text(reader, table.view))
    return message._replace(picture=picture)


def _notes(table: TableView, screen: Screen) -> list[Text]:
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
    hands = [(user, screen.sent_hands[user]) for user in table.seats if user in screen.sent_hands]
    if closed := [user for user, sent in hands if sent.refused_at and sent.digest]:
        notes.append(
            Text("I can't DM {players}. Press My hand to see your cards.", players=named(closed))
        )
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
    if table.in_lobby and not table.practice:
        notes.append(Text("Once you are in, `/luck` mixes a word of yours into the first shuffle."))
    return notes


def hand_message(
    reader: Reader,
    table: TableView,
    groups: Sequence[Group],
    settings: Settings,
    above: Sequence[str],
    below: Sequence[str],
    rows: Rows,
) -> Message:
    groups = words.arranged(groups, settings, table.view.ace_high)
    message = Message(words.hand(reader, groups, above, below), rows)
    if not any(group.cards for group in groups):
        return message
    png = hand_picture(groups, reader, four_colour=settings.four_colour)
    return message._replace(picture=Picture(png, words.hand_alt_text(reader, groups)))
