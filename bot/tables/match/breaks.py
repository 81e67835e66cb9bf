"""A break, for which a game's clock is stopped. Moves can still be made."""

from bot.storage.records.table import Match
from bot.tables.change import Change
from bot.tables.seating import require_standing
from cards import IllegalMove
from cards.text import Text


def pause(change: Change) -> None:
    match = _timed_match(change)
    if match.paused_at is not None:
        raise IllegalMove(Text("The clock is stopped already. Press Resume to start it."))
    match.paused_at = change.now
    change.say(Text("{player} stops the clock for a break.", player=change.caller_name))


def resume(change: Change) -> None:
    match = _timed_match(change)
    if match.paused_at is None:
        raise IllegalMove(Text("The clock is running. `/table pause` stops it."))
    start_clock(change, Text("{player} starts the clock again.", player=change.caller_name))


def start_clock(change: Change, why: Text) -> None:
    match, table = change.table.match, change.table
    if not match or match.paused_at is None:
        return
    if clock := table.clock:
        lost = change.now - max(match.paused_at, clock.set_at)
        clock.ends = max(clock.ends + lost, change.now + change.pace.grace)
        clock.remind_at = clock.remind_at and clock.remind_at + lost
        table.made_good_until = change.now  # or an outage during the break would count twice
    match.paused_at = None
    change.say(why)
    question = change.stage.game.question(change.stage.state)
    asked = [
        each.user for seat, each in table.people().items() if question and seat in question.seats
    ]
    change.summon(user for user in asked if user != change.caller.user)


def _timed_match(change: Change) -> Match:
    require_standing(change)
    if not change.table.match:
        raise IllegalMove(Text("No refereed game is on, so no clock is running."))
    return change.table.match
