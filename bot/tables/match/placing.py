"""Who places where when a game ends, and whether that is rated."""

from msgspec.structs import replace

from bot.storage.records.people import NOBODY
from bot.storage.records.result import Entrant, Placing, Result, Unrated
from bot.storage.records.table import Match
from bot.tables.change import Change
from cards.result import Ending, Standing

_WALKED_OUT, _DROPPED_OUT, _STAYED = range(3)
Worth = tuple[int, int]  # one of those, and then merit


def result_of(change: Change, match: Match) -> Result:
    placings = _on_merit(change, match)
    unrated = _why_unrated(match, placings)
    worths = [
        _worth(change, match, entrant, placing, rated=not unrated)
        for entrant, placing in zip(match.entrants, placings, strict=True)
    ]
    for at, entrant in enumerate(match.entrants):
        if entrant.conceded and not unrated:
            before, worths = worths, _conceding(change, placings, worths, at)
            placings[at] = replace(placings[at], conceded=worths[at] < before[at])
    # A side is worth what its best partner is, who is not to blame if the other forfeits.
    sides = dict(sorted((each.side, worth) for each, worth in zip(placings, worths, strict=True)))
    placed = [
        replace(
            each,
            place=1 + sum(other > worth for other in sides.values()),
            kicker=entrant.kicker and not unrated,
        )
        for entrant, each, worth in zip(match.entrants, placings, worths, strict=True)
    ]
    placed.sort(key=lambda placing: (placing.place, placing.side))
    return Result(match.game, _ending(change, match), match.practice, tuple(placed), unrated)


def _on_merit(change: Change, match: Match) -> list[Placing]:
    """In the order of the entrants, and with no places yet."""
    game, state = change.stage
    standings, sides = game.standings(state), game.sides(state)
    side_at = {seat: side for side, seats in enumerate(sides) for seat in seats}
    placings = []
    for number, entrant in enumerate(match.entrants):
        standing = entrant.left_with or standings.get(entrant.seat, Standing(0))
        placing = Placing(
            entrant.person,
            entrant.seat,
            0,
            standing,
            side_at.get(entrant.seat, len(side_at) + number),
            left=_has_gone(change, entrant) or _dropped_out(change, match, entrant),
            computer_played=entrant.computer_played,
            silent=entrant.seat in match.autopilot,
            late=entrant.late,
            merit=game.merit(state, standing),
        )
        placings.append(placing)
    return placings


def _why_unrated(match: Match, placings: list[Placing]) -> Unrated | None:
    if match.practice:
        return Unrated.PRACTICE
    if len({each.side for each in placings if each.counts_for_ratings}) < 2:
        return Unrated.NO_OPPONENT
    return match.called_off or (None if match.under_way else Unrated.UNPLAYED)


def _worth(
    change: Change, match: Match, entrant: Entrant, placing: Placing, *, rated: bool
) -> Worth:
    """In a rated game nobody gains by leaving their seat to the computer, or by a kick."""
    game = change.stage.game
    if rated and entrant.kicker:
        return _WALKED_OUT, placing.merit
    if rated and entrant.person.user in change.table.kicked and not entrant.walked_out:
        return _STAYED, placing.merit
    walked_out = entrant.walked_out and not _is_excused(change, match, entrant)
    if rated and walked_out and (game.leavers_forfeit or game.needs_every_seat):
        return _WALKED_OUT, placing.merit
    forfeits = game.leavers_forfeit and _dropped_out(change, match, entrant)
    return _DROPPED_OUT if forfeits else _STAYED, placing.merit


def _conceding(
    change: Change, placings: list[Placing], worths: list[Worth], at: int
) -> list[Worth]:
    """Below all who were still playing. With no target, they give up only the hand in play."""
    playing = [
        n for n, each in enumerate(placings) if each.seat in change.stage.players and not each.left
    ]
    if change.stage.game.open_ended:
        stakes = {n: stake for n in playing if (stake := _in_the_pot(change, placings[n]))}
        lost = stakes.pop(at, 0)
        gains = dict.fromkeys(stakes, lost // max(1, len(stakes))) | {at: -lost}
        return [(tier, merit + gains.get(n, 0)) for n, (tier, merit) in enumerate(worths)]
    tier, merit = min((worths[n] for n in playing if worths[n][0] == _STAYED), default=worths[at])
    return [min(each, (tier, merit - 1)) if n == at else each for n, each in enumerate(worths)]


def _in_the_pot(change: Change, placing: Placing) -> int:
    kept = change.stage.game.score(change.stage.state, placing.seat)
    return 0 if kept is None else placing.standing.score - kept


def _has_gone(change: Change, entrant: Entrant) -> bool:
    player = change.table.players.get(entrant.seat)
    return not player or player.leaving or player.user != entrant.person.user


def _dropped_out(change: Change, match: Match, entrant: Entrant) -> bool:
    return bool(entrant.left_with) and not _is_excused(change, match, entrant)


def _is_excused(change: Change, match: Match, entrant: Entrant) -> bool:
    """If all fell silent, the order in which their time ran out must decide nothing."""
    if not entrant.timed_out or change.caller.user != NOBODY:
        return False
    people = change.table.people()
    still_in = [each for each in match.entrants if not each.left_with]
    if change.stage.game.needs_every_seat:
        return all(each.seat in match.autopilot for each in still_in if each.seat in people)
    return all(each.seat in people and people[each.seat].misses for each in still_in)


def _ending(change: Change, match: Match) -> Ending:
    if by_the_rules := change.stage.game.ending(change.stage.state):
        return by_the_rules
    if has_played_its_hands(match):
        return Ending.FINISHED
    return Ending.STOPPED if match.stopping or change.table.closing else Ending.ABANDONED


def has_played_its_hands(match: Match) -> bool:
    return 0 < match.last_hand <= match.rounds and not match.shuffler.in_play
