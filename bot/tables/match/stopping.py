"""Stopping a refereed game before its end."""

from bot.tables.change import Change
from bot.tables.match import referee
from cards import IllegalMove
from cards.catalogue import GAMES
from cards.text import Text


def stop(change: Change) -> None:
    if not (match := change.table.match):
        raise IllegalMove(Text("No refereed game is on. `/gather` ends a hand of free play."))
    both = {"player": change.caller_name, "game": GAMES[match.game].title}
    if not change.caller.moderator:
        seat = change.seat
        own_lobby = not match.begun and change.stage.state.starter == seat
        if set(referee.people_in(change)) - {seat} and not own_lobby:
            change.need_host(Text("{player} wants to stop {game} for everyone.", **both))
    match.stopping = True
    if change.stage.must_finish:
        change.say(Text("{player} stops {game} when this hand ends.", **both))
    else:
        change.say(Text("{player} stops {game}.", **both))
