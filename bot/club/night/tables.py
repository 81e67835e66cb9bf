"""What a night does to one of its tables, whatever the game."""

from collections.abc import Sequence

from bot.storage import privacy
from bot.storage.records.actions import Caller
from bot.storage.records.night import Night, NightPlayer, NightTable
from bot.storage.records.people import SOMEONE
from bot.storage.records.table import Match, Table
from bot.tables import freeplay, languages, seating
from bot.tables.batch import Batch
from bot.tables.change import Change
from bot.tables.match import breaks, fairness, lobby, stopping
from bot.tables.stage import saved
from cards.catalogue import GAMES
from cards.fair import Shuffler
from cards.moves import JOIN, Move
from cards.seats import SEATS, Seat
from cards.text import Text, joined, verbatim


def look(batch: Batch, night: Night, table: NightTable) -> Table | None:
    found = batch.look(table.thread) if table.thread else None
    return found if found and found.night == night.channel else None


def lay(batch: Batch, night: Night, table: NightTable) -> Change:
    """An empty table, in place of the last round's."""
    change = batch.new_table(night.guild, table.thread)
    change.table.night = night.channel
    change.table.language = languages.of_channel(
        batch.db, night.guild, night.channel, night.opened_in
    )
    return change


def mind_thread(batch: Batch, night: Night, table: NightTable) -> None:
    """A night's table never closes by itself, so one that is gone has lost its thread."""
    if table.thread and not look(batch, night, table):
        table.thread, table.threads_lost = 0, table.threads_lost + 1


def seat(change: Change, at: Seat, player: NightPlayer) -> None:
    """Someone who is away has their seat kept, as if they had just left it."""
    is_forgotten = player.person.user in privacy.being_forgotten(change.db)
    seating.take_seat(change, at, SOMEONE if is_forgotten else player.person)
    if player.away:
        change.table.players[at].leaving = True
    else:
        freeplay.play(change, at, Move(JOIN))


def open_match(change: Change, night: Night) -> Match:
    """For everyone seated, with no "Who's in?" to wait for."""
    everyone = lobby.State(SEATS[0], tuple(change.table.players))
    rules = GAMES[night.game].rules_type()
    match = Match(night.game, saved(rules), Shuffler(), saved(everyone), speed=night.speed)
    change.table.match = match
    change.new_game()
    return match


def call(change: Change, players: Sequence[NightPlayer], news: Text) -> None:
    """A mention also adds them to the thread."""
    users = [each.person.user for each in players if not each.away]
    mentions = joined(verbatim(f"<@{user}>") for user in users)
    change.call(users, Text("{players}: {news}", players=mentions, news=news) if users else news)
    assert change.table.match
    if not change.table.match.rounds:
        change.publish_hash(fairness.promise(change.table.match))


def stop_game(change: Change, caller: Caller | None, why: Text) -> None:
    """Whoever stops a game that they play in concedes it, as at any table."""
    if match := change.table.match:
        change.caller = caller or change.caller
        stopping.note_who_ends(change)
        match.stopping = True
        change.say(why, kept=True)


def end_long_break(batch: Batch, night: Night, table: NightTable, longest: float) -> None:
    """Nobody at another table could end it, and they all wait for this one."""
    found = look(batch, night, table)
    paused_at = found.match.paused_at if found and found.match else None
    if found and paused_at is not None and batch.now - paused_at >= longest:
        breaks.start_clock(batch.change(found), Text("The break is over, as the night must go on."))


def release(batch: Batch, night: Night, table: NightTable) -> Change | None:
    """It is an ordinary table from now on."""
    if not (found := look(batch, night, table)):
        return None
    change = batch.change(found)
    change.table.night = 0
    return change
