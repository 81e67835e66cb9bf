"""Requests: actions that wait for somebody's yes. `silence` says what no answer means."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.storage import privacy
from bot.storage.records.actions import (
    Action,
    Close,
    Command,
    Kick,
    Lock,
    Rematch,
    Sit,
    Start,
    Stop,
)
from bot.storage.records.table import Request, Table
from bot.tables import seating
from bot.tables.change import Change, Unagreed
from bot.tables.freeplay import UnagreedMove
from cards import IllegalMove, piles
from cards.pace import Pace, Wait
from cards.seats import NO_SEAT, Seat
from cards.text import Text, name, sentences

MOST_REQUESTS = 8


def ask(change: Change, action: Action, unagreed: Unagreed) -> None:
    table, caller = change.table, change.caller
    if isinstance(unagreed, UnagreedMove):
        action = Command(unagreed.move)
    elif action == Lock():
        action = Lock(not table.locked)
    elif isinstance(action, Kick) and not action.user:
        action = replace(action, user=table.person(action.seat).user)  # the seat may change hands
    others = [request for request in table.requests if request.caller.user != caller.user]
    if any(each.action == action and each not in others for each in table.requests):
        raise IllegalMove(Text("You have asked for that already. Wait for the answer."))
    if len(others) >= MOST_REQUESTS:
        raise IllegalMove(Text("Too many requests are waiting here. Try again in a minute."))
    wish = change.line(unagreed.wish)
    request = Request(
        table.revision, caller, action, wish, unagreed.people, change.now, set(change.agreed)
    )
    request.host = table.person(table.host) if unagreed.host else None
    table.requests = [*others, request]
    privacy.note_visit(change.db, table.channel, caller.user)
    change.asked = request.deciders


def answer(change: Change, number: int, *, yes: bool) -> Request | None:
    """Gives the request once everyone has agreed to it."""
    table, user = change.table, change.caller.user
    request = next((each for each in table.requests if each.number == number), None)
    if not request:
        raise IllegalMove(Text("That request is no longer open."))
    withdrawn = user == request.caller.user and not yes
    if not withdrawn and all(person.user != user for person in request.deciders):
        raise IllegalMove(Text("That question is not for you, or you have answered it."))
    request.waiting = [person for person in request.waiting if person.user != user]
    request.agreed.add(user)
    if request.host and request.host.user == user:
        request.host = None
    if yes and request.deciders:
        return None
    table.requests.remove(request)
    if not yes:
        conclude(change, request, Text("{player} says no.", player=change.caller_name))
    return request if yes else None


def conclude(change: Change, request: Request, outcome: Text) -> None:
    wish = request.wish
    change.lines.append(
        replace(
            wish, data=sentences(wish.text, outcome).data, kept=True, revision=change.table.revision
        )
    )


class Silence(NamedTuple):
    """What comes of a request that gets no answer."""

    warning: Text
    is_a_no: bool = True
    heir: Seat | None = None  # the next host, if the role passes; `NO_SEAT` leaves it to the caller


def silence(table: Table, request: Request, pace: Pace) -> Silence:
    """A host who has wandered off gives up the role, or they could hold up the table for good.

    An outsider gets it only once everyone who is seated has been asked in vain.
    """
    ends, people = request.asked_at + pace.seconds(Wait.REQUEST), table.people()
    present = [seat for seat, player in people.items() if ends - player.active_at < pace.idle]
    own, caller = table.seat_of(request.caller.user), request.caller
    asker = name(caller.name, caller.user)
    if not request.host or not table.host or table.host in (*present, own):
        return Silence(Text("No answer is a no."))
    if own:
        warning = Text("No answer is a no, and makes {player} the host.", player=asker)
        return Silence(warning, heir=own)
    if not present and request.lapses + 1 >= len(people):
        warning = Text("With no answer, {player} sits down as host.", player=asker)
        return Silence(warning, is_a_no=False, heir=NO_SEAT)
    heir = piles.after(table.host, present or people)[0]
    called = name(people[heir].name, people[heir].user)
    warning = Text("With no answer, {player} becomes the host and is asked.", player=called)
    return Silence(warning, is_a_no=False, heir=heir)


def lapse(change: Change, request: Request) -> None:
    table = change.table
    if request.host and request.host.user != table.person(table.host).user:
        return  # another lapse has just moved the role, and the new host has yet to be asked
    outcome = silence(table, request, change.pace)
    request.lapses += 1
    if outcome.is_a_no:
        table.requests.remove(request)
        conclude(change, request, Text("No answer came, so that is a no."))
    if outcome.heir is not None:
        seating.pass_host(change, [outcome.heir] if outcome.heir else [])


def follow_host(change: Change) -> Request | None:
    """Put each request for the host to the present one. Gives one that now waits for nobody."""
    table = change.table
    for request in table.requests:
        host = table.person(table.host)
        if request.host and request.host.user != host.user:
            has_agreed = not table.host or host.user in {request.caller.user, *request.agreed}
            request.host, request.asked_at = None if has_agreed else host, change.now
        if not request.deciders:
            table.requests.remove(request)
            return request
    return None


def drop_outdated(change: Change) -> None:
    """A yes must mean what it meant when it was asked for."""
    table = change.table

    def stands(request: Request) -> bool:
        caller, action = request.caller, request.action
        if isinstance(action, Command) and not action.sits and table.deal_revision > request.number:
            return False
        if isinstance(action, Stop | Close) and table.game_revision > request.number:
            return False
        return all(
            table.seat_of(user) or (user == caller.user and _from_outside(request))
            for user in (caller.user, *(person.user for person in request.waiting))
        )

    for request in [each for each in table.requests if not stands(each)]:
        table.requests.remove(request)
        conclude(change, request, Text("The table has moved on, so that is a no."))


def _from_outside(request: Request) -> bool:
    """Whether someone who is not seated may have made it."""
    action = request.action
    return (
        action.sits
        if isinstance(action, Command)
        else isinstance(action, Sit | Close | Start | Rematch)
    )
