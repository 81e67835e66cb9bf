"""Leaderboards and players' records, in words."""

from collections.abc import Sequence

from bot.club.records import PROVISIONAL_GAMES, Leaderboard, Played, Rating, Record
from bot.display import markdown
from bot.tables.service import UserId
from cards.catalogue import GAMES
from cards.text import BLANK, Text, digits, dotted, lines, name, separated, verbatim

MOST_LISTED = 10
_PROVISIONAL = Text(
    "-# A rating with ? is provisional, until {games} games.", games=PROVISIONAL_GAMES
)
_PERIODS = {
    "month": Text("this month"),
    "all-time": Text("all time"),
    "last-season": Text("last season"),
}


def leaderboard(board: Leaderboard, user: UserId) -> Text:
    game = GAMES[board.game].title if board.game else Text("All games")
    period = _PERIODS.get(board.period) or Text("season {number}", number=board.season)
    title = Text("**{title}**", title=dotted(game, period))
    if not board.ratings:
        return lines(title, Text("Nobody is rated here. It takes a game between two people."))
    points = [each.points for each in board.ratings]
    listed = [
        each for at, each in enumerate(board.ratings) if at < MOST_LISTED or each.user == user
    ]
    rows = [
        Text(
            "**{place}.** {player}: {score}",
            place=points.index(each.points) + 1,
            player=name(each.name),
            score=_rating(each),
        )
        for each in listed
    ]
    return lines(title, *rows, _footnote(listed))


def record(player: Text, game: str, kept: Record, *, is_own: bool) -> Text:
    """Nothing, for someone who has played no game of that kind."""
    feats = [
        Text("- {feat}: {count}", feat=feat.words, count=kept.feats[feat.name])
        for feat in (GAMES[game].feats if game else ())
        if feat.name in kept.feats
    ]
    if not (kept.recent or feats):
        return BLANK
    ratings = [
        Text("- {game}: {rating}", game=GAMES[each].title, rating=_rating(rating))
        for each, rating in kept.ratings.items()
    ]
    recent = [Text("**Latest games**"), *map(_played, kept.recent)] if kept.recent else []
    return lines(
        Text("**{title}**", title=dotted(player, GAMES[game].title if game else BLANK)),
        *(ratings or [Text("- No rated game this season")]),
        *feats,
        BLANK if is_own else _rivalry(kept),
        *recent,
        _footnote(list(kept.ratings.values())),
        BLANK if game else Text("-# `/stats game` adds feats and a plot of the rating."),
    )


def no_record(player: Text, game: str) -> Text:
    if not game:
        return Text("{player} has finished no game here. `/help` has the games.", player=player)
    return Text(
        "{player} has finished no game of {game} here.", player=player, game=GAMES[game].title
    )


def plot_alt_text(course: Sequence[int]) -> Text:
    return Text(
        "A plot of the rating, from {first} to {last}, at best {best}.",
        first=digits(course[0]),
        last=digits(course[-1]),
        best=digits(max(course)),
    )


def _rating(rating: Rating) -> Text:
    mark = verbatim("?") if rating.games < PROVISIONAL_GAMES else BLANK
    games = Text.plural(
        "{count} game, {won} won", "{count} games, {won} won", rating.games, won=rating.wins
    )
    return dotted(separated("", [digits(rating.points), mark]), games)


def _footnote(ratings: Sequence[Rating]) -> Text:
    return _PROVISIONAL if any(each.games < PROVISIONAL_GAMES for each in ratings) else BLANK


def _rivalry(kept: Record) -> Text:
    if not any(kept.rivalry):
        return BLANK
    return Text("- Against you: {ahead} won, {behind} lost, {level} tied", **kept.rivalry._asdict())


def _played(played: Played) -> Text:
    place = Text("#{place} of {sides}", place=played.place, sides=played.sides)
    unrated = Text("unrated") if played.rating is None else BLANK
    row = dotted(GAMES[played.game].title, place, unrated, markdown.moment(played.at))
    return separated(" ", [verbatim("-"), row])
