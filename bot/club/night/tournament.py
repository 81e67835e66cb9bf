"""A night of Hold'em: one tournament, whose tables are balanced and broken between hands.

A player belongs to a table from the moment that they are sent there, and gets a seat at its next
deal. Meanwhile the night holds their chips.
"""

import random
from collections.abc import Mapping

from bot.club.night import draw, tables
from bot.club.night.formats import FORMATS, TOURNAMENT
from bot.storage import nights
from bot.storage.records.night import Night, NightPlayer, NightTable
from bot.storage.records.result import Entrant
from bot.storage.records.table import Table
from bot.tables import seating
from bot.tables.batch import Batch
from bot.tables.change import Change
from bot.tables.match import referee
from bot.tables.stage import Stage, stage_of
from cards.holdem.tournament import Rules, State, Tournament, brought_in, next_big_blind, taken_out
from cards.result import Ending, Standing
from cards.seats import NO_SEAT, SEATS, Seat
from cards.text import Text, verbatim, who

GAME, RULES = Tournament(), Rules(one_of_many=True)
_SEATS = FORMATS[TOURNAMENT].seats


def begin(night: Night) -> None:
    count, night.round = draw.tables_needed(len(night.players), _SEATS), 1
    night.tables = {number: NightTable() for number in range(1, count + 1)}
    for at, player in enumerate(random.sample(night.players, len(night.players))):
        player.table, player.score = at % count + 1, RULES.stack


def advance(batch: Batch, night: Night) -> Ending | None:
    """Do all that is due. Gives the ending once there is nothing left to play."""
    for number in night.tables:
        _follow(batch, night, number)
    if len(_still_in(night)) < 2:
        return Ending.FINISHED
    if not night.present:
        return Ending.ABANDONED
    played = [table.hands for table in night.tables.values()]
    night.hands = max(night.hands, sum(played) // len(played))
    for number in list(night.tables):
        found = tables.look(batch, night, night.tables[number])
        state = _state_at(found)
        if not state or state.ready:
            _between_hands(batch, night, number)
    return None


def end_final_table(change: Change) -> None:
    """By the rules, so that the last hand stays on show under the winner's name."""
    if (match := change.table.match) and match.one_of_many:
        state, match.stopping = change.stage.state, True
        referee.advance(change, NO_SEAT, lambda shuffler: GAME.end_game(state, shuffler))


def hurry(change: Change) -> None:
    """Play the hand out as silence would."""
    while waiting := GAME.waiting_on(change.stage.state):
        referee.time_out(change, waiting[0])


def _state_at(table: Table | None) -> State | None:
    return stage_of(table).state if table and table.match else None


def _still_in(night: Night, table: int = 0) -> list[NightPlayer]:
    return [each for each in (night.at(table) if table else night.players) if not each.place]


def _follow(batch: Batch, night: Night, number: int) -> None:
    """Take note of the stacks as the table's last whole hand left them."""
    table = night.tables[number]
    if result := nights.take_result(batch.db, table.thread):
        _note_stacks(night, number, {each.seat: each.standing for each in result.placings})
    tables.mind_thread(batch, night, table)
    found = tables.look(batch, night, table)
    night.under_way |= bool(found and found.match and found.match.under_way)
    if state := _state_at(found):
        _note_stacks(night, number, GAME.standings(state))
    for player in night.at(number):
        if not state:
            player.seat, player.table = NO_SEAT, 0 if player.place else number
        elif player.seat and not player.place:
            player.away = player.seat in state.absent
    table.stage = "playing" if state else "waiting"


def _note_stacks(night: Night, number: int, standings: Mapping[Seat, Standing]) -> None:
    seated = [each for each in _still_in(night, number) if each.seat]
    out = {each: standings[each.seat].out_with for each in seated if standings[each.seat].out_in}
    remaining = len(_still_in(night)) - len(out)
    for player in seated:
        player.score = standings[player.seat].score
    for player, chips in out.items():
        player.place = remaining + 1 + sum(other > chips for other in out.values())


def _between_hands(batch: Batch, night: Night, number: int) -> None:
    for player in [each for each in night.at(number) if each.place]:
        _move(batch, night, player, to=0)
    if len(night.tables) > draw.tables_needed(len(_still_in(night)), _SEATS):
        _break_up(batch, night, number)
        return
    while (short := _shortest(night, but=number)) and _lead(night, number, short) > 1:
        _move(batch, night, _next_to_move(batch, night, number), to=short)
    table, players = night.tables[number], night.at(number)
    if table.thread and len(players) > 1 and _is_due_a_hand(night, number):
        _deal(batch, night, number)


def _shortest(night: Night, but: int) -> int:
    others = [each for each in night.tables if each != but]
    return min(others, key=lambda each: len(_still_in(night, each)), default=0)


def _lead(night: Night, table: int, other: int) -> int:
    return len(_still_in(night, table)) - len(_still_in(night, other))


def _next_to_move(batch: Batch, night: Night, number: int) -> NightPlayer:
    """Someone who has not sat down yet, or else whoever is due the big blind."""
    state = _state_at(tables.look(batch, night, night.tables[number]))
    due = next_big_blind(state) if state and state.seats else NO_SEAT
    return min(night.at(number), key=lambda each: (bool(each.seat), each.seat != due))


def _is_due_a_hand(night: Night, number: int) -> bool:
    """With nobody there, hands take no time, so such a table only keeps up with the others."""
    attended = {each.table for each in night.present}
    hands = night.tables[number].hands
    return number in attended or any(hands < night.tables[each].hands for each in attended)


def _break_up(batch: Batch, night: Night, number: int) -> None:
    for player in night.at(number):
        _move(batch, night, player, to=_shortest(night, but=number))
    if change := tables.release(batch, night, night.tables.pop(number)):
        change.table.closing = True


def _move(batch: Batch, night: Night, player: NightPlayer, to: int) -> None:
    found, seat = tables.look(batch, night, night.tables[player.table]), player.seat
    player.table, player.seat = to, NO_SEAT
    if not (found and found.match and seat):
        return
    change, match = batch.change(found), found.match
    change.say(_farewell(night, player, seat), kept=True)
    referee.set_state(change, taken_out(change.stage.state, seat))
    match.entrants = [each for each in match.entrants if each.seat != seat]
    if not change.table.players[seat].leaving:
        seating.unseat(change, seat)
    seating.release_seats(change)


def _farewell(night: Night, player: NightPlayer, seat: Seat) -> Text:
    if player.place:
        return Text("{player} finishes at #{place}.", player=who(seat), place=player.place)
    thread = night.tables[player.table].thread
    table = verbatim(f"<#{thread}>") if thread else Text("Table {number}", number=player.table)
    return Text("{player} moves to {table}.", player=who(seat), table=table)


def _deal(batch: Batch, night: Night, number: int) -> None:
    table = night.tables[number]
    found = tables.look(batch, night, table)
    change = batch.change(found) if found and found.match else tables.lay(batch, night, table)
    newcomers = [each for each in night.at(number) if not each.seat]
    for player in newcomers:
        player.seat = next(seat for seat in SEATS if seat not in change.table.players)
        tables.seat(change, player.seat, player)
    is_new = not change.table.match
    match = change.table.match or tables.open_match(change, night)
    match.entrants += [Entrant(change.table.person(each.seat), each.seat) for each in newcomers]
    if any(not each.away for each in newcomers) or is_new:
        tables.call(change, newcomers, Text("This is your table."))
    if is_new:
        match.begun = match.one_of_many = True
        _first_hand(change, night, newcomers)
    else:
        _next_hand(change, night, newcomers)
    table.hands, table.stage = table.hands + 1, "playing"


def _first_hand(change: Change, night: Night, players: list[NightPlayer]) -> None:
    stacks = {each.seat: each.score for each in players}
    absent = tuple(each.seat for each in players if each.away)
    change.stage = Stage(GAME, None)
    referee.advance(
        change, NO_SEAT, lambda deck: GAME.open_table(RULES, stacks, absent, night.hands, deck)
    )


def _next_hand(change: Change, night: Night, newcomers: list[NightPlayer]) -> None:
    state = change.stage.state
    for player in newcomers:
        state = brought_in(state, player.seat, player.score, absent=player.away)
    referee.advance(change, NO_SEAT, lambda deck: GAME.deal_on(state, night.hands, deck))
