"""A night from its sign-up to its podium: what people ask of it, and what follows."""

from msgspec.structs import replace

from bot.club.night import draw, rounds, standings, tables, tournament
from bot.club.night.formats import FORMATS, MOST_PLAYERS, TOURNAMENT, USUAL_ROUNDS
from bot.storage import nights, privacy, servers
from bot.storage import tables as store
from bot.storage.records.actions import Caller
from bot.storage.records.night import Night, NightPlayer
from bot.storage.records.people import Person
from bot.storage.records.result import Placing, Result, Unrated
from bot.tables import languages, seating, server_rules
from bot.tables.batch import Batch
from bot.tables.change import Change
from bot.tables.match import breaks, records, referee, results
from cards import IllegalMove
from cards.pace import Pace, Speed
from cards.result import Ending, Standing
from cards.seats import NO_SEAT
from cards.text import Text, name


def pace_of(batch: Batch, night: Night) -> Pace:
    return Pace.at(night.speed, batch.config.turn_seconds)


def opened(
    batch: Batch, caller: Caller, game: str, length: int | None, speed: Speed | None
) -> Night:
    """In place of one that is over, or a sign-up that is the caller's alone or long forgotten."""
    server, old = servers.load(batch.db, caller.guild), nights.load(batch.db, caller.channel)
    server_rules.check_channel(server, caller)
    server_rules.check_game(server, game)
    if game == TOURNAMENT and length:
        raise IllegalMove(Text("Hold'em is one tournament, so leave `rounds` out."))
    if old and not old.ending and not _gives_way(batch, old, caller):
        raise IllegalMove(Text("A night is open here already. `/night standings` shows it."))
    length = 1 if game == TOURNAMENT else length or USUAL_ROUNDS
    speed = speed or server.speed
    night = Night(caller.channel, caller.guild, game, length, speed, caller.user, batch.now, [])
    night.opened_in = languages.in_public(batch.db, caller)
    join(batch, night, caller)
    return night


def _gives_way(batch: Batch, old: Night, caller: Caller) -> bool:
    is_alone = all(each.person.user == caller.user for each in old.players)
    return not old.round and (is_alone or _is_overdue(batch, old))


def _is_overdue(batch: Batch, night: Night) -> bool:
    """Whether a sign-up has waited so long that its organiser should hold up nobody."""
    pace = pace_of(batch, night)
    return batch.now - night.opened_at > max(pace.abandoned, pace.lobby)


def join(batch: Batch, night: Night, caller: Caller) -> None:
    if caller.user in privacy.being_forgotten(batch.db):
        raise IllegalMove(
            Text("You are being forgotten. Join again when your last hand has ended.")
        )
    if player := night.player(caller.user):
        _come_back(batch, night, player, caller)
    elif night.round and night.game == TOURNAMENT:
        raise IllegalMove(Text("A tournament takes no latecomers. You can play in the next."))
    elif night.round == night.rounds:
        raise IllegalMove(Text("The last round is under way. You can play in the next night."))
    elif len(night.players) >= MOST_PLAYERS:
        raise IllegalMove(Text("The night is full, with {most} players.", most=MOST_PLAYERS))
    else:
        night.players.append(NightPlayer(Person(caller.user, caller.name)))


def _come_back(batch: Batch, night: Night, player: NightPlayer, caller: Caller) -> None:
    if player.place:
        raise IllegalMove(Text("You are out of this tournament. You can play in the next."))
    player.away = False
    change = _at_their_game(batch, night, player, caller)
    if change and change.table.seat_of(caller.user) not in referee.people_in(change):
        seating.sit(change)


def leave(batch: Batch, night: Night, caller: Caller) -> None:
    if not (player := night.player(caller.user)):
        raise IllegalMove(Text("You are not in this night, so there is nothing to leave."))
    player.away = True
    if not night.round:
        night.players.remove(player)
    elif (change := _at_their_game(batch, night, player, caller)) and change.table.seat_of(
        caller.user
    ):
        seating.leave(change)


def _at_their_game(
    batch: Batch, night: Night, player: NightPlayer, caller: Caller
) -> Change | None:
    table = night.tables.get(player.table)
    found = tables.look(batch, night, table) if table else None
    if not (found and found.match and results.entrant_of(found.match, caller.user)):
        return None
    change = batch.change(found)
    change.caller = replace(caller, channel=found.channel)
    return change


def start(batch: Batch, night: Night, caller: Caller) -> None:
    if night.round:
        raise IllegalMove(Text("The night has begun. `/night standings` shows how it stands."))
    if not (_is_overdue(batch, night) and night.player(caller.user)):
        _check_in_charge(night, caller)
    server_rules.check_game(servers.load(batch.db, night.guild), night.game)
    if len(night.players) < 2:
        raise IllegalMove(Text("A night needs two people. Others must press Join."))
    needed = draw.tables_needed(len(night.players), FORMATS[night.game].seats)
    if store.count(batch.db, night.guild) + needed > batch.config.max_tables:
        raise IllegalMove(
            Text("This server has too many tables open for a night. Use `/table close` at some.")
        )
    if night.game == TOURNAMENT:
        tournament.begin(night)
    else:
        rounds.next_round(batch, night)


def stop(batch: Batch, night: Night, caller: Caller) -> None:
    _check_in_charge(night, caller)
    end(batch, night, Ending.STOPPED, caller)


def end_table(batch: Batch, night: Night, caller: Caller, number: int | None) -> None:
    """Its whole hands count. In a tournament only the hand ends."""
    _check_in_charge(night, caller)
    here = (each for each in night.tables.values() if each.thread == caller.channel)
    table = night.tables.get(number) if number else next(here, None)
    found = tables.look(batch, night, table) if table else None
    if not (found and found.match):
        raise IllegalMove(Text("Give the number of a table that is playing, or use its thread."))
    change, player = batch.change(found), name(caller.name, caller.user)
    if night.game != TOURNAMENT:
        tables.stop_game(change, caller, Text("{player} ends this table's game.", player=player))
        return
    if found.seat_of(caller.user):  # they could bet, and have the others fold
        raise IllegalMove(Text("You play at this table, so its clock must end the hand."))
    change.say(Text("{player} has this hand played out.", player=player), kept=True)
    breaks.start_clock(change, Text("The break is over, as the night must go on."))
    tournament.hurry(change)


def _check_in_charge(night: Night, caller: Caller) -> None:
    if caller.user != night.organiser and not caller.moderator:
        organiser = night.player(night.organiser)
        called = name(organiser.person.name) if organiser else Text("Someone")
        raise IllegalMove(
            Text("That is for the organiser, {player}, or a moderator.", player=called)
        )


def note_thread(batch: Batch, night: Night, number: int, thread: int) -> None:
    if (table := night.tables.get(number)) and not table.thread:
        table.thread = thread
        night.threads.add(thread)
        tables.lay(batch, night, table)


def advance(batch: Batch, night: Night) -> None:
    """It changes nothing if nothing is due, so it may be called at any time."""
    if night.is_on:
        for table in night.tables.values():
            tables.end_long_break(batch, night, table, pace_of(batch, night).idle)
        play = tournament.advance if night.game == TOURNAMENT else rounds.advance
        if ending := play(batch, night):
            end(batch, night, ending)
    elif not (night.ending or night.players):
        night.ending = Ending.ABANDONED
    night.keep_an_organiser()


def end(batch: Batch, night: Night, ending: Ending, by: Caller | None = None) -> None:
    night.ending, night.next_round_at = ending, None
    for table in night.tables.values():
        if change := tables.release(batch, night, table):
            if ending is Ending.FINISHED and change.table.match and not change.stage.state.playing:
                tournament.end_final_table(change)
            else:
                tables.stop_game(change, by, Text("The night is over."))
    if night.round and night.game == TOURNAMENT:
        _record(batch, night, ending, night.player(by.user) if by else None)
        for thread in night.threads:
            store.unseal_proofs(batch.db, thread)


def _record(batch: Batch, night: Night, ending: Ending, stopper: NightPlayer | None) -> None:
    """A tournament is one game. The rounds of other nights are recorded by their tables."""
    if not night.under_way:
        night.unrated = Unrated.UNPLAYED
    elif ending is Ending.STOPPED and not stopper:
        night.unrated = Unrated.MODERATOR
    elif stopper and not stopper.place:  # as at one table, they go below all who are still in
        stopper.place = sum(not each.place for each in night.players)
    placings = tuple(
        Placing(player.person, NO_SEAT, place, Standing(player.score), side)
        for side, (place, player) in enumerate(standings.best_first(night))
    )
    result = Result(night.game, ending, False, placings, night.unrated)
    for placing in records.keep(batch.db, night.guild, result, batch.now).placings:
        if placing.rating and (player := night.player(placing.person.user)):
            player.rating = placing.rating
