"""Stopping a refereed game before its end, and what that means for its rating."""

from bot.storage.records.result import Unrated
from bot.tables.change import Change
from bot.tables.match import referee, results
from cards import IllegalMove
from cards.catalogue import GAMES
from cards.text import Text


def stop(change: Change, *, call_off: bool = False) -> None:
    if not (match := change.table.match):
        raise IllegalMove(Text("No refereed game is on. `/gather` ends a hand of free play."))
    both = {"player": change.caller_name, "game": GAMES[match.game].title}
    if not change.caller.moderator:
        change.require_seat()
    seat = change.table.seat_of(change.caller.user)
    others = [change.table.person(each) for each in referee.people_in(change) if each != seat]
    own_lobby = not match.begun and change.stage.state.starter == seat
    if call_off and match.begun:
        change.need(others, Text("{player} wants to call off {game}, unrated.", **both))
    elif others and not own_lobby:
        change.need_host(Text("{player} wants to stop {game} for everyone.", **both))
    note_who_ends(change, call_off=call_off)
    match.stopping = True
    if change.stage.must_finish:
        change.say(Text("{player} stops {game} when this hand ends.", **both))
    else:
        change.say(Text("{player} stops {game}.", **both))


def note_who_ends(change: Change, *, call_off: bool = False) -> None:
    """A moderator who is in the game counts as a player, or they would never have to lose."""
    if not (match := change.table.match) or match.stopping:
        return
    willing = [change.caller.user, *sorted(change.agreed)]
    entrants = list(filter(None, (results.entrant_of(match, user) for user in willing)))
    playing = {change.table.person(seat).user for seat in referee.people_in(change)}
    if not entrants:
        match.called_off = Unrated.MODERATOR
    elif not playing <= set(willing):
        entrants[0].conceded = True
    elif call_off or (len(playing) > 1 and not GAMES[match.game].open_ended):
        match.called_off = Unrated.AGREED
