"""Who is being waited for, since when, and what happens if they stay silent."""

from bot.storage import settings
from bot.storage.records.table import Clock, Table
from bot.tables import consent, seating, staleness
from bot.tables.change import Change
from bot.tables.match import referee
from cards.moves import LEAVE, Move
from cards.pace import Pace, Wait
from cards.seats import Seat
from cards.text import Text, who
from cards.view import Question

RECOVERY_SECONDS = 20
MISSED_ROUNDS = 2
MISSED_TURNS = 3  # for games with many turns to a round


def set_clock(change: Change) -> None:
    table = change.table
    question = change.stage.game.question(change.stage.state)
    newly_asked = staleness.note_question(change, question)
    if not question or not table.match:
        table.clock = None
        return
    key = f"{question.kind} {question.wait} {table.deal_revision}"
    if (
        not table.clock
        or table.clock.question != key
        or (newly_asked and question.wait.is_personal)
    ):
        table.clock = _clock(change, key, question, elapsed=0)
    if question.wait.is_personal:
        mover = table.seat_of(change.caller.user)
        _ping(change, [seat for seat in newly_asked if seat != mover], ("turn",))


def _ping(change: Change, seats: list[Seat], if_wanted: tuple[str, ...]) -> None:
    users = [change.table.players[seat].user for seat in seats]
    chosen = settings.load_each(change.db, change.table.guild, users)
    if pinged := [user for user in users if chosen[user].pings in if_wanted]:
        change.summon(pinged)


def _clock(change: Change, key: str, question: Question, elapsed: float) -> Clock:
    now, seconds, reminder = change.now, change.pace.seconds(question.wait), change.pace.reminder
    if not question.wait.is_personal or not reminder:
        return Clock(key, now, now + seconds)
    return Clock(key, now, now + seconds - elapsed, now + reminder - elapsed)


def next_wake(table: Table, pace: Pace) -> float | None:
    times = [request.asked_at + pace.seconds(Wait.REQUEST) for request in table.requests]
    if table.clock:
        times.append(table.clock.remind_at or table.clock.ends)
    if table.last_game and not table.people():
        times.append(table.last_game.ended_at + pace.abandoned)
    return min(times, default=None)


def wake(change: Change, back_since: float) -> None:
    """Do what is due. Time that ran before `back_since`, when the bot was away, starts again."""
    table, now = change.table, change.now
    for request in list(table.requests):
        if request.asked_at < back_since:
            request.asked_at = now
        elif now >= request.asked_at + change.pace.seconds(Wait.REQUEST):
            consent.lapse(change, request)
    last = table.last_game
    if last and not table.people() and now >= last.ended_at + change.pace.abandoned:
        table.last_game = None
    clock, question = table.clock, change.stage.game.question(change.stage.state)
    if not clock or not question:
        return
    if clock.set_at < back_since:
        clock = table.clock = _clock(
            change,
            clock.question,
            question,
            elapsed=min(RECOVERY_SECONDS, change.pace.reminder or 0),
        )
    asked = [seat for seat in question.seats if seat in referee.people_in(change)]
    if now >= clock.ends:
        _time_is_up(change, question, asked)
    elif clock.remind_at and now >= clock.remind_at:
        clock.remind_at = None
        _ping(change, asked, ("turn", "reminder"))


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
