"""A server's settings, in words."""

from bot.club.servers import ServerSettings
from bot.display.reports import language_row
from cards.catalogue import GAMES
from cards.text import Text, joined, lines, verbatim

_PACES = {
    "live": Text("- Pace: live"),
    "relaxed": Text("- Pace: relaxed, ten minutes a turn"),
    "daily": Text("- Pace: daily, 24 hours a turn"),
}


def settings(chosen: ServerSettings, hosts_turn: int) -> Text:
    off = joined(game.title for name, game in GAMES.items() if name in chosen.games_off)
    channels = joined(verbatim(f"<#{each}>") for each in chosen.channels)
    return lines(
        Text("**This server's settings**"),
        _PACES[chosen.speed],
        Text.plural(
            "- A live turn: {count} second",
            "- A live turn: {count} seconds",
            chosen.turn_seconds or hosts_turn,
        ),
        Text("- Games turned off: {games}", games=off) if off else Text("- Games: all are on"),
        Text("- Tables may open in: {channels}", channels=channels)
        if channels
        else Text("- Tables may open in any channel"),
        Text("- Season: {number}", number=chosen.season),
        language_row(chosen.language),
    )
