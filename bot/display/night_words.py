"""A night, in words."""

from collections.abc import Iterator

from bot.club.night import standings
from bot.club.night.formats import FORMATS, TOURNAMENT
from bot.club.night.service import Night, NightPlayer
from bot.display import markdown
from bot.display.reader import Reader
from bot.display.words import EMOJI
from bot.tables.service import UserId
from cards.catalogue import GAMES
from cards.holdem import blinds
from cards.holdem.tournament import Rules
from cards.result import Ending
from cards.seats import NO_SEAT
from cards.text import (
    BLANK,
    Text,
    digits,
    dotted,
    figure,
    joined,
    lines,
    number,
    separated,
    verbatim,
)

PODIUM, MOST_NAMED = 3, 6
_PACES = {"live": BLANK, "relaxed": Text("ten minutes a turn"), "daily": Text("24 hours a turn")}
_ENDINGS = {
    Ending.FINISHED: Text("Final standings"),
    Ending.STOPPED: Text("Stopped"),
    Ending.ABANDONED: Text("Ended early"),
}


def title(night: Night) -> Text:
    game = GAMES[night.game].title
    return game if night.game == TOURNAMENT else Text("{game} night", game=game)


def status(night: Night) -> Text:
    if night.ending:
        return _ENDINGS[night.ending]
    if not night.round:
        return Text("Sign-up")
    if night.game != TOURNAMENT:
        return Text("Round {round} of {rounds}", round=night.round, rounds=night.rounds)
    return blinds.status(blinds.big_blind(Rules().big_blind, night.hands), night.hands)


def message(reader: Reader, night: Night, note: Text) -> str:
    """Names give way to fit, since the picture and My table have them."""
    heading = dotted(Text("**{title}**", title=title(night)), status(night))
    return markdown.first_that_fits(
        reader.markdown(lines(heading, *_body(night, named=named), note)) for named in (True, False)
    )


def _body(night: Night, *, named: bool) -> Iterator[Text]:
    if night.ending:
        yield from _podium(night) if night.round else [Text("It was called off before the deal.")]
    elif not night.round:
        yield from _sign_up(night, named=named)
    elif night.next_round_at:
        yield Text("The next round is dealt {when}.", when=markdown.moment(night.next_round_at))
    else:
        for each, table in night.tables.items():
            players = [called(player) for player in night.at(each) if not player.place]
            done = Text("done") if table.stage == "done" else BLANK
            yield dotted(_table(night, each), separated(", ", players) if named else BLANK, done)


def _sign_up(night: Night, *, named: bool) -> Iterator[Text]:
    if night.game == TOURNAMENT:
        length = GAMES[TOURNAMENT].describe(Rules())
    else:
        hands = Text.plural("{count} hand", "{count} hands", FORMATS[night.game].hands)
        length = Text.plural(
            "{count} round of {hands}", "{count} rounds of {hands}", night.rounds, hands=hands
        )
    yield dotted(length, _PACES[night.speed])
    count = Text.plural("{count} player", "{count} players", len(night.players))
    names = separated(", ", map(called, night.players))
    yield Text("{count}: {players}", count=count, players=names) if named else count
    if organiser := night.player(night.organiser):
        yield Text(
            "**Who's in? Then {player} presses Start.** {yes} Join · {no} Leave",
            player=called(organiser),
            **EMOJI,
        )


def _podium(night: Night) -> Iterator[Text]:
    ranked = standings.best_first(night)
    winners = [called(each.player) for each in ranked if each.place == 1]
    more = len(winners[MOST_NAMED:])
    rest = [Text.plural("{count} more", "{count} more", more)] if more else []
    if len(winners) < len(ranked):
        verdict = Text.plural(
            "{players} wins!",
            "{players} win!",
            len(winners),
            players=joined([*winners[:MOST_NAMED], *rest]),
        )
        yield Text("**{title}**", title=verdict)
        yield from (row(night, each) for each in ranked[:MOST_NAMED] if each.place <= PODIUM)
    else:
        yield Text("It is a tie.")
    if night.unrated:
        yield standings.UNRATED[night.unrated]
    elif night.game == TOURNAMENT:
        yield Text("-# Standings has everyone's new rating.")


def called(player: NightPlayer) -> Text:
    return Text.of(player.person.called(NO_SEAT))


def score(night: Night, player: NightPlayer) -> Text:
    if night.game != TOURNAMENT:
        return Text.plural("{count} point", "{count} points", player.score)
    return Text("out") if player.place else number(player.score)


def row(night: Night, standing: standings.Standing) -> Text:
    player, rating = standing.player, BLANK
    if player.rating:
        rating = Text(
            "rating {rating} ({change})",
            rating=digits(player.rating.points),
            change=figure(player.rating.change, signed=True),
        )
    away = Text("away") if player.away and not (player.place or night.ending) else BLANK
    return Text(
        "#{place} {player}: {standing}",
        place=standing.place,
        player=called(player),
        standing=dotted(score(night, player), away, rating),
    )


def rows(night: Night) -> list[Text]:
    return [row(night, each) for each in standings.best_first(night)]


def scoring(night: Night) -> Text:
    if night.game == TOURNAMENT:
        return BLANK
    return Text("-# 2 points for each opponent beaten, and 1 for a tie. Game scores break ties.")


def whereabouts(night: Night, user: UserId) -> Text:
    """Where a person should be, or why nowhere."""
    if not (player := night.player(user)):
        return Text("You are not in this night.")
    if player.place:
        return Text("You finished at #{place}.", place=player.place)
    if night.ending:
        return Text("That night is over.")
    if not night.round:
        return Text("You are in. I will mention you at your table when the night starts.")
    if player.away and night.game == TOURNAMENT:
        return Text("You post blinds and fold until you press Join.")
    if player.away:
        return Text("You sit out until you press Join. Your points stay.")
    if player.table and night.tables[player.table].stage != "done":
        return Text("You play at {table}.", table=_table(night, player.table))
    if night.round == night.rounds:
        return Text("The last round ends when every table has finished.")
    return Text("You are in the next round. I will mention you at your table.")


def thread_name(night: Night, table: int) -> Text:
    return dotted(Text("Table {number}", number=table), title(night))


def _table(night: Night, table: int) -> Text:
    thread = night.tables[table].thread
    return verbatim(f"<#{thread}>") if thread else Text("Table {number}", number=table)
