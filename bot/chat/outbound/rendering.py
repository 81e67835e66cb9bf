"""The table and a private hand as whole messages: words, picture and controls."""

from collections.abc import Sequence

from bot.chat import permissions
from bot.chat.message import Message, Picture, Rows, text
from bot.chat.outbound.posted import Screen
from bot.chat.widgets import controls
from bot.display import markdown, words
from bot.display.pictures import hand_picture, table_picture
from bot.tables.service import Settings, TableView, UserId
from cards.view import Group
from cards.wording import joined


def table_message(table: TableView, screen: Screen, now: float, *, ping: bool = False) -> Message:
    if table.closed:
        return text(words.CLOSED)
    message = Message(
        words.table_words(table, _notes(table, screen), ping=ping), controls.under_table(table)
    )
    if not screen.access.may_upload(now):
        return message.without_files()
    png, alt_text = (
        table_picture(table.view, table.names),
        words.table_alt_text(table.view, table.names),
    )
    return message._replace(picture=Picture(png, alt_text))


def _notes(table: TableView, screen: Screen) -> list[str]:
    def named(users: list[UserId]) -> str:
        return joined(markdown.escaped(table.names[table.seats[user]]) for user in users)

    notes = []
    for needed, loss in (
        (permissions.for_posting(thread=screen.access.thread), "I cannot post"),
        (permissions.FOR_PICTURES, "there are no pictures"),
        (permissions.FOR_REACTIONS, "answer with the buttons"),
    ):
        if missing := screen.access.lacks(needed):
            notes.append(f"I lack {missing} here, so {loss}.")
    hands = [(user, screen.sent_hands[user]) for user in table.seats if user in screen.sent_hands]
    if closed := [user for user, sent in hands if sent.refused_at and sent.digest]:
        notes.append(f"I can't DM {named(closed)}. Press My hand to see your cards.")
    if puzzled := [user for user in table.asked if (user, screen.message.id) in screen.hints]:
        notes.append(f"{named(puzzled)}, I need {words.YES} for yes or {words.NO} for no.")
    return notes


def hand_message(
    table: TableView,
    groups: Sequence[Group],
    settings: Settings,
    above: Sequence[str],
    below: Sequence[str],
    rows: Rows,
) -> Message:
    groups = words.arranged(groups, settings, table.view.ace_high)
    message = Message(words.hand(groups, table.names, above, below), rows)
    if not any(group.cards for group in groups):
        return message
    png = hand_picture(groups, table.names, four_colour=settings.four_colour)
    return message._replace(picture=Picture(png, words.hand_alt_text(groups, table.names)))
