"""Who has played in a game, since the rules' standings are only by seat."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.storage.records.people import COMPUTER, NOBODY, UserId
from bot.storage.records.result import Entrant
from bot.storage.records.table import Match
from bot.tables.change import Change
from cards.result import Ending, Standing
from cards.seats import Seat


def playing_at(match: Match, seat: Seat) -> Entrant | None:
    """Whose standing the game keeps at `seat`."""
    return next((each for each in match.entrants if each.seat == seat and not each.left_with), None)


def enter(change: Change, match: Match) -> None:
    """Take note of everyone who has just been dealt in for the first time."""
    game, state = change.stage
    for seat in game.standings(state):
        if seat in change.stage.players and not playing_at(match, seat):
            late = match.rounds > 1 and not game.has_betting  # chips won are fair from any start
            match.entrants.append(Entrant(change.table.person(seat), seat, late=late))


def entrant_of(match: Match, user: UserId) -> Entrant | None:
    if user == COMPUTER:  # each is a newcomer
        return None
    return next((each for each in match.entrants if each.person.user == user), None)


def credit_last_line(change: Change, match: Match) -> None:
    """A hand's result names those whose scores they are, and no computer that stands in."""
    line = change.lines[-1]
    owners = {seat: each.person for seat in line.people if (each := playing_at(match, seat))}
    change.lines[-1] = replace(line, people=line.people | owners)


def note_leavers(change: Change, match: Match, mover: Seat) -> None:
    """A standing goes with its player, once the hand that they left has settled."""
    game, state = change.stage
    staying = set(change.stage.seats_in_use)
    if not change.stage.players:  # the game is over, and only someone who broke it up has left it
        broken_up = game.ending(state) is Ending.ABANDONED
        staying = {each.seat for each in match.entrants} - ({mover} if broken_up else set())
    for entrant in match.entrants:
        if not entrant.left_with and entrant.seat not in staying:
            entrant.left_with = game.standings(state).get(entrant.seat, Standing(0))
            entrant.timed_out = _is_a_timeout(change)


def note_absences(change: Change, match: Match, playing: Collection[Seat]) -> None:
    """The last person to go walks out on nobody, and nor does someone who is kicked."""
    users = {change.table.person(seat).user for seat in playing}
    for entrant in match.entrants:
        user = entrant.person.user
        if user in (*users, COMPUTER):
            entrant.walked_out = False
        elif users and not entrant.walked_out and user not in change.table.kicked:
            entrant.walked_out, entrant.timed_out = True, _is_a_timeout(change)


def _is_a_timeout(change: Change) -> bool:
    return change.caller.user == NOBODY
