"""A refereed game at a table: its moves, its computer players and its end."""

from collections.abc import Callable
from copy import copy
from typing import Any

from msgspec.structs import replace

from bot.storage import tables as store
from bot.storage import wallets
from bot.storage.records.people import COMPUTER
from bot.storage.records.table import Match, Player
from bot.tables.change import Change
from bot.tables.match import fairness, results, stakes
from bot.tables.stage import Stage, saved
from cards.catalogue import GAMES
from cards.fair import Shuffler
from cards.game import Step
from cards.moves import JOIN, Move
from cards.seats import Seat
from cards.text import BLANK, Text, lines, sentences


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
    match.shuffler = shuffler
    _remember_leavers(change, match, step)
    set_state(change, step.state)
    fairness.keep_proof(change, match)
    if step.dealt:
        change.new_deal()
        results.enter(change, match)
    results.note_leavers(change, match, mover)
    for event in step.events:
        if event.kept and change.stage.players:
            event = replace(event, text=lines(event.text, fairness.promise(match)))
        change.tell(event)


def _remember_leavers(change: Change, match: Match, step: Step[Any]) -> None:
    game, state = change.stage
    for seat in set(game.players(state)) - set(game.players(step.state)) if state else ():
        user, score = change.table.person(seat).user, game.score(state, seat)
        if user != COMPUTER and score is not None:
            match.left_with[user] = score


def join(change: Change, seat: Seat) -> None:
    match = change.table.match
    assert match
    score = match.left_with.get(change.table.person(seat).user)
    play(change, seat, Move(JOIN, amount=score))
    results.note_return(change, match, seat)


def set_state(change: Change, state: Any) -> None:
    assert change.table.match
    change.stage = Stage(change.stage.game, state)
    change.table.match.state = saved(state)


def people_in(change: Change) -> list[Seat]:
    """The seats in the game that people are playing."""
    match, people = change.table.match, change.table.people()
    assert match
    return [s for s in change.stage.players if s in people and s not in match.autopilot]


def computer_moves(change: Change, match: Match) -> bool:
    """Make one computer player's move, if the game waits on computers alone.

    They never go before a person who is asked with them, so they start no clock.
    """
    game, state = change.stage
    waiting = game.waiting_on(state)
    if not waiting or set(waiting) & set(people_in(change)):
        return False
    seat = waiting[0]
    entrant = results.playing_at(match, seat)
    if entrant and entrant.person.user != COMPUTER:
        entrant.computer_played = True
    play(change, seat, game.computer_move(game.view(state, seat), game.choices(state, seat)))
    return True


def computer() -> Player:
    return Player(COMPUTER, "")


def end(change: Change, match: Match) -> None:
    """Put the game away and bring the free table back. No dealt hand has a stake on it."""
    table = change.table
    wallets.return_stakes(change.db, table.channel, change.now)
    match.shuffler.retire()
    fairness.keep_proof(change, match)
    store.unseal_proofs(change.db, table.channel)
    if words := change.stage.game.parting_words(change.stage.state):
        change.say(words, kept=True)
    change.say(sentences(Text("{game} is over.", game=GAMES[match.game].title), _proofs(match)))
    if match.begun:
        table.result = results.result_of(change, match)
    table.match = None
    table.players = {seat: each for seat, each in table.players.items() if not each.is_computer}
    change.new_game()


def _proofs(match: Match) -> Text:
    proved = match.shuffler.decks and not match.practice
    return Text("`/fair` has the proofs of its shuffles.") if proved else BLANK
