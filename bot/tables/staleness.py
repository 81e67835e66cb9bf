"""Whether a press or a reaction answers what its player is being asked now.

Each carries the revision of the table that its player saw. It is stale if they have moved or been
asked something new since. So a double click counts once, and two who press together both count.
"""

from bot.storage.records.actions import Press, React
from bot.storage.records.table import Player
from bot.tables.change import Change
from cards import IllegalMove
from cards.seats import Seat
from cards.text import Text
from cards.view import Question


def check_game(change: Change, press: Press) -> None:
    if press.revision < change.table.game_revision:
        raise IllegalMove(Text("That button is from an earlier game. Use the newest table."))


def check_press(change: Change, press: Press) -> None:
    player = change.player
    if press.revision < player.move_revision:
        raise IllegalMove(Text("Your last move has counted. Look at the table, then press again."))
    if press.revision < max(player.ask_revision, change.table.deal_revision):
        raise IllegalMove(Text("The table has moved on. Look at it, then press again."))


def check_reaction(change: Change, react: React) -> None:
    if react.revision < max(change.player.move_revision, change.player.ask_revision):
        raise IllegalMove(Text("That question has not been shown yet."))


def note_move(change: Change, player: Player) -> None:
    player.move_revision, player.misses = change.table.revision, ()


def note_question(change: Change, question: Question | None) -> list[Seat]:
    """Mark who has been asked something new, and give their seats."""
    table, revision = change.table, change.table.revision
    newly_asked = []
    for seat, player in table.people().items():
        was_waited_on = player.waited_on
        player.waited_on = question is not None and seat in question.seats
        if not question or not player.waited_on:
            continue
        if question.kind != player.kind:
            player.kind, player.kind_revision = question.kind, revision
        changes = (player.kind_revision, player.move_revision, table.deal_revision)
        if not was_waited_on or revision in changes:
            player.ask_revision = revision
            newly_asked.append(seat)
    return newly_asked
