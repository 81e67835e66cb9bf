"""Taking someone who has asked to be forgotten out of a table."""

from bot.storage import privacy
from bot.storage.records.people import SOMEONE, UserId
from bot.tables import freeplay, seating
from bot.tables.change import Change
from cards.text import Text


def unseat(change: Change, user: UserId) -> None:
    if seat := change.table.seat_of(user):
        change.say(Text("A player leaves the table."))
        seating.unseat(change, seat)
    if not change.stage.game.plays_for_chips:  # no wallet waits for the hand, so no name need
        for player in change.table.players.values():
            if player.user == user:
                player.user, player.name = SOMEONE.user, SOMEONE.name


def erase(change: Change, user: UserId) -> None:
    """Remove each trace of someone who has no seat at this table."""
    table = change.table
    for people in (table.former, table.last_game.people if table.last_game else {}):
        for seat, person in people.items():
            if person.user == user:
                people[seat] = SOMEONE
    for player in table.players.values():
        kept = [line for line in player.private_lines if not line.concerns(user)]
        player.private_lines = tuple(kept)
    table.recent = [line for line in table.recent if not line.concerns(user)]
    table.requests = [each for each in table.requests if not each.wish.concerns(user)]
    table.pinged = tuple(other for other in table.pinged if other != user)
    table.kicked.discard(user)
    freeplay.forget(table, user)
    if table.match:
        table.match.lucky.discard(user)
        for entrant in table.match.entrants:
            if entrant.person.user == user:
                entrant.person = SOMEONE
    table.result = table.result and table.result.without(user)
    privacy.erase_history(change.db, table.channel, user)
