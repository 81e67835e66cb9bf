"""A night of rounds: a few hands at each table, and then new tables by the standings."""

import random

from bot.club.night import draw, standings, tables
from bot.club.night.formats import FORMATS
from bot.storage import nights, privacy
from bot.storage.records.night import Night, NightTable
from bot.storage.records.result import Result
from bot.tables.batch import Batch
from bot.tables.match import referee, starting
from cards.pace import Pace
from cards.result import Ending
from cards.seats import SEATS
from cards.text import Text

FOR_A_WIN, FOR_A_TIE = 2, 1  # points, against each opponent


def advance(batch: Batch, night: Night) -> Ending | None:
    """Do all that is due. Gives the ending once there is nothing left to play."""
    for number, table in night.tables.items():
        if result := nights.take_result(batch.db, table.thread):
            _count(night, number, result)
        tables.mind_thread(batch, night, table)
        if table.stage == "playing" and (result or not table.thread):
            table.stage = "done"
    if all(table.stage == "done" for table in night.tables.values()):
        for user in privacy.being_forgotten(batch.db):
            if player := night.player(user):
                player.away = True
        if night.round == night.rounds:
            return Ending.FINISHED
        night.next_round_at = night.next_round_at or batch.now + Pace().pause
        if batch.now < night.next_round_at:
            return None
        if not night.present:
            return Ending.ABANDONED
        next_round(batch, night)
    for number, table in night.tables.items():
        if table.stage == "waiting":
            _deal_if_ready(batch, night, number, table)
    return None


def next_round(batch: Batch, night: Night) -> None:
    night.round, night.next_round_at = night.round + 1, None
    ranked = [each for each in standings.best_first(night) if not each.player.away]
    ranked.sort(key=lambda standing: (standing.place, random.random()))
    numbers = [night.players.index(each.player) for each in ranked]
    met = {number: night.players[number].met for number in numbers}
    drawn = draw.tables(numbers, FORMATS[night.game].seats, met)
    for player in night.players:
        player.table = 0
    for number in [each for each in night.tables if each > len(drawn)]:
        tables.release(batch, night, night.tables.pop(number))
    for number, together in enumerate(drawn, 1):
        night.tables.setdefault(number, NightTable()).stage = "waiting"
        for each in together:
            night.players[each].table = number
            night.players[each].met += [other for other in together if other != each]


def _deal_if_ready(batch: Batch, night: Night, number: int, table: NightTable) -> None:
    players = [each for each in night.at(number) if not each.away]
    if not players:
        table.stage = "done"
    if not players or not table.thread:
        return
    change, (size, hands) = tables.lay(batch, night, table), FORMATS[night.game]
    for seat, player in zip(SEATS, players, strict=False):
        tables.seat(change, seat, player)
    change.table.players |= {seat: referee.computer() for seat in SEATS[len(players) : size]}
    match = tables.open_match(change, night)
    match.last_hand, table.stage = hands, "playing"
    news = Text.plural(
        "Round {round} of {rounds} is played here. It is {count} hand.",
        "Round {round} of {rounds} is played here. It is {count} hands.",
        hands,
        round=night.round,
        rounds=night.rounds,
    )
    tables.call(change, players, news)
    starting.begin(change, match)


def _count(night: Night, number: int, result: Result) -> None:
    """Whoever was not there at the end gets nothing, and sits out until they are back."""
    side_places = {each.side: each.place for each in reversed(result.placings)}
    for placing in result.placings:
        player = night.player(placing.person.user) if placing.person.is_known else None
        if not player or player.table != number:
            continue
        player.away = placing.left or placing.silent
        opponents = [each for each in result.placings if each.side != placing.side]
        for other in () if player.away else opponents:
            player.score += FOR_A_WIN * (placing.place < side_places[other.side])
            player.score += FOR_A_TIE * (placing.place == side_places[other.side])
            player.margin += placing.merit - other.merit
