"""From the rules' standings, which are by seat, to a result that lists people."""

from msgspec.structs import replace

from bot.storage.records.people import COMPUTER, NOBODY, UserId
from bot.storage.records.result import Entrant, Placing, Result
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
            match.entrants.append(Entrant(change.table.person(seat), seat))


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


def _is_a_timeout(change: Change) -> bool:
    return change.caller.user == NOBODY


def _all_fell_silent(change: Change, match: Match) -> bool:
    """Whether a timeout ends the game, and those still in had missed their own last turns."""
    people = change.table.people()
    still_in = [people.get(each.seat) for each in match.entrants if not each.left_with]
    return _is_a_timeout(change) and all(player and player.misses for player in still_in)


def _has_left(change: Change, entrant: Entrant, *, dropped_out: bool) -> bool:
    player = change.table.players.get(entrant.seat)
    gone = not player or player.leaving or player.user != entrant.person.user
    return gone or dropped_out


def result_of(change: Change, match: Match) -> Result:
    game, state = change.stage
    standings = game.standings(state)
    partnerships = {seat: side for side, seats in enumerate(game.sides(state)) for seat in seats}
    accounts = [
        (
            entrant,
            entrant.left_with or standings.get(entrant.seat, Standing(0)),
            partnerships.get(entrant.seat, len(partnerships) + number),
        )
        for number, entrant in enumerate(match.entrants)
    ]
    all_silent = _all_fell_silent(change, match)

    def dropped_out(entrant: Entrant) -> bool:
        """If all fell silent, the order in which their time ran out must decide nothing."""
        return bool(entrant.left_with) and not (all_silent and entrant.timed_out)

    merits: dict[int, tuple[bool, int]] = {}  # by side
    for entrant, standing, side in accounts:
        forfeits = game.leavers_forfeit and dropped_out(entrant)
        merit = (not forfeits, game.merit(state, standing))
        merits[side] = max(merit, merits.get(side, merit))
    placings = [
        Placing(
            entrant.person,
            entrant.seat,
            1 + sum(merit > merits[side] for merit in merits.values()),
            standing,
            side,
            left=_has_left(change, entrant, dropped_out=dropped_out(entrant)),
            computer_played=entrant.computer_played,
        )
        for entrant, standing, side in accounts
    ]
    placings.sort(key=lambda placing: (placing.place, placing.side))
    return Result(match.game, _ending(change, match), match.practice, tuple(placings))


def _ending(change: Change, match: Match) -> Ending:
    if by_the_rules := change.stage.game.ending(change.stage.state):
        return by_the_rules
    return Ending.STOPPED if match.stopping or change.table.closing else Ending.ABANDONED
