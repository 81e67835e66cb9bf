"""Starting a refereed game."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.storage.records.actions import Start
from bot.storage.records.people import COMPUTER
from bot.storage.records.result import Result
from bot.storage.records.table import Match
from bot.storage.wallets import Wallet
from bot.tables import seating, server_rules, staleness
from bot.tables.change import Change
from bot.tables.match import ending, fairness, lobby, referee
from bot.tables.stage import FREE, Stage, free_state, saved
from cards import IllegalMove, piles, snapshot
from cards.catalogue import GAMES
from cards.fair import Shuffler
from cards.fixed_seats import side_name
from cards.game import SEATS, Game
from cards.moves import Move
from cards.pace import Speed
from cards.seats import NO_SEAT, Seat
from cards.text import Text, verbatim, who

_SLOW = {
    "relaxed": Text("The pace is relaxed: ten minutes a turn."),
    "daily": Text("The pace is daily: 24 hours a turn."),
}


def start(change: Change, action: Start) -> None:
    table, game = change.table, GAMES[action.game]
    rules = game.rules_type(**change.config.house_rules(game.name) | action.options)
    if (match := table.match) and _joins_instead(change, match, action):
        return
    server_rules.check_game(change.server, game.name)
    if not table.seat_of(change.caller.user):
        seating.sit(change)
    if match:
        _make_way(change, match)
    else:
        _ask_to_set_aside(change, game.title)
    if action.opening:
        _try_opening(change, game, rules, action.opening, action.seed)
    match = _open_lobby(change, game, rules, action.seed, action.speed or change.server.speed)
    if action.opening and len(table.people()) == 1:
        begin(change, match)
        referee.play(change, change.seat, action.opening)
    elif action.opening:
        match.openings[change.seat] = action.opening


def _ask_to_set_aside(change: Change, title: Text) -> None:
    """Cards wait as they are, but a walk-through ends."""
    free, player = free_state(change.table), change.caller_name
    wish = Text(
        "{player} wants to set the cards on the table aside, and start {game}.",
        player=player,
        game=title,
    )
    if FREE.holding(free) - {change.seat}:
        change.need_host(wish)
    question = FREE.question(free)
    guided = set(question.seats if question else ()) - {change.seat}
    change.need([change.table.person(s) for s in guided if not change.is_long_idle(s)], wish)


def rematch(change: Change) -> None:
    """The last game again. Whoever presses second is simply in."""
    table = change.table
    if table.match and not table.match.begun:
        seating.sit(change)
        return
    if not (last := table.last_game) or not table.result:
        raise IllegalMove(Text("That game is no longer on the table. Start it with its command."))
    if not table.seat_of(change.caller.user):
        seating.sit(change)
    played = [(each.seat, each.person) for each in table.result.placings] or last.people.items()
    for wanted in {seat for seat, person in played if person.user == COMPUTER}:
        if seat := seating.empty_seat(change) if wanted in table.players else wanted:
            table.players[seat] = referee.computer()
    game = GAMES[table.result.game]
    server_rules.check_game(change.server, game.name)
    _open_lobby(change, game, snapshot.load(game.rules_type, last.rules), last.seed, last.speed)
    _keep_partners(change, table.result)


def _keep_partners(change: Change, result: Result) -> None:
    """If the caller had one, who is in again."""
    own = next((each for each in result.placings if each.person.user == change.caller.user), None)
    side = [each for each in result.placings if own and each.side == own.side]
    pair = tuple(
        each.seat if each.person.user == COMPUTER else change.table.seat_of(each.person.user)
        for each in side
    )
    if len(pair) == 2 and set(pair) <= set(change.stage.players):
        referee.set_state(change, replace(change.stage.state, partners=pair))


def _open_lobby(
    change: Change, game: Game[Any, Any], rules: Any, seed: int | None, speed: Speed
) -> Match:
    table, seat, shuffler = change.table, change.seat, Shuffler(seed)
    present = [each for each, player in table.players.items() if not player.leaving]
    people_first = sorted(present, key=lambda each: table.players[each].is_computer)
    state = lobby.Lobby(game, rules).start(seat, people_first, shuffler).state
    table.free = saved(FREE.set_aside(free_state(table)))
    table.match = match = Match(game.name, saved(rules), shuffler, saved(state), speed=speed)
    table.last_game = None
    change.new_game()
    change.say(_announcement(seat, game.title, seed))
    if speed in _SLOW:
        change.say(_SLOW[speed])
    if FREE.is_dealt(free_state(table)):
        change.say(Text("The free table waits as it is."))
    if not match.practice:
        change.say(Text("The first shuffle is sealed."), kept=True)
        change.publish_hash(fairness.promise(match))
    return match


def _try_opening(
    change: Change, game: Game[Any, Any], rules: Any, opening: Move, seed: int | None
) -> None:
    """So that a bad bet is refused now, and not at the deal."""
    seat = change.seat
    trial = game.start(rules, piles.after(seat, SEATS)[-game.most :], Shuffler()).state
    if seed is None:
        chips = Wallet(change.db, change.table.guild, change.caller.user).chips()
        trial = game.with_wallets(trial, {seat: chips})
    game.apply(trial, seat, opening, Shuffler())


def _announcement(seat: Seat, game: Text, seed: int | None) -> Text:
    if seed is None:
        return Text("{player} starts {game}.", player=who(seat), game=game)
    return Text(
        "{player} starts {game} for practice, with seed {seed}.",
        player=who(seat),
        game=game,
        seed=verbatim(str(seed)),
    )


def _joins_instead(change: Change, match: Match, action: Start) -> bool:
    """Whoever names the game that is on, and no rules of their own, wants to play in it."""
    if match.game != action.game or action.options or action.seed is not None:
        return False
    if action.speed not in (None, match.speed):
        return False
    is_in = change.table.seat_of(change.caller.user) in referee.people_in(change)
    if is_in and not match.begun and (not action.opening or len(change.table.people()) == 1):
        return False
    if not is_in:
        seating.sit(change)
    elif not action.opening:
        change.summon()
    if action.opening and not match.begun:
        game = GAMES[match.game]
        rules = snapshot.load(game.rules_type, match.rules)
        _try_opening(change, game, rules, action.opening, match.shuffler.seed)
        match.openings[change.seat] = action.opening
        change.say(Text("{player} has a bet ready for the deal.", player=who(change.seat)))
    elif action.opening and (is_in or not change.stage.must_finish):
        referee.play(change, change.seat, action.opening)
        staleness.note_move(change, change.player)
    return True


def _make_way(change: Change, match: Match) -> None:
    """A new game replaces one that nobody would miss."""
    game, alone = GAMES[match.game], set(referee.people_in(change)) <= {change.seat}
    if match.begun:
        spare = alone and game.fewest == 1 and not change.stage.must_finish
    else:
        spare = alone or change.stage.state.starter == change.seat
    if not spare:
        raise IllegalMove(
            Text("{game} is on at this table. End it with `/table stop` first.", game=game.title)
        )
    computers = {seat: each for seat, each in change.table.players.items() if each.is_computer}
    match.stopping = True
    ending.end(change, match)
    change.table.players |= computers


def mind_lobby(change: Change, match: Match) -> None:
    state, people = change.stage.state, referee.people_in(change)
    if state.starter not in people:
        referee.set_state(change, replace(state, starter=people[0]))
    elif state.ready:
        begin(change, match)
        for seat, opening in match.openings.items():
            with suppress(IllegalMove):  # their chips have gone meanwhile, so they are asked
                referee.play(change, seat, opening)
        match.openings = {}


def begin(change: Change, match: Match) -> None:
    game, seats = GAMES[match.game], list(change.stage.players)
    while len(seats) < game.fewest:
        if not (seat := seating.empty_seat(change)):
            raise IllegalMove(
                Text(
                    "{game} needs {fewest} players. Others must press Join.",
                    game=game.title,
                    fewest=game.fewest,
                )
            )
        change.table.players[seat] = referee.computer()
        seats.append(seat)
    if len(seats) == game.partners_at:
        order = lobby.partners_opposite(change.stage.state, seats, match.shuffler)
    else:
        order = sorted(seats)
    rules = snapshot.load(game.rules_type, match.rules)
    match.begun, change.stage = True, Stage(game, None)
    change.table.game_revision = change.table.revision
    referee.advance(change, NO_SEAT, lambda shuffler: game.start(rules, order, shuffler))
    _name_partners(change)
    change.new_deal()


def _name_partners(change: Change) -> None:
    if sides := change.stage.game.sides(change.stage.state):
        one, other = map(side_name, sides)
        change.say(Text("{side} play against {others}.", side=one, others=other), kept=True)
