"""From the rules' standings, which are by seat, to a result that lists people."""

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


def note_return(change: Change, match: Match, seat: Seat) -> None:
    """Someone who played earlier is in again, perhaps at another seat."""
    if not change.table.players[seat].is_computer:
        person = change.table.person(seat)
        for entrant in match.entrants:
            if entrant.person.user == person.user:
                entrant.person, entrant.seat, entrant.left_with = person, seat, None


def note_leavers(change: Change, match: Match, mover: Seat) -> None:
    """A standing goes with its player, once the hand that they left has settled."""
    game, state = change.stage
    staying = set(change.stage.players)
    if not staying:  # the game is over, and only someone who broke it up has left it
        broken_up = game.ending(state) is Ending.ABANDONED
        staying = {each.seat for each in match.entrants} - ({mover} if broken_up else set())
    for entrant in match.entrants:
        if not entrant.left_with and entrant.seat not in staying:
            entrant.left_with = game.standings(state).get(entrant.seat, Standing(0))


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
    merits: dict[int, tuple[bool, int]] = {}  # by side
    for entrant, standing, side in accounts:
        forfeits = game.leavers_forfeit and bool(entrant.left_with)
        merit = (not forfeits, game.merit(state, standing))
        merits[side] = max(merit, merits.get(side, merit))
    placings = [
        Placing(
            entrant.person,
            entrant.seat,
            1 + sum(merit > merits[side] for merit in merits.values()),
            standing,
            side,
            left=bool(entrant.left_with) or entrant.person.user in match.stand_ins,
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
