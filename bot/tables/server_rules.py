"""What a server's settings refuse. Each refusal names its setting."""

from bot.storage.records.actions import Caller
from bot.storage.records.server import ServerSettings
from cards import IllegalMove
from cards.catalogue import GAMES
from cards.text import Text, either, verbatim


def check_channel(server: ServerSettings, caller: Caller) -> None:
    if server.channels and not {caller.channel, caller.parent} & set(server.channels):
        raise IllegalMove(
            Text(
                "In this server, tables open only in {channels}. "
                "Someone with Manage Server can change that with `/server allow_channel`.",
                channels=either(verbatim(f"<#{each}>") for each in server.channels),
            )
        )


def check_game(server: ServerSettings, game: str) -> None:
    if game in server.games_off:
        raise IllegalMove(
            Text(
                "{game} is turned off in this server. "
                "Someone with Manage Server can change that with `/server turn_on`.",
                game=GAMES[game].title,
            )
        )
