"""Who sits at a table, and who is its host."""

from bot.storage import privacy
from bot.storage.records.people import Person, UserId
from bot.storage.records.table import Player
from bot.tables import freeplay
from bot.tables.change import Change
from bot.tables.match import referee, results
from bot.tables.stage import FREE
from cards import IllegalMove, piles
from cards.game import SEATS
from cards.moves import JOIN, LEAVE, Move
from cards.seats import NO_SEAT, Seat
from cards.text import Text, who

_FULL = Text(
    "Sorry, all six seats are taken. Wait for one, or open a table in another channel or thread."
)


def sit(change: Change) -> None:
    table, user = change.table, change.caller.user
    if seat := table.seat_of(user):
        come_back(change, seat)
        return
    if user in privacy.being_forgotten(change.db):
        raise IllegalMove(
            Text("You are being forgotten. Join again when your last hand has ended.")
        )
    kept_seat = _seat_kept_for(change, user)
    if not (seat := kept_seat or empty_seat(change) or _spare_seat(change)):
        raise IllegalMove(_FULL)
    if user in table.kicked:
        change.need_host(
            Text("{player} wants to come back after being kicked.", player=change.caller_name)
        )
    elif table.locked:
        change.need_host(
            Text("{player} wants to join the locked table.", player=change.caller_name)
        )
    if not kept_seat and seat in table.players:
        change.say(Text("{player} gives up the seat to a newcomer.", player=who(seat)))
        unseat(change, seat)
        if table.match and seat in change.stage.seats_in_use:
            raise IllegalMove(
                Text("A computer player will give you its seat. Join when this hand ends.")
            )
        del table.players[seat]
    table.kicked.discard(user)
    take_seat(change, seat, change.person)
    if table.host or table.night:
        change.say(Text("{player} sits down.", player=who(seat)))
    else:
        change.say(Text("{player} sits down as host.", player=who(seat)))
        table.host = seat
    freeplay.play(change, seat, Move(JOIN))
    if table.match and not change.stage.game.needs_every_seat:
        referee.join(change, seat)


def take_seat(change: Change, seat: Seat, person: Person) -> None:
    table = change.table
    table.former.pop(seat, None)
    table.players[seat] = Player(person.user, person.name, change.now)
    privacy.note_visit(change.db, table.channel, person.user)


def _seat_kept_for(change: Change, user: UserId) -> Seat:
    """Where the hand that they left is still being played, or a computer plays on for them."""
    table = change.table
    entrant = results.entrant_of(table.match, user) if table.match else None
    if entrant and not entrant.left_with:
        return entrant.seat
    return next((seat for seat, each in table.players.items() if each.user == user), NO_SEAT)


def come_back(change: Change, seat: Seat) -> None:
    """A seated player who has been sitting out is in again."""
    if not (match := change.table.match):
        raise IllegalMove(Text("You are seated already. `/cards` walks you through a deal."))
    change.table.players[seat].misses = ()
    if seat in match.autopilot:
        match.autopilot.remove(seat)
        change.say(Text("{player} is back.", player=who(seat)))
    else:
        referee.join(change, seat)


def empty_seat(change: Change) -> Seat:
    """The first free seat, if any. One where somebody's extra hand lies comes last."""
    extra_hands = FREE.extra_hands(freeplay.state_of(change))
    taken = {*change.table.players, *(change.stage.seats_in_use if change.table.match else ())}
    empty = [seat for seat in SEATS if seat not in taken]
    return min(empty, key=lambda seat: seat in extra_hands, default=NO_SEAT)


def _spare_seat(change: Change) -> Seat:
    """A seat that a computer, or someone long idle with no cards, can give up now."""
    table, free = change.table, freeplay.state_of(change)
    playing = set(change.stage.seats_in_use) if table.match and table.match.begun else set()

    def is_spare(seat: Seat, player: Player) -> bool:
        if player.leaving:
            return False
        if player.is_computer:
            return seat not in playing or not change.stage.game.needs_every_seat
        return change.is_long_idle(seat) and seat not in playing | FREE.holding(free)

    spare = [seat for seat, player in table.players.items() if is_spare(seat, player)]
    return min(spare, key=lambda seat: table.players[seat].active_at, default=NO_SEAT)


def leave(change: Change) -> None:
    if not (seat := change.table.seat_of(change.caller.user)):
        raise IllegalMove(Text("You are not seated, so there is nothing to leave."))
    change.say(Text("{player} leaves the table.", player=who(seat)))
    unseat(change, seat)


def unseat(change: Change, seat: Seat) -> None:
    """The player is gone at once. `release_seats` frees the seat when their hand has settled."""
    table, player = change.table, change.table.players[seat]
    if not player.is_computer:
        freeplay.play(change, seat, Move(LEAVE))
    player.leaving, player.kicked = True, False
    if table.host == seat:
        pass_host(change, list(table.people()))
    if not table.match or seat not in change.stage.players:
        return
    if not change.stage.game.needs_every_seat:
        table.match.openings.pop(seat, None)
        referee.play(change, seat, Move(LEAVE))
    elif not player.is_computer:
        table.match.autopilot.discard(seat)
        table.players[seat] = referee.computer()
        change.say(Text("{player} takes over the hand.", player=who(seat)))
        change.freed_a_seat = True


def release_seats(change: Change) -> None:
    table, match = change.table, change.table.match
    playing = change.stage.seats_in_use if match else ()
    for seat, player in list(table.players.items()):
        computer_is_out = match and player.is_computer and seat not in playing
        if computer_is_out or (player.leaving and seat not in playing):
            table.former[seat] = table.person(seat)
            del table.players[seat]
            change.freed_a_seat = True


def pass_host(change: Change, seats: list[Seat]) -> None:
    table = change.table
    table.host = piles.after(table.host, seats)[0] if seats else NO_SEAT
    if table.host:
        change.say(Text("{player} is now the host.", player=who(table.host)))


def fill_host(change: Change) -> None:
    if not (change.table.host or change.table.night):
        pass_host(change, list(change.table.people()))


def add_computer(change: Change) -> None:
    adder = change.seat
    if not (seat := empty_seat(change)):
        raise IllegalMove(Text("All six seats are taken. `/table kick` frees one."))
    change.table.players[seat] = referee.computer()
    both = {"player": who(adder), "computer": who(seat)}
    if change.table.match:
        change.say(Text("{player} adds {computer}.", **both))
        referee.join(change, seat)
    else:
        change.say(Text("{player} adds {computer}, for the next refereed game.", **both))


def require_standing(change: Change) -> None:
    """Only a player or a moderator may ask for anything to be done to the table."""
    if not change.caller.moderator:
        change.require_seat()


def kick(change: Change, user: UserId, seat: Seat) -> None:
    table = change.table
    require_standing(change)
    seat = table.seat_of(user) if user else seat
    if seat not in table.players or table.players[seat].leaving:
        raise IllegalMove(Text("Name a player who is seated here, or the number of their seat."))
    player, game = table.players[seat], change.stage.game
    if player.user == change.caller.user:
        raise IllegalMove(Text("That is your own seat. Use `/leave`."))
    if player.is_computer and game.needs_every_seat:
        raise IllegalMove(
            Text("{game} needs every seat. `/table stop` ends the game.", game=game.title)
        )
    both = {"player": change.caller_name, "other": who(seat)}
    change.need_host(Text("{player} wants to kick {other}.", **both))
    if not player.is_computer:
        table.kicked.add(player.user)
        _note_kicker(change, seat)
    player.kicked = True
    if _has_hand_at_stake(change, seat):
        change.say(Text("{player} kicks {other} when this hand ends.", **both))
    else:
        change.say(Text("{player} kicks {other}.", **both))


def _note_kicker(change: Change, seat: Seat) -> None:
    match = change.table.match
    kicker = results.entrant_of(match, change.caller.user) if match else None
    if kicker and seat in referee.people_in(change):
        kicker.kicker = True


def carry_out_kicks(change: Change) -> None:
    for seat, player in list(change.table.players.items()):
        if player.kicked and not _has_hand_at_stake(change, seat):
            unseat(change, seat)


def _has_hand_at_stake(change: Change, seat: Seat) -> bool:
    return change.stage.must_finish and seat in change.stage.game.stakes(change.stage.state)
