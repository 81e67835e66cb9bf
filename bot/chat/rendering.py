"""The table and a private hand as whole messages: words, picture and controls."""

from collections.abc import Sequence

from bot.chat import controls, permissions
from bot.chat.message import Message, Picture, Rows, text
from bot.chat.screens import Screen
from bot.display import markdown, words
from bot.display.pictures import hand_picture, table_picture
from bot.tables.sight import Sight
from bot.tables.store import Settings
from cards.view import Group
from cards.wording import joined


def table(sight: Sight, screen: Screen, now: float, *, ping: bool = False) -> Message:
    if sight.closed:
        return text(words.CLOSED)
    message = Message(words.table(sight, _notes(sight, screen), ping=ping), controls.table(sight))
    if not screen.may_upload(now):
        return message.without_files()
    png, alt_text = (
        table_picture(sight.view, sight.names),
        words.table_alt_text(sight.view, sight.names),
    )
    return message._replace(picture=Picture(png, alt_text))


def _notes(sight: Sight, screen: Screen) -> list[str]:
    def named(users: list[int]) -> str:
        return joined(markdown.escaped(sight.names[sight.seats[user]]) for user in users)

    notes = []
    for needed, loss in (
        (permissions.for_posting(thread=screen.thread), "I cannot post"),
        (permissions.FOR_PICTURES, "there are no pictures"),
        (permissions.FOR_REACTIONS, "answer with the buttons"),
    ):
        if missing := screen.lacks(needed):
            notes.append(f"I lack {missing} here, so {loss}.")
    letters = [(user, screen.letters[user]) for user in sight.seats if user in screen.letters]
    if closed := [user for user, letter in letters if letter.refused_at and letter.digest]:
        notes.append(f"I can't DM {named(closed)}. Press My hand to see your cards.")
    if puzzled := [user for user in sight.asked if (user, screen.message) in screen.hints]:
        notes.append(f"{named(puzzled)}, I need {words.YES} for yes or {words.NO} for no.")
    return notes


def hand(
    sight: Sight,
    groups: Sequence[Group],
    settings: Settings,
    above: Sequence[str],
    below: Sequence[str],
    rows: Rows,
) -> Message:
    groups = words.arranged(groups, settings, sight.view.ace_high)
    message = Message(words.hand(groups, sight.names, above, below), rows)
    if not any(group.cards for group in groups):
        return message
    png = hand_picture(groups, sight.names, four_colour=settings.four_colour)
    return message._replace(picture=Picture(png, words.hand_alt_text(groups, sight.names)))
