"""What a table does with an action, and all that follows until people are needed again."""

from msgspec.structs import replace

from bot.storage import tables as store
from bot.storage.records import actions as act
from bot.storage.records.table import Request
from bot.tables import (
    consent,
    deadlines,
    freeplay,
    hosting,
    night_rules,
    own_decks,
    picking,
    seating,
    staleness,
)
from bot.tables.change import Change, Unagreed
from bot.tables.match import (
    breaks,
    computers,
    ending,
    fairness,
    plans,
    referee,
    results,
    starting,
    stopping,
)
from bot.tables.match.lobby import DEAL, Lobby
from cards import IllegalMove
from cards.catalogue import GAMES
from cards.moves import Move
from cards.text import Text, who

RECENT_LINES = 10  # enough for a round of turns
_NEED_NO_HAND = ("turn-up", "sample")  # so a latecomer is seated for them
OPENS_A_TABLE = (
    act.Sit,
    act.Start,
    act.Command,
    act.Summon,
    act.AddComputer,
    act.Lock,
    act.WriteDeck,
    act.SetLanguage,
)


def carry_out(change: Change, action: act.Action) -> None:
    table = change.table
    if table.night:
        night_rules.check(change, action)
    if seat := table.seat_of(change.caller.user):
        player = table.players[seat]
        player.name, player.active_at = change.caller.name or player.name, change.now
    elif (
        not (table.host or table.night)
        and isinstance(action, OPENS_A_TABLE)
        and action != act.Sit()
    ):
        seating.sit(change)
    try:
        _dispatch(change, action)
    except Unagreed as unagreed:
        consent.ask(change, action, unagreed)


def _dispatch(change: Change, action: act.Action) -> None:
    match action:
        case act.Sit():
            seating.sit(change)
        case act.Leave():
            seating.leave(change)
        case act.Kick(user, seat):
            seating.kick(change, user, seat)
        case act.AddComputer():
            seating.add_computer(change)
        case act.MakeHost(user):
            hosting.make_host(change, user)
        case act.Lock(locked):
            hosting.lock(change, locked)
        case act.SetLanguage(code):
            hosting.set_language(change, code)
        case act.Close():
            hosting.close(change)
        case act.Summon():
            change.summon()
        case act.Start():
            starting.start(change, action)
        case act.Rematch():
            starting.rematch(change)
        case act.ClearResult():
            change.require_seat()
            _clear_result(change)
        case act.Stop(call_off):
            stopping.stop(change, call_off=call_off)
        case act.Pause():
            breaks.pause(change)
        case act.Resume():
            breaks.resume(change)
        case act.Luck(word):
            fairness.add_luck(change, word)
        case act.Command():
            _command(change, action)
        case act.WriteDeck():
            _check_free_play(change)
            _clear_result(change)
            own_decks.write(change, action)
        case act.Press():
            _press(change, action)
        case act.Commit():
            plans.commit(change, action)
        case act.TakeHint():
            _take_hint(change)
        case act.React():
            _react(change, action)
        case act.Answer():
            _answer(change, action)


def _command(change: Change, command: act.Command) -> None:
    table, verb = change.table, command.move.verb
    game, state = change.stage
    if not (command.in_games and verb in [each.verb for each in game.view(state).controls]):
        _check_free_play(change)
    if command.sits and not table.seat_of(change.caller.user):
        seating.sit(change)
    command = own_decks.with_its_deck(change, command)
    choices = game.choices_of(change.stage.state, change.seat, verb)
    _move(change, picking.commanded(command, choices, table))
    if command.sits:
        change.summon()


def _check_free_play(change: Change) -> None:
    if match := change.table.match:
        raise IllegalMove(
            Text(
                "{game} is on, with its own deck, so use the buttons on the table. "
                "Free play comes back when it ends, or with `/table stop`.",
                game=GAMES[match.game].title,
            )
        )


def _press(change: Change, press: act.Press) -> None:
    table = change.table
    if press.move.verb in _NEED_NO_HAND and not (table.match or table.seat_of(change.caller.user)):
        seating.sit(change)
    change.require_seat()
    staleness.check_game(change, press)
    if table.match and change.seat in table.match.autopilot:
        seating.come_back(change, change.seat)
        return
    game, state = change.stage
    move = picking.pressed(press, game.choices_of(state, change.seat, press.move.verb))
    staleness.check_press(change, press)
    _move(change, move)


def _react(change: Change, react: act.React) -> None:
    question = change.stage.game.question(change.stage.state)
    verb = question and (question.yes if react.yes else question.no)
    if not question or not verb or react.revision < change.table.game_revision:
        raise IllegalMove(Text("No question is open."))
    if not isinstance(change.stage.game, Lobby):
        staleness.check_reaction(change, react)
    elif react.yes and change.table.seat_of(change.caller.user) == change.stage.state.starter:
        verb = DEAL
    elif react.yes:
        seating.sit(change)
        return
    _move(change, Move(verb))


def _move(change: Change, move: Move) -> None:
    seat, player = change.seat, change.player
    if change.table.match:
        change.table.match.autopilot.discard(seat)
        change.table.match.under_way = change.table.match.begun
        referee.play(change, seat, move)
    else:
        _clear_result(change)
        freeplay.play(change, seat, move)
    staleness.note_move(change, player)


def _take_hint(change: Change) -> None:
    player = change.player
    if player.hint_revision < player.ask_revision:
        player.hint_revision = change.table.revision
        change.say(Text("{player} takes a hint.", player=who(change.seat)))


def _clear_result(change: Change) -> None:
    if change.table.last_game:
        change.table.last_game = None
        change.new_game()


def _answer(change: Change, answer: act.Answer) -> None:
    if request := consent.answer(change, answer.request, yes=answer.yes):
        _grant(change, request)


def _grant(change: Change, request: Request) -> None:
    """Carry out a request that everyone has agreed to, as if its caller asked now."""
    answerer = change.caller
    change.caller, change.agreed = replace(request.caller, table=""), request.agreed
    try:
        with change.all_or_nothing():
            _dispatch(change, request.action)
    except Unagreed as unagreed:
        consent.ask(change, request.action, unagreed)
    except IllegalMove:
        consent.conclude(change, request, Text("That is no longer possible."))
    change.caller, change.agreed = answerer, set()


def settle(change: Change) -> None:
    """Carry on until only a person can move."""
    while True:
        _play_on(change)
        seating.release_seats(change)
        consent.drop_outdated(change)
        if not (request := consent.follow_host(change)):
            break
        _grant(change, request)
    seating.fill_host(change)
    hosting.clear_away(change)


def _play_on(change: Change) -> None:
    table = change.table
    while True:
        seating.carry_out_kicks(change)
        if not (match := table.match):
            break
        results.note_absences(change, match, referee.people_in(change))
        if ending.is_due(change, match):
            ending.end(change, match)
        elif not match.begun:
            starting.mind_lobby(change, match)
            if not match.begun:
                break
        elif not (
            computers.play_forced(change)
            or plans.play_one(change)
            or computers.play_quick(change, match)
        ):
            break


def finish(change: Change) -> float | None:
    """Save the table, and give the time at which it next needs looking at."""
    settle(change)
    table = change.table
    deadlines.set_clock(change)
    news = [line for line in change.lines if not line.to]
    table.recent = (table.recent + news)[-RECENT_LINES:]
    wake_at = deadlines.next_wake(change)
    store.save(change.db, table, wake_at, change.lines, change.now)
    return wake_at


def abandon(change: Change) -> None:
    """The channel is gone: play out any staked hand as if everyone were silent, and close."""
    change.table.closing = True
    stopping.note_who_ends(change)
    while change.stage.must_finish:
        referee.time_out(change, change.stage.game.waiting_on(change.stage.state)[0])
    settle(change)
    store.remove(change.db, change.table.channel)
