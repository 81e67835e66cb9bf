"""A refereed game at a table: its moves, and who is in it."""

from collections.abc import Callable
from copy import copy
from typing import Any

from bot.storage import tallies
from bot.storage.records.people import COMPUTER
from bot.storage.records.table import Match, Player
from bot.tables.change import Change
from bot.tables.match import fairness, results, stakes
from bot.tables.stage import Stage, saved, with_wallets
from cards.fair import Shuffler
from cards.game import Step
from cards.moves import JOIN, Move
from cards.seats import Seat


def play(change: Change, seat: Seat, move: Move) -> None:
    game, state = change.stage
    advance(change, seat, lambda shuffler: game.apply(state, seat, move, shuffler))


def time_out(change: Change, seat: Seat) -> None:
    game, state = change.stage
    advance(change, seat, lambda shuffler: game.time_out(state, seat, shuffler))


def advance(change: Change, mover: Seat, take_step: Callable[[Shuffler], Step[Any]]) -> None:
    """Take one step of the game. If it is refused, nothing has changed."""
    match = change.table.match
    assert match
    shuffler = copy(match.shuffler)
    step = take_step(shuffler)
    stakes.pay(change, match, step)
    _keep_tallies(change, match, step)
    match.shuffler = shuffler
    set_state(change, step.state)
    if step.dealt:
        match.rounds += 1
        change.new_deal()
        results.enter(change, match)
    fairness.keep_proof(change, match)
    results.note_leavers(change, match, mover)
    for event in step.events:
        if event.verdict:  # `ending` gives it, with everyone who played
            continue
        change.tell(event)
        if event.kept and not event.to:
            results.credit_last_line(change, match)
        if event.kept and change.stage.players:
            change.publish_hash(fairness.promise(match))


def _keep_tallies(change: Change, match: Match, step: Step[Any]) -> None:
    """What the computer does for somebody is not theirs."""
    for tally in () if match.practice else step.tallies:
        person = change.table.person(tally.seat)
        if person.is_known and tally.seat not in match.autopilot:
            tallies.add(change.db, change.table.guild, person.user, tally)


def join(change: Change, seat: Seat) -> None:
    """Someone who has played in this game takes it up with what is theirs."""
    match, person = change.table.match, change.table.person(seat)
    assert match
    if not (entrant := results.entrant_of(match, person.user)):
        play(change, seat, Move(JOIN))
        return
    (game, state), standing = change.stage, entrant.left_with
    advance(change, seat, lambda shuffler: game.come_back(state, seat, standing, shuffler))
    entrant.person, entrant.seat, entrant.left_with = person, seat, None


def set_state(change: Change, state: Any) -> None:
    assert change.table.match
    change.stage = with_wallets(change.db, change.table, Stage(change.stage.game, state))
    change.table.match.state = saved(state)


def people_in(change: Change) -> list[Seat]:
    """The seats in the game that people are playing."""
    match, people = change.table.match, change.table.people()
    assert match
    return [s for s in change.stage.players if s in people and s not in match.autopilot]


def computer() -> Player:
    return Player(COMPUTER, "")
