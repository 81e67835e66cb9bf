"""The end of a game, however it comes: its result, which stays on show over its last hand."""

from itertools import groupby
from typing import Any

from msgspec.structs import replace

from bot.storage import nights, wallets
from bot.storage.records.people import Person
from bot.storage.records.result import Placing, Result, Unrated
from bot.storage.records.table import LastGame, Match
from bot.tables.change import Change
from bot.tables.match import fairness, placing, records, referee
from cards import snapshot
from cards.catalogue import GAMES
from cards.game import Game
from cards.result import Ending
from cards.seats import Seat
from cards.text import BLANK, Text, digits, figure, joined, lines, sentences, separated
from cards.view import View

_STATUS = {
    Ending.FINISHED: Text("Game over"),
    Ending.STOPPED: Text("Stopped"),
    Ending.ABANDONED: Text("Ended early"),
}
UNRATED = {
    Unrated.PRACTICE: Text("-# A practice game is not rated."),
    Unrated.NO_OPPONENT: Text("-# It is not rated, as no two people played against each other."),
    Unrated.UNPLAYED: Text("-# It is not rated, as nobody had moved."),
    Unrated.AGREED: Text("-# It is not rated, as everyone agreed to call it off."),
    Unrated.MODERATOR: Text("-# It is not rated, as whoever is in charge called it off."),
}


def is_due(change: Change, match: Match) -> bool:
    if change.stage.must_finish:
        return False
    if match.stopping or change.table.closing or placing.has_played_its_hands(match):
        return True
    return not referee.people_in(change) and not match.one_of_many


def end(change: Change, match: Match) -> None:
    """No dealt hand has a stake on it."""
    table = change.table
    wallets.return_stakes(change.db, table.channel, change.now)
    if match.begun:
        table.result = _recorded(change, match)
    if match.is_broken_up:
        change.say(Text("This table is broken up. The tournament goes on."), kept=True)
    elif table.result and match.entrants:
        _announce(change, match, table.result)
    else:
        change.say(Text("{game} is over.", game=GAMES[match.game].title))
        if match.begun and table.people():  # nothing was dealt, but they may want a rematch
            _leave_on_show(change, match, {seat: table.person(seat) for seat in table.players})
    fairness.close(change, match)
    table.match = None
    table.players = {seat: each for seat, each in table.players.items() if not each.is_computer}
    change.new_game()


def _recorded(change: Change, match: Match) -> Result:
    table, result = change.table, placing.result_of(change, match)
    if match.one_of_many:
        result = replace(result, unrated=None)
    elif result.placings:
        result = records.keep(change.db, table.guild, result, change.now)
    if table.night:
        nights.report(change.db, table.night, table.channel, result)
    return result


def _announce(change: Change, match: Match, result: Result) -> None:
    table, game = change.table, change.stage.game
    people = {seat: table.person(seat) for seat in (*table.former, *table.players)}
    people |= {each.seat: each.person for each in match.entrants if not each.left_with}
    _leave_on_show(change, match, people)
    # A shoe stays in play between rounds, but any other deck only through a hand.
    cut_short = match.shuffler.in_play and not game.plays_for_chips
    void = Text("The hand in play does not count.") if cut_short else BLANK
    opening = sentences(Text("Game over."), void, verdict(result))
    change.say(lines(opening, *standings(result), rating_words(result)), kept=True)


def _leave_on_show(change: Change, match: Match, people: dict[Seat, Person]) -> None:
    seed = match.shuffler.seed
    change.table.last_game = LastGame(
        match.rules, seed, match.state, people, change.now, match.speed
    )


def view(result: Result, last: LastGame) -> View:
    """The last hand as everyone saw it, with nothing left to answer."""
    game = GAMES[result.game]
    hand = game.view(snapshot.load(game.state_type, last.state))
    return View(
        hand.title,
        status=_STATUS[result.ending],
        middle=hand.middle,
        places=tuple(
            replace(each, on_turn=False, note=BLANK) for each in hand.places if each.groups
        ),
        verdict=verdict(result),
        standings=standings(result),
        pegboard=hand.pegboard,
    )


def verdict(result: Result) -> Text:
    """Nothing, for someone who played the dealer alone, or if nothing was dealt."""
    winners = [each for each in result.placings if each.place == 1]
    if len(result.placings) <= 1:
        return BLANK
    if len(winners) == len(result.placings):
        return Text("It is a tie.")
    names = joined(map(_name, winners))
    return Text.plural("{players} wins!", "{players} win!", len(winners), players=names)


def standings(result: Result) -> tuple[Text, ...]:
    sides = groupby(result.placings, key=lambda each: (each.place, each.side))
    return tuple(_standing(GAMES[result.game], list(side)) for _, side in sides)


def rating_words(result: Result) -> Text:
    if result.unrated:
        return UNRATED[result.unrated]
    changes = [
        Text(
            "{player} {rating} ({change})",
            player=_name(each),
            rating=digits(each.rating.points),
            change=figure(each.rating.change, signed=True),
        )
        for each in result.placings
        if each.rating
    ]
    conceded = any(each.conceded for each in result.placings)
    return lines(
        Text("-# Ratings: {ratings}", ratings=separated(", ", changes)) if changes else BLANK,
        Text("-# With everyone's yes, `/table call-off` ends a game unrated.")
        if conceded
        else BLANK,
    )


def _standing(game: Game[Any, Any], side: list[Placing]) -> Text:
    first = side[0]
    row = Text(
        "#{place} {player}: {standing}",
        place=first.place,
        player=joined(map(_name, side)),
        standing=game.standing_words(first.standing),
    )
    if first.kicker:
        return Text("{standing}, kicked a player", standing=row)
    if first.conceded:
        return Text("{standing}, stopped it alone", standing=row)
    if any(each.computer_played for each in side):
        return Text("{standing}, with the computer standing in", standing=row)
    forfeited = first.left and game.leavers_forfeit
    return Text("{standing}, left early", standing=row) if forfeited else row


def _name(placed: Placing) -> Text:
    return Text.of(placed.person.called(placed.seat))
