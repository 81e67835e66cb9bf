"""The moves that nobody is asked for: a computer's, and those with no choice in them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.storage.records.actions import Caller
from bot.storage.records.people import COMPUTER
from bot.storage.records.table import Match
from bot.tables.change import Change
from bot.tables.match import referee, results
from cards.moves import Move
from cards.pace import Wait
from cards.seats import NO_SEAT, Seat


class Search(NamedTuple):
    """A computer's move that is too slow to be found inside a transaction."""

    seat: Seat
    position: bytes  # the saved state that it answers
    find_move: Callable[[], Move]  # holds the seat's view, and no state
    after: Caller  # who set the computers going, and so needs no ping


def play_forced(change: Change) -> bool:
    """Make one move that leaves its player nothing to decide."""
    game, state = change.stage
    for seat in game.waiting_on(state):
        if forced := game.forced(state, seat):
            if forced.why and all(line.data != forced.why.data for line in change.lines):
                change.say(forced.why)
            referee.play(change, seat, forced.move)
            return True
    return False


def play_quick(change: Change, match: Match) -> bool:
    """Make one computer's move, unless it needs a search."""
    if not (seat := _to_move(change)) or is_searching(change):
        return False
    _play(change, match, seat, _finder(change, seat)())
    return True


def is_searching(change: Change) -> bool:
    game, state = change.stage
    question = game.question(state) if game.computers_search else None
    return bool(question and question.wait is Wait.TURN and _to_move(change))


def search_of(change: Change) -> Search | None:
    if not (match := change.table.match) or not is_searching(change):
        return None
    seat = _to_move(change)
    return Search(seat, bytes(match.state), _finder(change, seat), change.caller)


def play_found(change: Change, search: Search, move: Move | None) -> bool:
    """Whether the question still stood. With no `move`, it does what silence would."""
    match = change.table.match
    if not match or bytes(match.state) != search.position or _to_move(change) != search.seat:
        return False
    change.caller = search.after
    _play(change, match, search.seat, move)
    return True


def _to_move(change: Change) -> Seat:
    """Computers never go before a person who is asked with them, so they start no clock."""
    waiting = change.stage.game.waiting_on(change.stage.state)
    return NO_SEAT if not waiting or set(waiting) & set(referee.people_in(change)) else waiting[0]


def _finder(change: Change, seat: Seat) -> Callable[[], Move]:
    game, state = change.stage
    return partial(game.computer_move, game.view(state, seat), game.choices(state, seat))


def _play(change: Change, match: Match, seat: Seat, move: Move | None) -> None:
    entrant = results.playing_at(match, seat)
    if entrant and entrant.person.user != COMPUTER:
        entrant.computer_played = True
    if move:
        referee.play(change, seat, move)
    else:
        referee.time_out(change, seat)
