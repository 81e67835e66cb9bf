"""Who is being waited for, since when, and what happens if they stay silent."""

from collections.abc import Sequence

from bot.storage import settings
from bot.storage.records.table import Clock, Table
from bot.storage.uptime import Span
from bot.tables import consent, seating, staleness
from bot.tables.change import Change
from bot.tables.match import computers, referee
from cards.moves import LEAVE, Move
from cards.pace import Wait
from cards.seats import Seat
from cards.text import Text, who
from cards.view import Question

SEARCH_SECONDS = 10  # after which a computer's search is begun again, as after a restart
MISSED_ROUNDS = 2
MISSED_TURNS = 3  # for games with many turns to a round


def set_clock(change: Change) -> None:
    table = change.table
    question = change.stage.game.question(change.stage.state)
    newly_asked = staleness.note_question(change, question)
    if not question or not table.match or computers.is_searching(change):
        table.clock = None
        return
    key = f"{question.kind} {question.wait} {table.deal_revision}"
    if (
        not table.clock
        or table.clock.question != key
        or (newly_asked and question.wait.is_personal)
    ):
        table.clock = _clock(change, key, question)
    if question.wait.is_personal or change.pace.is_slow:
        mover = table.seat_of(change.caller.user)
        _ping(change, [seat for seat in newly_asked if seat != mover], ("turn",))


def _ping(change: Change, seats: list[Seat], if_wanted: tuple[str, ...]) -> None:
    if change.pace.is_slow:  # chat sends a new DM, or pings those whom it cannot reach so
        for seat in seats:
            change.table.players[seat].call_revision = change.table.revision
        return
    users = [change.table.players[seat].user for seat in seats]
    chosen = settings.load_each(change.db, change.table.guild, users)
    if pinged := [user for user in users if chosen[user].pings in if_wanted]:
        change.summon(pinged)


def _clock(change: Change, key: str, question: Question) -> Clock:
    now, seconds, reminder = change.now, change.pace.seconds(question.wait), change.pace.reminder
    is_reminded = question.wait.is_personal or (change.pace.is_slow and question.seats)
    if not is_reminded or not reminder:
        return Clock(key, now, now + seconds)
    return Clock(key, now, now + seconds, now + reminder)


def next_wake(change: Change) -> float | None:
    table, pace = change.table, change.pace
    times = [request.asked_at + pace.seconds(Wait.REQUEST) for request in table.requests]
    if clock := table.running_clock:
        times.append(clock.remind_at or clock.ends)
    if computers.is_searching(change):
        times.append(change.now + SEARCH_SECONDS)
    if table.last_game and not table.people():
        times.append(table.last_game.ended_at + pace.abandoned)
    return min(times, default=None)


def has_just_asked(table: Table, now: float) -> bool:
    """Whether the change made at `now` started a clock."""
    clock_is_new = table.clock is not None and table.clock.set_at == now
    return clock_is_new or any(request.asked_at == now for request in table.requests)


def wake(change: Change, stoppages: Sequence[Span]) -> None:
    """Do what is due. Time within `stoppages` does not count."""
    table, now = change.table, change.now
    clock, question = table.running_clock, change.stage.game.question(change.stage.state)
    _make_good(change, question, stoppages)
    for request in list(table.requests):
        if now >= request.asked_at + change.pace.seconds(Wait.REQUEST):
            consent.lapse(change, request)
    last = table.last_game
    if last and not table.people() and now >= last.ended_at + change.pace.abandoned:
        table.last_game = None
    if not clock or not question:
        return
    asked = [seat for seat in question.seats if seat in referee.people_in(change)]
    if now >= clock.ends:
        _time_is_up(change, question, asked)
    elif clock.remind_at and now >= clock.remind_at:
        clock.remind_at = None
        _ping(change, asked, ("turn", "reminder"))


def _make_good(change: Change, question: Question | None, stoppages: Sequence[Span]) -> None:
    """Put each deadline back by as long as its clock stood still."""
    table, pace, now = change.table, change.pace, change.now
    stood_still = False

    def put_back(started: float, ends: float, wait: Wait) -> float:
        nonlocal stood_still
        lost = _length(stoppages, within=Span(max(started, table.made_good_until), now))
        if lost <= pace.slack:
            return ends
        stood_still = True
        return max(ends + lost, now + min(lost, pace.grace, pace.seconds(wait)))

    seconds = pace.seconds(Wait.REQUEST)
    for request in table.requests:
        ends = request.asked_at + seconds
        request.asked_at += put_back(request.asked_at, ends, Wait.REQUEST) - ends
    if question and (clock := table.running_clock):
        added = put_back(clock.set_at, clock.ends, question.wait) - clock.ends
        clock.ends += added
        if clock.remind_at:
            clock.remind_at += added
        elif added > pace.turn and question.wait.is_personal and pace.reminder:
            clock.remind_at = now  # they have long since looked away
    if stood_still:
        table.made_good_until = now
        change.say(Text("I was out of touch, so the clock stood still."))


def _length(spans: Sequence[Span], within: Span) -> float:
    """Of the time that any of the spans covers."""
    total, reached = 0.0, within.start
    for span in sorted(spans):
        start, end = max(span.start, reached), min(span.end, within.end)
        if start < end:
            total, reached = total + end - start, end
    return total


def _time_is_up(change: Change, question: Question, asked: list[Seat]) -> None:
    table, match, deal = change.table, change.table.match, change.table.deal_revision
    assert match
    table.clock = None
    change.summon()
    if not match.begun:
        change.say(Text("Nobody pressed Deal."))
        match.stopping = True
    for seat in asked:
        game, state = change.stage
        if table.deal_revision != deal or seat not in game.waiting_on(state):
            continue
        player = table.players[seat]
        player.move_revision = table.revision
        if not question.optional:
            change.say(Text("{player} is out of time.", player=who(seat)))
            player.misses += (deal,)
        if len(set(player.misses)) >= MISSED_ROUNDS or len(player.misses) >= MISSED_TURNS:
            _sit_out(change, seat)
        else:
            referee.time_out(change, seat)


def _sit_out(change: Change, seat: Seat) -> None:
    match = change.table.match
    assert match
    change.table.players[seat].misses = ()
    if change.stage.game.needs_every_seat:
        match.autopilot.add(seat)
        change.say(
            Text("The computer plays for {player}, until they press Join.", player=who(seat))
        )
    else:
        change.say(Text("{player} sits out, until they press Join.", player=who(seat)))
        referee.play(change, seat, Move(LEAVE))
    others = [other for other in referee.people_in(change) if other != seat]
    if seat == change.table.host and others:
        seating.pass_host(change, others)
