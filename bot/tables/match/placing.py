"""Who places where when a game ends, and whether that is rated."""

from msgspec.structs import replace

from bot.storage.records.people import COMPUTER, NOBODY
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
            lowered = _conceding(change, placings, worths, at)
            placings[at] = replace(placings[at], conceded=lowered < worths[at])
            worths[at] = lowered
        if placings[at].conceded or worths[at][0] == _WALKED_OUT:  # their partner is not to blame
            placings[at] = replace(placings[at], side=2 * len(placings) + at)
    by_side = dict(sorted((each.side, w) for each, w in zip(placings, worths, strict=True)))
    placed = [
        replace(each, place=1 + sum(worth > by_side[each.side] for worth in by_side.values()))
        for each in placings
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
            merit=game.merit(state, standing),
        )
        placings.append(placing)
    return placings


def _why_unrated(match: Match, placings: list[Placing]) -> Unrated | None:
    if match.practice:
        return Unrated.PRACTICE
    if len({each.side for each in placings if each.person.user != COMPUTER}) < 2:
        return Unrated.NO_OPPONENT
    return match.called_off or (None if match.under_way else Unrated.UNPLAYED)


def _worth(
    change: Change, match: Match, entrant: Entrant, placing: Placing, *, rated: bool
) -> Worth:
    """In a rated game nobody gains by leaving their seat to the computer, or by a kick."""
    game = change.stage.game
    if rated and entrant.person.user in change.table.kicked:
        return _STAYED, placing.merit
    walked_out = entrant.walked_out and not _is_excused(change, match, entrant)
    if rated and walked_out and (game.leavers_forfeit or game.needs_every_seat):
        return _WALKED_OUT, placing.merit
    forfeits = game.leavers_forfeit and _dropped_out(change, match, entrant)
    return _DROPPED_OUT if forfeits else _STAYED, placing.merit


def _conceding(change: Change, placings: list[Placing], worths: list[Worth], at: int) -> Worth:
    """Below all who were still playing. With no target, they lose only what they had in the pot."""
    (game, state), own = change.stage, placings[at]
    if game.open_ended:
        kept = game.score(state, own.seat) if not own.left else None
        at_stake = 0 if kept is None else own.standing.score - kept
        return worths[at][0], own.merit - at_stake
    tier, merit = min(
        (
            w
            for each, w in zip(placings, worths, strict=True)
            if each.seat in change.stage.players and w[0] == _STAYED
        ),
        default=worths[at],
    )
    return min(worths[at], (tier, merit - 1))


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
