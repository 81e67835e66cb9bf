"""A server's own settings, for those with Manage Server."""

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range, command, describe

from bot.chat.inbound.commands.common import (
    LANGUAGES,
    Commands,
    Interaction,
    chosen_language,
    game_choices,
    router_of,
)
from bot.chat.inbound.router import Router
from bot.chat.reply import Reply
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.club.servers import Changes
from bot.display import server_words
from cards import IllegalMove
from cards.catalogue import GAMES
from cards.pace import Speed
from cards.text import Text

_SETS = {
    "betting": tuple(name for name, game in GAMES.items() if game.has_betting),
    **{name: (name,) for name in GAMES},
    "holdem": ("holdem", "holdem-tournament"),
}
_GAMES = game_choices(_SETS)
Channel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel


@command()
@app_commands.default_permissions(manage_guild=True)
@app_commands.choices(turn_off=_GAMES, turn_on=_GAMES, language=LANGUAGES)
@describe(
    pace="The pace of a game whose starter names none",
    turn_seconds="How long a live turn lasts; 0 leaves it to the bot's host",
    turn_off="A game that nobody may start, or all betting games",
    turn_on="A game that may be started again, or all betting games",
    allow_channel="Let tables open only here and in the other allowed channels",
    drop_channel="Take a channel off the allowed list",
    all_channels="Let tables open in any channel again",
    new_season="Archive the ratings and start afresh; it asks first",
    language="What tables speak, unless one has its own language",
)
async def server(
    interaction: Interaction,
    pace: Speed | None = None,
    turn_seconds: Range[int, 0, 3600] | None = None,
    turn_off: str | None = None,
    turn_on: str | None = None,
    allow_channel: Channel | None = None,
    drop_channel: Channel | None = None,
    all_channels: bool = False,
    new_season: bool = False,
    language: str | None = None,
) -> None:
    """See or change this server's pace, games, channels, season and language"""
    router = router_of(interaction)
    changes = Changes(
        pace,
        turn_seconds,
        _SETS.get(turn_off or "", ()),
        _SETS.get(turn_on or "", ()),
        allow_channel.id if allow_channel else 0,
        drop_channel.id if drop_channel else 0,
        all_channels,
        chosen_language(language),
    )

    async def change(reply: Reply) -> None:
        _check_manager(reply)
        chosen = await router.servers.change(reply.guild, changes)
        if changes != Changes() or not new_season:
            await reply.say(server_words.settings(chosen, router.config.turn_seconds))
        if new_season:
            await _ask_new_season(reply, chosen.season)

    await router.serve(interaction, change)


async def _ask_new_season(reply: Reply, season: int) -> None:
    yes, no = CustomId(Kind.SEASON, revision=season, value="yes"), CustomId(Kind.SEASON)
    start = yes.button(reply.reader, Text("Start a new season"), ButtonStyle.danger)
    question = Text(
        "End season {number}? Its ratings are archived, and everyone starts afresh. "
        "Chips stay as they are. It cannot be undone.",
        number=season,
    )
    await reply.private(reply.worded(question, [[start, no.button(reply.reader, Text("No"))]]))


async def answer_new_season(router: Router, reply: Reply, custom_id: CustomId) -> None:
    answer = Text("The season goes on.")
    if custom_id.value:
        _check_manager(reply)
        chosen = await router.servers.new_season(reply.guild, after=custom_id.revision)
        answer = Text("Season {number} has begun.", number=chosen.season)
    await reply.in_place(reply.worded(answer))


def _check_manager(reply: Reply) -> None:
    """A server can hand the command to others, and a button outlasts a role."""
    granted = reply.interaction.permissions
    if not (granted.manage_guild or granted.administrator):
        raise IllegalMove(Text("That takes the Manage Server permission."))


COMMANDS: Commands = [server]
